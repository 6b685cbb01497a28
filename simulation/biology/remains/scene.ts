import type { Patch } from '#shared/contracts/postmortem.ts';
import { COLUMNS, CellLook, QueenCellStage } from '#shared/domain/comb.ts';
import { ramp, sum } from '#shared/domain/numbers.ts';
import { CLUE_PLACES, type ClueId } from '#shared/domain/postmortem.ts';
import type { Spot } from '../comb/nest.ts';
import { FRAME_SPAN } from '../comb/rings.ts';
import { killLarvae, spoil } from '../keeper/spoilage.ts';
import { speckle } from '../numbers.ts';
import { isBetween } from '../outdoors/year.ts';
import { hangCombs, type Hanging, type KeptCombs } from './combs.ts';
import { TOUCH, clusterRadius, distanceTo } from './geometry.ts';
import { cluesIn, LATECOMERS } from './reading.ts';
import type { Remains } from './state.ts';

/** One side of a frame with the remains laid on it. */
export interface DeadFace extends Hanging {
  cluster: (Patch & { bees: number }) | null;
  mold: Patch[];
  /** The cells in which each clue shows on this side. */
  shows: Partial<Record<ClueId, number[]>>;
}

export interface Scene {
  faces: DeadFace[];
  clues: ClueId[];
  /** From 0 to 1. */
  mold: number;
  /** It is opened in the months when nothing crawls in unguarded comb. */
  frosted: boolean;
}

const MIDDLE = (COLUMNS - 1) / 2;
const HONEYS: readonly number[] = [CellLook.nectar, CellLook.curing, CellLook.cappedHoney, CellLook.ripeHoney];
/** Bodies mold in a damp, cold hive after about this many days, and dry out in a warm one. */
const MOLDS_AFTER_DAYS = 10;
/** From the first killing frost until moths and beetles breed again. */
const FROSTS = ['11-01', '05-01'] as const;
/** A side with less than this share of the best side's cells is left clean, so that a clue is plain wherever it is found. */
const STRAYS = 0.3;
/** More than the cells of a face. */
const FACE_KEYS = 4096;
const HIVE_KEYS = 512 * FACE_KEYS;

export const isHoney = (look: number): boolean => HONEYS.includes(look);

const reach = (spot: Spot, side: Hanging, at: number): number =>
  distanceTo(spot, side, at % COLUMNS, Math.floor(at / COLUMNS));

function mark(side: DeadFace, clue: ClueId, holds: (look: number, at: number) => boolean, least = 1): void {
  const cells: number[] = [];
  side.face.looks.forEach((look, at) => holds(look, at) && cells.push(at));
  if (cells.length >= least) side.shows[clue] = cells;
}

/** Gives a clue so many of the empty cells about a spot. The greater `spread` is, the more thinly they are sown. */
function sow(faces: DeadFace[], clue: ClueId, spot: Spot, cells: number, spread: number, look?: Sown): void {
  const keys: number[] = [];
  faces.forEach((side, nth) => {
    if (Math.abs(side.slot - spot.slot) > 4) return;
    side.face.looks.forEach((was, at) => {
      if (was !== CellLook.drawn) return;
      const key = nth * FACE_KEYS + at;
      const far = reach(spot, side, at) + spread * speckle(key, cells);
      keys.push(Math.round(far * 16) * HIVE_KEYS + key);
    });
  });
  const sown = faces.map((): number[] => []);
  for (const key of Float64Array.from(keys).toSorted().subarray(0, cells))
    sown[Math.floor((key % HIVE_KEYS) / FACE_KEYS)]!.push(key % FACE_KEYS);
  const least = STRAYS * Math.max(1, ...sown.map(({ length }) => length));
  faces.forEach((side, nth) => {
    const places = sown[nth]!;
    if (places.length < least) return;
    side.shows[clue] = places;
    if (!look) return;
    for (const at of places) {
      side.face.looks[at] = look.as;
      side.face.details[at] = look.details[Math.floor(speckle(at, 3) * look.details.length)]!;
    }
  });
}

interface Sown {
  as: CellLook;
  details: readonly number[];
}

/** What is left where the brood was, in the order that it is laid down. */
const IN_THE_NEST: readonly [ClueId, keyof Remains['cells'], number, Sown?][] = [
  ['queenCells', 'queenCells', 4000, { as: CellLook.queenCell, details: [QueenCellStage.opened] }],
  ['chilledBrood', 'chilled', 8, { as: CellLook.cappedBrood, details: [1, 2] }],
  ['pinholes', 'pinholes', 160, { as: CellLook.chewedCap, details: [0, 0, 1, 2] }],
  ['droneBrood', 'droneCaps', 110, { as: CellLook.cappedDrone, details: [1, 2] }],
  ['frass', 'frass', 70, { as: CellLook.frass, details: [0] }],
  ['manyEggs', 'manyEggs', 50, { as: CellLook.egg, details: [0, 1] }],
  ['raggedComb', 'torn', 14],
];

