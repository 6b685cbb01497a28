import { useMemo, useState } from 'react';
import { type CutawayView, cutawayView } from '#shared/contracts/cutaway.ts';
import { statusView } from '#shared/contracts/status.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { Painting } from '../../closeup/Painting.tsx';
import { actedSince, glide, secondsNow } from '../../closeup/timing.ts';
import { HIVE, layoutOf } from './layout.ts';
import { hauntsOf, paintBees, paintFlowers } from './paintBees.ts';
import { type Moment, paintHive } from './paintComb.ts';
import { paintStages } from './paintStages.ts';
import { useCut } from './store.ts';

/** How long a watched hour takes to go by, and how many seconds of the bees' bustle are crowded into it. */
const HOUR = { seconds: 2.4, bustle: 12 } as const;

function Section({
  view,
  day,
  minute,
  atlases,
  outdoors,
}: Setting & { view: CutawayView; day: number; minute: number }) {
  const frame = useCut((state) => state.frame);
  const [hour, setHour] = useState({ before: view, after: view, minute, at: -Infinity, count: 0 });
  if (hour.minute !== minute)
    setHour({ before: hour.after, after: view, minute, at: secondsNow(), count: hour.count + 1 });
  const layout = useMemo(() => layoutOf(view.boxes), [view.boxes]);
  const haunts = useMemo(() => hauntsOf(layout, frame), [layout, frame]);
  const momentNow = (): Moment => ({
    view,
    before: hour.before,
    passed: ramp(secondsNow() - hour.at, 0, HOUR.seconds),
    frame,
    today: day,
    snowy: outdoors.season === 'winter',
  });
  const hurried = (seconds: number): number =>
    seconds + HOUR.bustle * (hour.count + glide(actedSince(hour.at), 0, HOUR.seconds));
  return (
    <>
      <Painting atlases={atlases} paint={(draw, seconds) => paintFlowers(draw, view, seconds)} />
      <pixiContainer x={HIVE.x} y={HIVE.y} scale={layout.zoom}>
        <Painting atlases={atlases} paint={(draw) => paintHive(draw, layout, momentNow())} />
        <Painting
          atlases={atlases}
          paint={(draw, seconds) => paintBees(draw, layout, view, haunts, hurried(seconds))}
        />
      </pixiContainer>
      <Painting atlases={atlases} paint={(draw, seconds) => paintStages(draw, momentNow(), hurried(seconds))} />
    </>
  );
}

export function CutawayScene() {
  const view = useView(cutawayView);
  const status = useView(statusView);
  return (
    <Closeup sheet="cutaway" drift={() => 0} hoursPass>
      {(setting) => view && status && <Section {...setting} view={view} day={status.day} minute={status.minute} />}
    </Closeup>
  );
}
