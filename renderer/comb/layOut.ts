import { CellLook, COLUMNS, ROWS, WAX_DARKNESS, WAX_DRONE_SIZED, type CombFace } from '#shared/domain/comb.ts';
import { CELL_VARIANTS } from '#shared/domain/combArt.ts';
import { fbm, hash, noise } from '#assets/art/paint/noise.ts';
import { SOURCE_CODES, SOURCE_COLOURS, SOURCES, type PollenColour, type Source } from '#shared/domain/plants.ts';
import { blurCells, cellCentre, isBrood, type Point } from './lattice.ts';
import { verminOn } from './vermin.ts';

/** One sprite of the comb, and how to colour it. Tones are in steps. */
export interface PlacedCell extends Point {
  sprite: string;
  look: CellLook;
  detail: number;
  wall: string;
  wallTone: number;
  fill: string;
  fillTone: number;
  /** 0 lies in the comb, 1 bulges out of it and 2 hangs in front of it, with 3 on top of that. */
  layer: number;
}

interface Surroundings {
  detail: number;
  darkness: number;
  /** Slow noise, -0.5 to 0.5. */
  drift: number;
  /** 0 to 1: how much the feet of nurse bees have darkened the wax here. */
  travel: number;
  /** 0 to 1, and often much the same as in the cells next door. */
  luck: number;
}

type Dress = readonly [sprite: string, fill?: string, tone?: number];

const BY_CODE = new Map(SOURCES.map((source) => [Number(SOURCE_CODES[source]), source]));
const sourceOf = ({ detail }: Surroundings): Source => BY_CODE.get(detail) ?? 'wildflower';

const MEADOW: readonly PollenColour[] = [
  'cream',
  'violet',
  'olive',
  'red',
  'orange',
  'yellow',
  'orange',
  'cream',
  'red',
  'brown',
];

/** Wildflower pollen comes from many plants, and each cell is packed with one kind. */
const pollenOf = (around: Surroundings): PollenColour =>
  sourceOf(around) === 'wildflower'
    ? MEADOW[Math.floor(around.luck * MEADOW.length)]!
    : SOURCE_COLOURS[sourceOf(around)].pollen;

const liquidTone = ({ darkness }: Surroundings): number => 0.06 - darkness * 0.05;
const sealTone = ({ darkness, drift, travel }: Surroundings): number =>
  0.75 + drift * 2.3 - travel * 3.6 - darkness * 0.16;
const capTone = ({ detail, darkness, drift, travel }: Surroundings): number =>
  0.8 - detail * 0.34 - darkness * 0.08 + drift * 0.9 - travel * 0.45;

const DRESS: Record<CellLook, (around: Surroundings) => Dress> = {
  [CellLook.foundation]: ({ drift }) => ['foundation', 'wax', drift * 0.8],
  [CellLook.drawn]: () => ['drawn'],
  [CellLook.egg]: ({ detail }) => [`egg${detail}`],
  [CellLook.larva]: ({ detail }) => [`larva${detail}`],
  [CellLook.cappedBrood]: (around) => ['broodCap', 'cap', capTone(around)],
  [CellLook.cappedDrone]: (around) => ['droneCap', 'cap', capTone({ ...around, detail: 1.4 })],
  [CellLook.nectar]: (around) => ['nectar', `honey-${sourceOf(around)}`, liquidTone(around) - 0.2],
  [CellLook.curing]: (around) => ['curing', `honey-${sourceOf(around)}`, liquidTone(around)],
  [CellLook.cappedHoney]: (around) => ['honeyCap', `seal-${sourceOf(around)}`, sealTone(around)],
  [CellLook.ripeHoney]: (around) => ['ripeCap', `seal-${sourceOf(around)}`, sealTone(around) - 0.1],
  [CellLook.mite]: ({ detail }) => [`mite${detail}`],
  [CellLook.sunkenCap]: ({ detail }) => [`sick-sunkenCap${detail}`],
  [CellLook.queenCell]: () => ['drawn'],
  [CellLook.meltedLarva]: ({ detail }) => [`sick-meltedLarva${detail}`],
  [CellLook.scale]: ({ detail }) => [`sick-scale${detail}`],
  [CellLook.twistedLarva]: ({ detail }) => [`sick-twistedLarva${detail}`],
  [CellLook.sacLarva]: ({ detail }) => [`sick-sacLarva${detail}`],
  [CellLook.mummy]: ({ detail }) => [`sick-mummy${detail}`],
  [CellLook.chewedCap]: ({ detail }) => [`sick-chewedCap${detail}`],
  [CellLook.frass]: () => ['sick-frass'],
  [CellLook.baldBrood]: () => ['sick-baldBrood'],
  [CellLook.webbing]: () => ['drawn'],
  [CellLook.cocoon]: () => ['drawn'],
  [CellLook.slime]: ({ detail, drift }) => ['sick-slime', 'ooze', 0.3 + drift * 1.6 + Number(detail === 2) * 0.8],
  [CellLook.vacated]: () => ['vacated'],
  [CellLook.beeBread]: (around) => ['beeBread', `pollen-${pollenOf(around)}`, around.drift * 0.6],
};

