// A patch sets some of a frame's cells to how they once looked. After a header of what is not in the cells come runs of
// like cells, each of two bytes or a few more:
//
//   the cells skipped since the last run   a byte, after a 255 for every 255 cells
//   its length less one, and a slot        four bits each
//   the look, if the slot is NEW           two bytes, which then take the next of the slots in turn
import type { Side } from '#shared/domain/comb.ts';
import { DRONE_BROOD, FALLOW, cellsIn, sideOf } from '../comb/cells.ts';
import { broodCells, type Frame } from '../comb/frame.ts';
import { lookAt, showCell } from './visible.ts';

const NEW = 15;
const LONGEST_RUN = 16;
const FAR = 255;
const SPOILED = 0x80;
const HEADER_BYTES = { fixed: 5, queenCell: 7, spoil: 16 };
const [OPENED, NEVER_USED] = [1, 2];

/** The bits that tell of these, in eight cells' states, loads and marks. */
const NURSERY = 0x0808080808080808n;
const SEVERAL_MITES = ~0x0101010101010101n;
const DYING_OR_CROWDED = 0x0606060606060606n;
const FIRST_FOUR = 0xffffffffn;
const LAST_FOUR = ~FIRST_FOUR;

const out = new Uint8Array(4 * cellsIn('deep') + 1024);
const outView = new DataView(out.buffer);
const slots = new Int32Array(NEW);
/** The cells to be written, in order, each above the sixteen bits of its look. */
const listed = new Int32Array(cellsIn('deep') + 1);
/** The slot that each look last took, which it may since have lost. */
const slotOf = new Uint8Array(1 << 16);
/** The fours of cells to be looked at, and how they looked before and after. */
const fours = new Uint16Array(cellsIn('deep') / 4 + 1);
const [seenBefore, seenAfter] = [new Int32Array(2 * fours.length), new Int32Array(2 * fours.length)];

function writeHeader({ tendedOn, queenCells, spoil }: Frame): number {
  const spoiled = spoil && spoil.webbing + spoil.slime > 0;
  outView.setInt32(0, tendedOn);
  out[4] = queenCells.length | (spoiled ? SPOILED : 0);
  let at = HEADER_BYTES.fixed;
  for (const { cell, laidOn, opened, empty } of queenCells) {
    outView.setUint16(at, cell);
    outView.setInt32(at + 2, laidOn);
    out[at + 6] = (opened ? OPENED : 0) | (empty ? NEVER_USED : 0);
    at += HEADER_BYTES.queenCell;
  }
  if (!spoiled) return at;
  outView.setFloat64(at, spoil.webbing);
  outView.setFloat64(at + 8, spoil.slime);
  return at + HEADER_BYTES.spoil;
}

/** The patch is lent, and the next one is written over it. */
function patchOf(frame: Frame, count: number): Uint8Array {
  let at = writeHeader(frame);
  slots.fill(0);
  slotOf[0] = 0;
  listed[count] = -1;
  for (let i = 0, next = 0, turn = 0; i < count;) {
    const first = listed[i]!;
    let length = 1;
    while (length < LONGEST_RUN && listed[i + length] === first + (length << 16)) length++;
    const look = first & 0xffff;
    let skipped = (first >> 16) - next;
    for (; skipped >= FAR; skipped -= FAR) out[at++] = FAR;
    out[at++] = skipped;
    const slot = slots[slotOf[look]!] === look ? slotOf[look]! : NEW;
    out[at++] = ((length - 1) << 4) | slot;
    if (slot === NEW) {
      out[at++] = look;
      out[at++] = look >> 8;
      slotOf[look] = turn++ % NEW;
      slots[slotOf[look]] = look;
    }
    next = (first >> 16) + length;
    i += length;
  }
  return out.subarray(0, at);
}

/** 1 for any word but 0. Whatever is listed here is written down first and kept by adding this, which beats a branch. */
const any = (word: number): number => (word | (~word + 1)) >>> 31;

function listEveryFour(frame: Frame): number {
  const count = cellsIn(frame.depth) >> 2;
  for (let four = 0; four < count; four++) fours[four] = four;
  return count;
}

const eightsOf = ({ cells }: Frame): BigInt64Array =>
  new BigInt64Array(cells.buffer, cells.byteOffset, cells.length >> 3);

