import {
  COLUMNS,
  CellLook,
  QueenCellStage,
  ROWS,
  SEVERAL_EGGS,
  WAX_DRONE_SIZED,
  type CombFace,
  type Side,
} from '#shared/domain/comb.ts';
import { remainsIn } from '../brood-disease/remains.ts';
import { sightOfRemains } from '../brood-disease/sight.ts';
import {
  Affliction,
  BEE_BREAD,
  DARKNESS_SHIFT,
  DRONE,
  DRONE_SIZED,
  EMPTY,
  FALLOW,
  FOUNDATION,
  HATCHES_AT,
  HONEY,
  NECTAR,
  QUEEN,
  WORKER,
  WORKER_BROOD,
  cellAt,
  columnOf,
  facingColumn,
  rowOf,
  sideOf,
  waterMgAt,
} from '../comb/cells.ts';
import type { Frame, QueenCell } from '../comb/frame.ts';
import { ageOf, contentOf, loadOf, markOf } from '../comb/write.ts';
import { speckle } from '../numbers.ts';
import { spoil } from './spoilage.ts';

/** By the number of cocoons in the cell. */
export const SHADES = [0, 1, 1, 2, 2, 2, 3, 3];
export const FULLY_RIPE_BELOW_MG = waterMgAt(17);
export const CURING_BELOW_MG = waterMgAt(24);
/** A pupa that the virus is killing shows nothing until its cap sinks, in its last days. */
export const CAP_SINKS_AT = 18;

const MITE_MARKS: readonly number[] = [Affliction.wingVirus, Affliction.dyingOfVirus];

type Sight = readonly [look: CellLook, detail: number];

/** The bees chew open most such cells. A few caps only sink, and those could be taken for foulbrood. */
const dyingSight = (cell: number, age: number): Sight =>
  speckle(cell, 7) < 0.25 ? [CellLook.sunkenCap, 0] : [CellLook.chewedCap, Math.min(2, age - CAP_SINKS_AT)];

function broodSight(frame: Frame, cell: number, abandoned: boolean): Sight {
  const worker = contentOf(frame, cell) === WORKER_BROOD;
  const { cappedAt, emergesAt } = worker ? WORKER : DRONE;
  const age = ageOf(frame, cell, frame.tendedOn);
  if (abandoned) return [age < cappedAt ? CellLook.drawn : CellLook.sunkenCap, 0];
  // Crowding is the only affliction that an egg can have.
  if (age < HATCHES_AT) return [CellLook.egg, markOf(frame, cell) === Affliction.none ? age : age + SEVERAL_EGGS];
  // One mite hides under the larva. It takes a crowd for any to be seen.
  if (age < cappedAt) return [loadOf(frame, cell) > 1 ? CellLook.mite : CellLook.larva, age - HATCHES_AT];
  if (age >= CAP_SINKS_AT && markOf(frame, cell) === Affliction.dyingOfVirus) return dyingSight(cell, age);
  return [
    worker ? CellLook.cappedBrood : CellLook.cappedDrone,
    Math.floor((3 * (age - cappedAt)) / (emergesAt - cappedAt)),
  ];
}

function sightOf(frame: Frame, cell: number, abandoned: boolean): Sight {
  const remains = remainsIn(frame, cell);
  if (remains !== null) return sightOfRemains(remains, cell);
  switch (contentOf(frame, cell)) {
    case FOUNDATION:
      return [CellLook.foundation, 0];
    case EMPTY:
      return [CellLook.drawn, 0];
    case FALLOW:
      // Only a mite gives a pupa the virus, and its droppings stay until the cell is cleaned.
      if (MITE_MARKS.includes(markOf(frame, cell))) return [CellLook.frass, 0];
      return [ageOf(frame, cell, frame.tendedOn) === WORKER.emergesAt ? CellLook.vacated : CellLook.drawn, 0];
    case BEE_BREAD:
      return [CellLook.beeBread, markOf(frame, cell)];
    case NECTAR:
      return [loadOf(frame, cell) < CURING_BELOW_MG ? CellLook.curing : CellLook.nectar, markOf(frame, cell)];
    case HONEY:
      return [
        loadOf(frame, cell) < FULLY_RIPE_BELOW_MG ? CellLook.ripeHoney : CellLook.cappedHoney,
        markOf(frame, cell),
      ];
    default:
      return broodSight(frame, cell, abandoned);
  }
}

function stageOf({ opened, empty, laidOn }: QueenCell, beeDay: number): number {
  if (opened) return empty ? QueenCellStage.cup : QueenCellStage.opened;
  const age = beeDay - laidOn;
  return age < HATCHES_AT ? QueenCellStage.cup : age < QUEEN.cappedAt ? QueenCellStage.charged : QueenCellStage.capped;
}

function lookOver(frame: Frame, side: Side, beeDay: number): CombFace {
  const { depth } = frame;
  const plane = (): Uint8Array => new Uint8Array(COLUMNS * ROWS[depth]);
  const face = { depth, looks: plane(), details: plane(), wax: plane() };
  const abandoned = beeDay > frame.tendedOn;
  for (let at = 0; at < face.looks.length; at++) {
    const cell = cellAt(side, facingColumn(side, at % COLUMNS), Math.floor(at / COLUMNS));
    const state = frame.cells[cell]!;
    const [look, detail] = sightOf(frame, cell, abandoned);
    face.looks[at] = look;
    face.details[at] = detail;
    if (look !== CellLook.foundation)
      face.wax[at] = SHADES[state >> DARKNESS_SHIFT]! | (state & DRONE_SIZED ? WAX_DRONE_SIZED : 0);
  }
  for (const queenCell of frame.queenCells) {
    if (sideOf(queenCell.cell) !== side) continue;
    const at = rowOf(queenCell.cell) * COLUMNS + facingColumn(side, columnOf(queenCell.cell));
    face.looks[at] = CellLook.queenCell;
    face.details[at] = stageOf(queenCell, beeDay);
  }
  if (frame.spoil) spoil(face, `${frame.id}/${side}`, { moth: frame.spoil.webbing, slime: frame.spoil.slime });
  return face;
}

let last: { frame: Frame; side: Side; beeDay: number; face: CombFace } | undefined;

/** One side of a frame as the keeper sees it, and nothing that could not be seen. The caller may write to it. */
export function faceOf(frame: Frame, side: Side, beeDay: number): CombFace {
  if (!Object.isFrozen(frame)) return lookOver(frame, side, beeDay);
  // Several features ask in turn about the side in hand, and a frozen frame never changes.
  if (last?.frame !== frame || last.side !== side || last.beeDay !== beeDay)
    last = { frame, side, beeDay, face: lookOver(frame, side, beeDay) };
  const { depth, looks, details, wax } = last.face;
  return { depth, looks: looks.slice(), details: details.slice(), wax: wax.slice() };
}
