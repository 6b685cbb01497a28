// Cards for the cases that no plate of the Knowledge Log shows truly.
import { QueenCellStage } from '#shared/domain/comb.ts';
import { COMB_MATERIALS } from '#shared/domain/combArt.ts';
import { PLATE } from '#shared/domain/knowledge.ts';
import { severalEggs } from '../comb/openCells.ts';
import {
  BROOD,
  CURING,
  drawBee,
  DRONE,
  EGG,
  EMPTY,
  frame,
  HONEY,
  LARVA,
  NECTAR,
  nest,
  pollen,
  queenCell,
  type Cell,
  type Pattern,
} from '../log/comb.ts';
import { Img } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';

const out = (u: number, v: number, luck: number): number => Math.hypot(u, (v - 0.45) * 0.72) + luck * 0.06;

/** Honey at the shoulders, round whatever is in the nest. */
const within =
  (inNest: (luck: number, out: number) => Cell): Pattern =>
  (u, v, luck) =>
    out(u, v, luck) > 1.02 ? HONEY : inNest(luck, out(u, v, luck));

function plate(pattern: Pattern, cells: [x: number, y: number][] = [], stage: number = QueenCellStage.capped): Img {
  const s = new Img(PLATE.width, PLATE.height);
  frame(s, 14, 16, 228, 134, pattern, 0.5);
  for (const [x, y] of cells) {
    s.shade(oval(x + 4, y + 16, 19, 28), -2);
    queenCell(s, stage, x, y, 0.56);
  }
  return s;
}

function withQueen(s: Img, x: number, y: number, zoom: number): Img {
  s.shade(oval(x, y, 50 * zoom, 30 * zoom), -2);
  drawBee(s, 'queen', x, y, -25, zoom);
  return s;
}

export const sheet: Sheet = {
  output: 'files',
  materials: COMB_MATERIALS,
  paint: () => ({
    healthy: plate(nest(1.1)),
    emergencyCells: plate(
      within((luck, far) => (far < 0.7 && luck > 0.1 ? BROOD : EMPTY)),
      [
        [58, 78],
        [98, 50],
        [128, 92],
        [166, 54],
        [202, 86],
      ],
    ),
    hopeless: plate(within((luck) => (luck < 0.16 ? pollen(luck * 6) : luck < 0.3 ? NECTAR : EMPTY))),
    layingWorkers: plate(within((luck) => (luck < 0.13 ? DRONE : luck < 0.3 ? [severalEggs(3)] : EMPTY))),
    droneLayer: withQueen(
      plate(within((luck, far) => (far < 0.62 && luck > 0.15 ? DRONE : far < 0.75 ? EGG : EMPTY))),
      196,
      72,
      0.7,
    ),
    virgin: withQueen(
      plate(
        within((luck) => (luck < 0.1 ? BROOD : EMPTY)),
        [[82, 70]],
        QueenCellStage.opened,
      ),
      166,
      96,
      0.7,
    ),
    supersedure: withQueen(
      plate(
        within((luck) => (luck < 0.5 ? BROOD : luck < 0.62 ? LARVA : luck < 0.72 ? EGG : EMPTY)),
        [[104, 60]],
      ),
      182,
      108,
      0.7,
    ),
    swarmCells: plate(
      nest(1.25),
      [40, 74, 112, 152, 184, 216].map((x) => [x, 126 + (x % 7)]),
    ),
    honeyBound: plate((u, v, luck) =>
      out(u, v, luck) > 0.5 ? HONEY : out(u, v, luck) > 0.28 || luck < 0.3 ? CURING : BROOD,
    ),
    starving: plate((u, v, luck) => (out(u, v, luck) < 0.24 && luck > 0.3 ? BROOD : EMPTY)),
  }),
};