/** Lists the fours of cells that may look different. Most are alike, so they are passed over eight at a time. */
function listChangedFours(before: Frame, after: Frame): number {
  if ((before.taint?.remains ?? false) !== (after.taint?.remains ?? false)) return listEveryFour(before);
  const was = eightsOf(before);
  const now = eightsOf(after);
  const plane = was.length >> 2;
  // Crowding shows only in an egg, mites on a larva and dying in a pupa, so these may change with no change of bytes.
  const ageing = before.tendedOn !== after.tendedOn && (before.mites > 0 || before.counts[DRONE_BROOD]! > 0);
  let count = 0;
  // Only brood shows its day. With none, the states are read again in place of the days, which spares the memory.
  const days = broodCells(before) + before.counts[FALLOW]! > 0 ? plane : 0;
  for (let eight = 0, day = days, mark = 2 * plane, load = 3 * plane; eight < plane; eight++, day++, mark++, load++) {
    const states = was[eight]!;
    const marks = was[mark]!;
    const loads = was[load]!;
    // Cut to 64 bits, this is done in registers and makes no big integers.
    const differing = BigInt.asIntN(
      64,
      (states ^ now[eight]!) | (was[day]! ^ now[day]!) | (marks ^ now[mark]!) | (loads ^ now[load]!),
    );
    const troubled =
      ageing &&
      BigInt.asIntN(64, states & NURSERY) !== 0n &&
      BigInt.asIntN(64, (loads & SEVERAL_MITES) | (marks & DYING_OR_CROWDED)) !== 0n;
    if (differing === 0n && !troubled) continue;
    fours[count] = 2 * eight;
    count += Number(BigInt.asIntN(64, differing & FIRST_FOUR) !== 0n) | Number(troubled);
    fours[count] = 2 * eight + 1;
    count += Number(BigInt.asIntN(64, differing & LAST_FOUR) !== 0n) | Number(troubled);
  }
  return count;
}

/** Lists the cells of the listed fours that were not seen alike, as they were before. */
function listChangedCells(fourCount: number): number {
  let count = 0;
  for (let i = 0; i < fourCount; i++) {
    const low = seenBefore[2 * i]!;
    const high = seenBefore[2 * i + 1]!;
    const differing = (low ^ seenAfter[2 * i]!) | (high ^ seenAfter[2 * i + 1]!);
    const first = fours[i]! << 18;
    listed[count] = first | (low & 255) | ((high & 255) << 8);
    count += any(differing & 0xff);
    listed[count] = first | (1 << 16) | ((low >> 8) & 255) | (high & 0xff00);
    count += any(differing & 0xff00);
    listed[count] = first | (2 << 16) | ((low >> 16) & 255) | ((high >> 8) & 0xff00);
    count += any(differing & 0xff0000);
    listed[count] = first | (3 << 16) | (low >>> 24) | ((high >> 16) & 0xff00);
    count += any(differing >>> 24);
  }
  return count;
}

/** The patch that makes `after` look like `before` again. It is lent until the next is made. */
export function patchBack(before: Frame, after: Frame): Uint8Array {
  const count = listChangedFours(before, after);
  lookAt(before, fours, count, seenBefore);
  lookAt(after, fours, count, seenAfter);
  return patchOf(before, listChangedCells(count));
}

/** The patch that makes one side of a blank likeness look like this frame's. It is lent until the next is made. */
export function patchOfSide(frame: Frame, side: Side): Uint8Array {
  const count = listEveryFour(frame);
  lookAt(frame, fours, count, seenBefore);
  seenAfter.fill(0);
  const shown = listed.subarray(0, listChangedCells(count)).filter((entry) => sideOf(entry >> 16) === side);
  listed.set(shown);
  return patchOf(frame, shown.length);
}

const asShare = (value: number): number => (value > 0 ? Math.min(1, value) : 0);

/** Gives where the runs start, or the patch's end if it is too short for its own header. */
function readHeader(likeness: Frame, patch: Uint8Array): number {
  const view = new DataView(patch.buffer, patch.byteOffset, patch.length);
  const [cells, spoiled] = [(patch[4] ?? 0) & ~SPOILED, ((patch[4] ?? 0) & SPOILED) !== 0];
  const spoilAt = HEADER_BYTES.fixed + cells * HEADER_BYTES.queenCell;
  const end = spoilAt + (spoiled ? HEADER_BYTES.spoil : 0);
  if (end > patch.length) return patch.length;
  likeness.tendedOn = view.getInt32(0);
  likeness.queenCells = Array.from({ length: cells }, (_, i) => {
    const at = HEADER_BYTES.fixed + i * HEADER_BYTES.queenCell;
    return {
      cell: view.getUint16(at) % cellsIn(likeness.depth),
      laidOn: view.getInt32(at + 2),
      purpose: 'swarm' as const,
      opened: (patch[at + 6]! & OPENED) !== 0,
      ...(patch[at + 6]! & NEVER_USED ? { empty: true as const } : {}),
    };
  });
  const [webbing = 0, slime = 0] = spoiled ? [0, 8].map((at) => asShare(view.getFloat64(spoilAt + at))) : [];
  likeness.spoil = { webbing, slime, moths: false, grubs: false, soiled: false, sealed: false };
  return end;
}

/** A patch may come from a damaged save, so any bytes give some comb, and none writes outside it. */
export function applyPatch(likeness: Frame, patch: Uint8Array): void {
  const size = cellsIn(likeness.depth);
  slots.fill(0);
  for (let at = readHeader(likeness, patch), cell = 0, turn = 0; at + 1 < patch.length && cell < size;) {
    const skipped = patch[at++]!;
    cell += skipped;
    if (skipped === FAR) continue;
    const run = patch[at++]!;
    const slot = (run & NEW) === NEW ? turn++ % NEW : run & NEW;
    if ((run & NEW) === NEW) slots[slot] = (patch[at++] ?? 0) | ((patch[at++] ?? 0) << 8);
    for (const end = Math.min(size, cell + (run >> 4) + 1); cell < end; cell++) showCell(likeness, cell, slots[slot]!);
  }
}
