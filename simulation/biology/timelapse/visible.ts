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
  FALLOW,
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

/** A 1 in each of four bytes. The first of four cells is the low byte, on every processor that the game runs on. */
const EACH = 0x01010101;
const FLAGS = 0x80808080 | 0;
/** Added to four darknesses, each of these carries out of those that have reached its shade. */
const [TAN, BROWN, BLACK] = [1, 2, 3].map((shade) => (8 - SHADES.indexOf(shade)) * EACH) as [number, number, number];
const [CURING, RIPE] = [Math.ceil(CURING_BELOW_MG), Math.ceil(FULLY_RIPE_BELOW_MG)];

/** The flag and the high byte of a cell in the nursery that has a mark or several mites. */
function troubleIn(frame: Frame, cell: number): number {
  const { cells } = frame;
  const size = cells.length >> 2;
  const content = cells[cell]! & CONTENT;
  const mark = cells[MARK_PLANE * size + cell]!;
  const laid = cells[DAY_PLANE * size + cell]!;
  if (content === FALLOW) {
    if (mark === Affliction.wingVirus || mark === Affliction.dyingOfVirus) return FLAG | (Affliction.wingVirus << 8);
    return mark !== 0 && remainsIn(frame, cell) !== null ? FLAG | (mark << 8) : laid << 8;
  }
  const age = (frame.tendedOn - laid) & 255;
  const mites = cells[LOAD_PLANE * size + cell]!;
  const afflicted =
    (mark === Affliction.crowded && age < HATCHES_AT) ||
    (mites > 1 && age >= HATCHES_AT && age < (content === WORKER_BROOD ? WORKER : DRONE).cappedAt) ||
    (mark === Affliction.dyingOfVirus && age >= CAP_SINKS_AT);
  return (afflicted ? FLAG : 0) | (laid << 8);
}

/** For each of the first `count` fours of cells, writes a word of their low bytes and then one of their high bytes. */
export function lookAt(frame: Frame, fours: Uint16Array, count: number, seen: Int32Array): void {
  const words = new Int32Array(frame.cells.buffer, frame.cells.byteOffset, frame.cells.length >> 2);
  const plane = words.length >> 2;
  for (let i = 0; i < count; i++) {
    const four = fours[i]!;
    const states = words[four]!;
    const marks = words[2 * plane + four]!;
    const loads = words[3 * plane + four]!;
    // Each of these has a 1 in the byte of every cell that is so, by the bits of its content.
    const nursery = (states >> 3) & EACH;
    const nectar = (states >> 2) & EACH;
    const sealed = (states >> 1) & EACH & ~nursery;
    const drawn = (((states & (15 * EACH)) + 15 * EACH) >> 4) & EACH;
    const dark = (states >> 5) & (7 * EACH);
    const shades = (((dark + TAN) >> 3) & EACH) + (((dark + BROWN) >> 3) & EACH) + (((dark + BLACK) >> 3) & EACH);
    const dryBelow = Math.imul(nectar, CURING) | Math.imul(sealed & ~states, RIPE);
    const dry = ~(((loads | FLAGS) - dryBelow) | loads) & FLAGS;
    const inNursery = Math.imul(nursery, 255);
    let low = (((states & (31 * EACH)) | (shades << 5)) & Math.imul(drawn, 255)) | dry;
    let high = (marks & Math.imul(nectar | sealed, 255)) | (words[plane + four]! & inNursery);
    for (let troubled = inNursery & (marks | (loads & ~EACH)); troubled !== 0;) {
      const shift = (31 - Math.clz32(troubled)) & 24;
      const trouble = troubleIn(frame, (four << 2) + (shift >> 3));
      low |= (trouble & FLAG) << shift;
      high = (high & ~(255 << shift)) | ((trouble >> 8) << shift);
      troubled &= ~(255 << shift);
    }
    seen[2 * i] = low;
    seen[2 * i + 1] = high;
  }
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