const isSealedHoney = (look: number): boolean => look === CellLook.cappedHoney || look === CellLook.ripeHoney;
const isOpen = (sprite: string): boolean =>
  sprite !== 'foundation' && !sprite.endsWith('Cap') && !sprite.startsWith('sick-');

/** Bees leave passages along a brood comb's foot and corners. Only empty cells give way to them. */
function lastRowOf(face: CombFace, column: number, seed: number): number {
  const rows = ROWS[face.depth];
  if (face.depth === 'super') return rows;
  const corner = Math.max(0, 4.5 - Math.min(column, COLUMNS - 1 - column) * 0.9);
  const passage = Math.round(corner + noise(column / 4 + 1, 0, seed) * 4.4 - 1.9);
  let row = rows - 1;
  while (row >= rows - passage && face.looks[row * COLUMNS + column] === CellLook.drawn) row--;
  return row === rows - 1 ? rows : row;
}

/** Chooses each cell's sprite, tone and place. `seed` makes one frame's flaws differ from the next one's. */
export function layOut(face: CombFace, seed: number): PlacedCell[] {
  const rows = ROWS[face.depth];
  const travel = blurCells(
    Array.from(face.looks, (look) => Number(isBrood(look))),
    8,
  );
  const age = blurCells(
    face.wax.map((wax) => wax & WAX_DARKNESS),
    2,
  );
  const cells: PlacedCell[] = [];
  // One cell more on every side runs under the wood.
  for (let column = -1; column <= COLUMNS; column++) {
    const nearest = Math.max(0, Math.min(COLUMNS - 1, column));
    const lastRow = lastRowOf(face, nearest, seed);
    for (let row = -1; row <= lastRow; row++) {
      const cell = Math.max(0, Math.min(rows - 1, row)) * COLUMNS + nearest;
      const real = face.looks[cell] as CellLook;
      const spare = column !== nearest || row < 0 || row === rows;
      const look = spare && !isSealedHoney(real) && real !== CellLook.foundation ? CellLook.drawn : real;
      const chance = (salt: number): number => hash(column, row, seed * 8 + salt) - 0.5;
      const drift = fbm(column / 7 + 2, row / 5 + 2, seed) - 0.5;
      const darkness = age[cell]!;
      const detail = face.details[cell]!;
      const luck = noise(column / 2 + 1, row / 2 + 1, seed + 3) * 0.55 + (chance(6) + 0.5) * 0.45;
      const [name, fill = 'wax', tone = 0] = DRESS[look]({ detail, darkness, drift, luck, travel: travel[cell]! });
      const wide = (face.wax[cell]! & WAX_DRONE_SIZED) !== 0;
      const play = look === CellLook.foundation ? 0 : look === CellLook.cappedDrone ? 3.4 : wide ? 2 : 1.1;
      const { x, y } = cellCentre(column, row);
      const placed: PlacedCell = {
        // Rows sag and wander a little, as warm wax does.
        x: x + (noise(column / 13 + 1, row / 9 + 1, seed + 1) - 0.5) * 5 + chance(1) * play,
        y: y + (noise(column / 11 + 1, row / 14 + 1, seed + 2) - 0.5) * 6 + chance(2) * play,
        sprite: `${name}${wide && isOpen(name) ? '-wide' : ''}/${Math.floor((chance(3) + 0.5) * CELL_VARIANTS)}`,
        look,
        detail,
        // Eggs and larvae would be lost against the palest wax.
        wall: !isBrood(look) && darkness + chance(7) * 0.7 < 0.4 ? 'newWall' : 'wall',
        wallTone:
          -0.7 -
          Math.max(darkness, Number(isBrood(look))) * 0.78 -
          travel[cell]! * 0.55 +
          drift * 0.9 +
          chance(4) * 0.3,
        fill,
        fillTone: tone + chance(5) * (isOpen(name) ? 0.7 : play === 0 ? 0 : 0.32),
        layer: Number(look === CellLook.cappedDrone),
      };
      cells.push(placed);
      if (!spare && look >= CellLook.webbing)
        for (const [over, layer] of verminOn(face, cell))
          cells.push({ ...placed, sprite: `${over}/${Math.floor((chance(0) + 0.5) * CELL_VARIANTS)}`, layer });
      if (look === CellLook.queenCell) {
        const highEnough = Math.min(placed.y, cellCentre(column, rows - 5).y);
        cells.push({ ...placed, y: highEnough, sprite: `queenCell/${detail}`, wall: 'wall', wallTone: 0, layer: 2 });
      }
    }
  }
  return cells.toSorted((a, b) => a.layer - b.layer);
}

/** A side has the same flaws wherever it is shown. */
export const seedOfSide = (box: number, frame: number, side: number): number => (box * 10 + frame) * 2 + side;
