import { QueenCellStage, SEVERAL_EGGS } from '#shared/domain/comb.ts';
import { CELL_VARIANTS, COMB_ZOOMS, STEP_PARTS } from '#shared/domain/combArt.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { broodCap, droneCap, honeyCap } from './caps.ts';
import {
  beeBread,
  curing,
  egg,
  emptyCell,
  foundation,
  larva,
  nectar,
  severalEggs,
  vacated,
  withMite,
} from './openCells.ts';
import { QUEEN_CELL_EXTENT, queenCellAt } from './queenCell.ts';
import {
  baldBrood,
  CHEWED,
  frass,
  meltedLarva,
  mummy,
  sacLarva,
  scale,
  slime,
  sunkenCap,
  twistedLarva,
} from './sickCells.ts';
import { spotAt, type CellPainter } from './spot.ts';
import { trace, type Pixel } from './trace.ts';
import { caterpillar, cocoon, grub, tunnel, VERMIN_EXTENT, web, type Tracing } from './vermin.ts';

/** Each cell is painted a little past its walls, so that cells set out of true still meet. */
const BLEED = 1.24;
const DRONE_WIDENING = 1.1;

const byDay = (name: string, days: number, painter: (day: number) => CellPainter): [string, CellPainter][] =>
  Array.from({ length: days }, (_, day) => [`${name}${day}`, painter(day)]);

const OPEN: [string, CellPainter][] = [
  ...Object.entries({ drawn: emptyCell, vacated, nectar, curing, beeBread }),
  ...byDay('egg', 2 * SEVERAL_EGGS, (detail) => (detail < SEVERAL_EGGS ? egg(detail) : severalEggs(detail - 1))),
  ...byDay('larva', 7, larva),
  ...byDay('mite', 7, (day) => withMite(larva(day))),
];
const CLOSED = Object.entries({ foundation, broodCap, honeyCap: honeyCap(false), ripeCap: honeyCap(true) });

const SICK: [string, CellPainter][] = [
  ...Object.entries({ baldBrood, frass, slime }),
  ...byDay('sunkenCap', 2, sunkenCap),
  ...byDay('meltedLarva', 3, meltedLarva),
  ...byDay('scale', 2, scale),
  ...byDay('twistedLarva', 3, twistedLarva),
  ...byDay('sacLarva', 3, sacLarva),
  ...byDay('mummy', 3, mummy),
  ...byDay('chewedCap', 3, (stage) => CHEWED[stage]!),
];
const VERMIN: Record<string, (seed: number, zoom: number) => Tracing> = {
  web,
  tuft: (seed, zoom) => web(seed, zoom, 12),
  caterpillar,
  cocoon,
  grub,
  tunnel0: (seed, zoom) => tunnel(0, seed, zoom),
  tunnel1: (seed, zoom) => tunnel(Math.PI / 3, seed, zoom),
  tunnel2: (seed, zoom) => tunnel((Math.PI * 2) / 3, seed, zoom),
};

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
    ...SICK.flatMap(([name, painter]) => variants(`sick-${name}`, painter)),
    ...Object.entries(VERMIN).flatMap(([name, painter]) =>
      Array.from({ length: CELL_VARIANTS }, (_, variant): [string, Img] => {
        const pixelAt = painter(variant, zoom);
        return [`${size}/${name}/${variant}`, trace(VERMIN_EXTENT, zoom, (x, y) => inParts(pixelAt(x, y)))];
      }),
    ),
    ...variants('droneCap', droneCap, 1, 2),
    ...Object.values(QueenCellStage).map((stage): [string, Img] => [
      `${size}/queenCell/${stage}`,
      trace(QUEEN_CELL_EXTENT, zoom, (x, y) => inParts(queenCellAt(stage, x, y, false))),
    ]),
  ];
}

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => Object.fromEntries(Object.entries(COMB_ZOOMS).flatMap(([size, zoom]) => paintSize(size, zoom))),
};
