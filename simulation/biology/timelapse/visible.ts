// A cell as two bytes that hold what its face shows and nothing else. The low byte has its content, its size, its shade
// and one flag, and the high byte has the day that its brood was laid, the source of its food, or what lies in it.
import type { Depth } from '#shared/domain/comb.ts';
import { remainsIn } from '../brood-disease/remains.ts';
import {
  Affliction,
  BEE_BREAD,
  CONTENT,
  DARKNESS_SHIFT,
  DAY_PLANE,
  DRONE,
  DRONE_SIZED,
  EMPTY,
  FALLOW,
  FOUNDATION,
  HATCHES_AT,
  HONEY,
  LOAD_PLANE,
  MARK_PLANE,
  NECTAR,
  WORKER,
  WORKER_BROOD,
  cellsIn,
} from '../comb/cells.ts';
import { newFrame, type Frame } from '../comb/frame.ts';
import { CAP_SINKS_AT, CURING_BELOW_MG, FULLY_RIPE_BELOW_MG, SHADES } from '../keeper/face.ts';

/** Honey that is ripe, nectar that is curing, a fallow cell with something in it, or brood with a visible affliction. */
const FLAG = 0x80;
const SHADE = 0b11;

/** A state byte with its darkness rounded to a shade. Bare foundation shows neither shade nor size. */
const SHOWN = Uint8Array.from({ length: 256 }, (_, state) =>
  (state & CONTENT) === FOUNDATION
    ? 0
    : (state & (CONTENT | DRONE_SIZED)) | (SHADES[state >> DARKNESS_SHIFT]! << DARKNESS_SHIFT),
);

export function visibleCell(frame: Frame, cell: number): number {
  const { cells } = frame;
  const size = cells.length >> 2;
  const state = SHOWN[cells[cell]!]!;
  const content = state & CONTENT;
  if (content <= EMPTY) return state;
  const mark = cells[MARK_PLANE * size + cell]!;
  const load = cells[LOAD_PLANE * size + cell]!;
  if (content === NECTAR) return state | (load < CURING_BELOW_MG ? FLAG : 0) | (mark << 8);
  if (content === HONEY) return state | (load < FULLY_RIPE_BELOW_MG ? FLAG : 0) | (mark << 8);
  if (content === BEE_BREAD) return state | (mark << 8);
  const laid = cells[DAY_PLANE * size + cell]!;
  if (content === FALLOW) {
    if (mark === Affliction.wingVirus || mark === Affliction.dyingOfVirus)
      return state | FLAG | (Affliction.wingVirus << 8);
    return mark !== 0 && remainsIn(frame, cell) !== null ? state | FLAG | (mark << 8) : state | (laid << 8);
  }
  const age = (frame.tendedOn - laid) & 255;
  const afflicted =
    (load > 1 && age >= HATCHES_AT && age < (content === WORKER_BROOD ? WORKER : DRONE).cappedAt) ||
    (mark === Affliction.dyingOfVirus && age >= CAP_SINKS_AT);
  return state | (afflicted ? FLAG : 0) | (laid << 8);
}

/** A frame that holds only what could be seen. It is for `faceOf`, and its tallies mean nothing. */
export const blankLikeness = (id: string, depth: Depth): Frame => ({
  ...newFrame(id, depth, 'foundation'),
  cells: new Uint8Array(4 * cellsIn(depth)),
  taint: { remains: true, spores: false },
});

/** Writes a cell that looks as `visible` says. Any number gives a cell that can be shown. */
export function showCell({ cells }: Frame, cell: number, visible: number): void {
  const size = cells.length >> 2;
  const [content, flagged, high] = [visible & CONTENT, (visible & FLAG) !== 0, visible >> 8];
  const darkness = SHADES.indexOf((visible >> DARKNESS_SHIFT) & SHADE);
  const food = content === HONEY || content === NECTAR || content === BEE_BREAD;
  cells[cell] = (visible & (CONTENT | DRONE_SIZED)) | (darkness << DARKNESS_SHIFT);
  cells[DAY_PLANE * size + cell] = high;
  cells[MARK_PLANE * size + cell] = food ? high : !flagged ? 0 : content === FALLOW ? high : Affliction.dyingOfVirus;
  cells[LOAD_PLANE * size + cell] = food ? (flagged ? 0 : 255) : flagged ? 2 : 0;
}
