import { hash } from '#assets/art/paint/noise.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { statusView } from '#shared/contracts/status.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { isLeafless } from '#shared/domain/scenery-season.ts';
import { useView } from '../../client/index.ts';
import { Closeup, type Setting } from '../../closeup/Closeup.tsx';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { paintBee } from '../../closeup/meadow.ts';
import { Painting } from '../../closeup/Painting.tsx';
import { type Bench, STATION_WIDTH } from './bench.ts';
import { FrameOnRest } from './FrameOnRest.tsx';
import { paintBottling } from './paintBottling.ts';
import { paintSpinning } from './paintSpinning.ts';
import { paintBeforeFrame, paintBehindFrame } from './paintUncapping.ts';
import { useWork } from './work.ts';

const TABLE_BACK_Y = 244;
const VISITORS = 9;
/** The meadow is far off, so it slides by more slowly than the table. */
const PARALLAX = 0.15;

/** Open honey always draws a few bees. */
function paintVisitors(draw: Draw, seconds: number): void {
  for (let i = 0; i < VISITORS; i++) {
    const turn = seconds * (0.35 + hash(i, 1) * 0.3) + i * 2;
    const x = (i + 0.5) * 213 + Math.sin(turn) * 90 + Math.sin(turn * 3.1) * 10;
    paintBee(
      draw,
      x,
      130 + Math.sin(turn * 1.7 + i) * 80 + Math.sin(seconds * 9 + i) * 2,
      Math.cos(turn),
      seconds * 24 + i,
    );
  }
}

function Stations({ bench, atlases, scale, outdoors, indoors }: Setting & { bench: Bench; indoors: boolean }) {
  const view = useView(harvestView);
  const measured = view?.tank?.label.measured ?? null;
  const pourable = !!view && isEnabled(view.jarOne);
  const sky = useView(statusView)?.weather.sky;
  const visited = !indoors && sky && FLIGHT_SHARE[sky] > 0 && outdoors.light !== 'night';
  const slots = useView(inventoryView)?.slots ?? [];
  const buckets = slots.filter((stack) => stack?.look.item === 'honey-bucket').length;
  const tints = slots.flatMap((stack) =>
    stack?.look.item === 'honey-jar' ? Array.from({ length: stack.count }, () => stack.look.tint!) : [],
  );
  const at = (draw: Draw, station: number): Draw => shifted(draw, station * STATION_WIDTH - Math.round(bench.pan));

  const behind = (draw: Draw, seconds: number): void => {
    if (indoors) for (let station = -1; station <= 3; station++) at(draw, station)(`wall/${(station + 3) % 3}`, 0, 0);
    else at(draw, 0)('shed', 0, 0);
    if (!indoors && !isLeafless(outdoors.season)) at(draw, 0)('vine', 0, 0);
    at(draw, 0)('table', 0, TABLE_BACK_Y);
    paintBehindFrame(at(draw, 0), bench);
    paintSpinning(at(draw, 1), bench, seconds);
    paintBottling(at(draw, 2), bench, { tints, buckets, measured, pourable }, seconds);
  };
  const before = (draw: Draw, seconds: number): void => {
    paintBeforeFrame(at(draw, 0), bench, seconds);
    if (visited) paintVisitors(at(draw, 0), seconds);
  };

  return (
    <>
      <Painting atlases={atlases} paint={behind} />

      <FrameOnRest bench={bench} scale={scale} />

      <Painting atlases={atlases} paint={before} />
    </>
  );
}

export function HarvestScene() {
  const bench = useWork((state) => state.bench);
  const indoors = useView(harvestView)?.indoors ?? false;
  return (
    bench && (
      <Closeup sheet="harvest" indoors={indoors} drift={() => (2 * STATION_WIDTH - bench.pan) * PARALLAX}>
        {(setting) => <Stations {...setting} bench={bench} indoors={indoors} />}
      </Closeup>
    )
  );
}
