import { type CheckedHiveView, checksView, type ChecksView } from '#shared/contracts/checks.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { Painting } from '../../closeup/Painting.tsx';
import { type Fit, fitOf } from '../stack/layout.ts';
import { paintBoxes, paintFeeder, paintLid, paintTraffic } from '../stack/paintHive.ts';
import { paintSigns } from '../stack/paintSigns.ts';
import { stillPose } from '../stack/pose.ts';
import { chosenIn, CLOSE_UP, ROW, rowOf } from './layout.ts';
import { heftedBy, paintDoorstep, paintHeft, paintListening, paintTray } from './paintOutside.ts';
import { paintQuick } from './paintQuick.ts';
import { actedOut } from './store.ts';

/** In a row, each hive gets only a share of the air. */
const TRAFFIC_IN_A_ROW = 0.25;

interface HiveProps extends Setting {
  hive: CheckedHiveView;
  fit: Fit;
  x: number;
  y: number;
  traffic: number;
}

function Hive({ hive: { id, parts, dress, flying, findings }, fit, x, y, traffic, atlases, outdoors }: HiveProps) {
  const { quick, heft, listen, debris } = findings;
  const paint = (draw: Draw, seconds: number): void => {
    const lift = heft ? heftedBy(heft, actedOut(id, 'heft')) : 0;
    const pose = stillPose(parts, fit, lift);
    const lifted = shifted(draw, 0, -lift);
    paintBoxes(draw, pose, dress);
    if (quick) paintQuick(draw, pose, quick, actedOut(id, 'quick'), seconds);
    else paintLid(draw, pose, outdoors.season === 'winter');
    if (debris) paintDoorstep(draw, pose, debris);
    if (listen) paintListening(draw, pose, listen, actedOut(id, 'listen'), seconds);
    if (heft) paintHeft(lifted, pose, actedOut(id, 'heft'));
    paintFeeder(draw, pose, dress);
    paintSigns(draw, pose, dress, flying, seconds);
    paintTraffic(draw, pose, Math.round(flying * traffic), seconds);
  };
  return (
    <pixiContainer x={x} y={y} scale={fit.zoom}>
      <Painting atlases={atlases} paint={paint} />
    </pixiContainer>
  );
}

function Yard({ view, ...setting }: Setting & { view: ChecksView }) {
  if (!view.cold)
    return rowOf(view).map(({ hive, x, fit }) => (
      <Hive
        key={hive.id}
        {...setting}
        hive={hive}
        fit={fit}
        x={x - fit.size.side / 2}
        y={ROW.y}
        traffic={TRAFFIC_IN_A_ROW}
      />
    ));
  const hive = chosenIn(view);
  const { debris } = hive.findings;
  return (
    <>
      <Hive {...setting} hive={hive} fit={fitOf(hive.parts)} x={CLOSE_UP.x} y={CLOSE_UP.y} traffic={1} />
      <Painting
        atlases={setting.atlases}
        paint={(draw) => debris && paintTray(draw, debris, actedOut(hive.id, 'debris'))}
      />
    </>
  );
}

export function ChecksScene() {
  const view = useView(checksView);
  return (
    <Closeup sheet="stack" drift={() => 0}>
      {(setting) => view && <Yard {...setting} view={view} />}
    </Closeup>
  );
}
