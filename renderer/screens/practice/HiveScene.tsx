import { practiceView, type OpenCase } from '#shared/contracts/practice.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { Painting } from '../../closeup/Painting.tsx';
import { heftedBy, paintHeft } from '../checks/paintOutside.ts';
import { actedOut } from '../checks/store.ts';
import { fitOf } from '../stack/layout.ts';
import { paintBoxes, paintLid, paintTraffic } from '../stack/paintHive.ts';
import { paintSigns } from '../stack/paintSigns.ts';
import { stillPose } from '../stack/pose.ts';

const STAND = { x: 306, y: 274 } as const;

function Hive({ open: { hive, outside }, atlases }: Setting & { open: OpenCase }) {
  const { parts, dress, flying, grams } = outside;
  const fit = fitOf(parts);
  const paint = (draw: Draw, seconds: number): void => {
    const hefting = actedOut(hive, 'heft');
    const lift = heftedBy({ grams }, hefting);
    const pose = stillPose(parts, fit, lift);
    paintBoxes(draw, pose, dress);
    paintLid(draw, pose, false);
    paintHeft(shifted(draw, 0, -lift), pose, hefting);
    paintSigns(draw, pose, dress, flying, seconds);
    paintTraffic(draw, pose, flying, seconds);
  };
  return (
    <pixiContainer x={STAND.x} y={STAND.y} scale={fit.zoom}>
      <Painting atlases={atlases} paint={paint} />
    </pixiContainer>
  );
}

export function HiveScene() {
  const open = useView(practiceView)?.open;
  const burned = open?.lesson?.acts.some(({ remedy }) => remedy === 'burn');
  return (
    open && (
      <Closeup sheet="stack" drift={() => 0} hoursPass>
        {(setting) => !burned && <Hive {...setting} open={open} />}
      </Closeup>
    )
  );
}