function hangCluster(faces: DeadFace[], { cluster }: Remains, clue: ClueId): void {
  const radius = clusterRadius(cluster.bees);
  for (const side of faces) mark(side, clue, (_, at) => reach(cluster, side, at) < radius, 20);
  const covered = sum(faces.map(({ shows }) => shows[clue]?.length ?? 0));
  for (const side of faces) {
    const cells = side.shows[clue]?.length;
    if (!cells) continue;
    const across = (side.slot - cluster.slot) * FRAME_SPAN;
    side.cluster = {
      column: MIDDLE,
      row: side.top - cluster.height,
      radius: Math.sqrt(radius * radius - across * across),
      bees: Math.round((cluster.bees * cells) / covered),
    };
  }
}

function growMold(side: DeadFace, amount: number): void {
  if (!side.cluster) return;
  const rows = side.face.looks.length / COLUMNS;
  const { radius, row } = side.cluster;
  const way = speckle(side.frame, side.side) < 0.5 ? -1 : 1;
  side.mold = [0, 1, 2].map((nth) => ({
    column: MIDDLE + way * (Math.min(22, radius + 4) + 3 * nth),
    row: Math.max(5, Math.min(rows - 6, row + 9)) + 6 * (speckle(nth, side.frame) - 0.5),
    radius: (2 + 3 * amount) * (1 - 0.2 * nth),
  }));
  const [first] = side.mold;
  side.shows.mold = [Math.round(first!.row) * COLUMNS + Math.round(first!.column)];
}

/** What is read straight from the comb. */
function survey(side: DeadFace, remains: Remains, has: (clue: ClueId) => boolean, overExcluder: boolean): void {
  const find = (clue: ClueId, least: number, holds: (look: number, at: number) => boolean): void =>
    has(clue) ? mark(side, clue, holds, least) : undefined;
  const touch = clusterRadius(remains.cluster.bees) + TOUCH;
  find('bareComb', 1200, (look) => look === CellLook.drawn);
  find('honeyInReach', 8, (look, at) => isHoney(look) && reach(remains.cluster, side, at) < touch);
  find('honeyOutOfReach', 60, isHoney);
  find('honeyLeft', 60, isHoney);
  if (overExcluder) find('honeyOverExcluder', 60, isHoney);
  find('scale', 2, (look) => look === CellLook.scale);
  find('sunkenCaps', 2, (look) => look === CellLook.sunkenCap);
  find('twistedLarvae', 2, (look) => look === CellLook.twistedLarva);
  mark(side, 'waxMoth', (look) => look === CellLook.webbing, 4);
  mark(side, 'hiveBeetle', (look) => look === CellLook.slime, 4);
}

/** Lays a colony's remains out on its combs, as they are found so many days after its death. */
export function sceneOf(remains: Remains, combs: KeptCombs, daysDead: number): Scene {
  const faces = hangCombs(combs).map((side): DeadFace => ({ ...side, cluster: null, mold: [], shows: {} }));
  const clues = cluesIn(remains);
  const has = (clue: ClueId): boolean => clues.includes(clue);
  const size = has('cluster') ? 'cluster' : 'tinyCluster';
  const mold = remains.wintry && daysDead >= MOLDS_AFTER_DAYS ? 0.2 + 0.8 * ramp(daysDead, MOLDS_AFTER_DAYS, 120) : 0;

  const frosted = isBetween(remains.on + daysDead, ...FROSTS);

  hangCluster(faces, remains, size);
  for (const [clue, kind, spread, look] of IN_THE_NEST)
    if (has(clue)) sow(faces, clue, remains.nest, remains.cells[kind], spread, look);
  if (has('headsDown')) sow(faces, 'headsDown', remains.cluster, remains.cluster.headsDown, 60);
  for (const side of faces) {
    const kept = combs.boxes[side.box]!.frames[side.frame]!;
    spoil(side.face, `${kept.id}/${side.side}`, kept);
    if (frosted) killLarvae(side.face);
    if (mold > 0) growMold(side, mold);
    survey(side, remains, has, combs.excluderAbove !== null && side.box > combs.excluderAbove);
  }

  const shown = (clue: ClueId): boolean => faces.some(({ shows }) => shows[clue]);
  const [heart] = faces.toSorted((a, b) => (b.cluster?.bees ?? 0) - (a.cluster?.bees ?? 0));
  if (heart?.cluster) {
    const { row, radius } = heart.cluster;
    const onComb = Math.max(2, Math.min(heart.face.looks.length / COLUMNS - 3, Math.round(row)));
    heart.shows[has('queen') ? 'queen' : 'noQueen'] = [onComb * COLUMNS + Math.round(MIDDLE - 0.4 * radius)];
  }
  return {
    faces,
    clues: [...clues, ...LATECOMERS].filter((clue) => CLUE_PLACES[clue] === 'board' || shown(clue)),
    mold,
    frosted,
  };
}
