import { QueenCellStage } from '#shared/domain/comb.ts';
import { CELL_VARIANTS, COMB_ZOOMS, STEP_PARTS } from '#shared/domain/combArt.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { broodCap, droneCap, honeyCap, sunkenCap } from './caps.ts';
import { beeBread, curing, egg, emptyCell, foundation, larva, nectar, vacated, withMite } from './openCells.ts';
import { QUEEN_CELL_EXTENT, queenCellAt } from './queenCell.ts';
import { spotAt, type CellPainter } from './spot.ts';
import { trace, type Pixel } from './trace.ts';

/** Each cell is painted a little past its walls, so that cells set out of true still meet. */
const BLEED = 1.24;
const DRONE_WIDENING = 1.1;

const byDay = (name: string, days: number, painter: (day: number) => CellPainter): [string, CellPainter][] =>
  Array.from({ length: days }, (_, day) => [`${name}${day}`, painter(day)]);

const OPEN: [string, CellPainter][] = [
  ...Object.entries({ drawn: emptyCell, vacated, nectar, curing, beeBread }),
  ...byDay('egg', 3, egg),
  ...byDay('larva', 7, larva),
  ...byDay('mite', 7, (day) => withMite(larva(day))),
];
const CLOSED = Object.entries({ foundation, broodCap, sunkenCap, honeyCap: honeyCap(false), ripeCap: honeyCap(true) });

const inParts = (pixel: Pixel | null): Pixel | null => pixel && [pixel[0], pixel[1] * STEP_PARTS];

function paintSize(size: string, zoom: number): [string, Img][] {
  const variants = (name: string, painter: CellPainter, widening = 1, reach = BLEED): [string, Img][] =>
    Array.from({ length: CELL_VARIANTS }, (_, variant) => [
      `${size}/${name}/${variant}`,
      trace([-20, -20, 20, 20], zoom, (x, y) => {
        const spot = spotAt(x, y, zoom, variant, widening);
        return spot.out * widening > reach ? null : inParts(painter(spot));
      }),
    ]);
  return [
    ...[...OPEN, ...CLOSED].flatMap(([name, painter]) => variants(name, painter)),
    ...OPEN.flatMap(([name, painter]) => variants(`${name}-wide`, painter, DRONE_WIDENING)),
    ...variants('droneCap', droneCap, 1, 2),
    ...Object.values(QueenCellStage).map((stage): [string, Img] => [
      `${size}/queenCell/${stage}`,
      trace(QUEEN_CELL_EXTENT, zoom, (x, y) => inParts(queenCellAt(stage, x, y))),
    ]),
  ];
}

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => Object.fromEntries(Object.entries(COMB_ZOOMS).flatMap(([size, zoom]) => paintSize(size, zoom))),
};
