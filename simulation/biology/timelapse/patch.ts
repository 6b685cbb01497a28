// A patch sets some of a frame's cells to how they once looked. After a header of what is not in the cells come runs of
// like cells, each of two bytes or a few more:
//
//   the cells skipped since the last run   a byte, after a 255 for every 255 cells
//   its length less one, and a slot        four bits each
//   the look, if the slot is NEW           two bytes, which then take the next of the slots in turn
import type { Side } from '#shared/domain/comb.ts';
import { cellsIn, sideOf } from '../comb/cells.ts';
import type { Frame } from '../comb/frame.ts';
import { showCell, visibleCell } from './visible.ts';

const NEW = 15;
const LONGEST_RUN = 16;
const FAR = 255;
const SPOILED = 0x80;
const HEADER_BYTES = { fixed: 5, queenCell: 7, spoil: 16 };
const [OPENED, NEVER_USED] = [1, 2];

const out = new Uint8Array(4 * cellsIn('deep') + 1024);
const outView = new DataView(out.buffer);
const slots = new Int32Array(NEW);
/** The cells to be written, in order, each above the sixteen bits of its look. */
const listed = new Int32Array(cellsIn('deep'));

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
  for (let i = 0, next = 0, turn = 0; i < count;) {
    const first = listed[i]!;
    let length = 1;
    while (length < LONGEST_RUN && i + length < count && listed[i + length] === first + (length << 16)) length++;
    const look = first & 0xffff;
    let skipped = (first >> 16) - next;
    for (; skipped >= FAR; skipped -= FAR) out[at++] = FAR;
    out[at++] = skipped;
    let slot = 0;
    while (slot < NEW && slots[slot] !== look) slot++;
    out[at++] = ((length - 1) << 4) | slot;
    if (slot === NEW) {
      out[at++] = look;
      out[at++] = look >> 8;
      slots[turn++ % NEW] = look;
    }
    next = (first >> 16) + length;
    i += length;
  }
  return out.subarray(0, at);
}

const foursOf = ({ cells }: Frame): Int32Array => new Int32Array(cells.buffer, cells.byteOffset, cells.length >> 2);

/** The patch that makes `after` look like `before` again. It is lent until the next is made. */
export function patchBack(before: Frame, after: Frame): Uint8Array {
  const was = foursOf(before);
  const now = foursOf(after);
  const plane = was.length >> 2;
  // Mites show only on a larva, and a dying pupa only in its last days, so these may change with no change of bytes.
  const ageing = before.tendedOn !== after.tendedOn && before.mites > 0;
  const everyCell = (before.taint?.remains ?? false) !== (after.taint?.remains ?? false) ? -1 : 0;
  let count = 0;
  for (let four = 0; four < plane; four++) {
    const state = was[four]!;
    const marks = was[2 * plane + four]!;
    const loads = was[3 * plane + four]!;
    let differing =
      everyCell |
      (state ^ now[four]!) |
      (was[plane + four]! ^ now[plane + four]!) |
      (marks ^ now[2 * plane + four]!) |
      (loads ^ now[3 * plane + four]!);
    if (ageing)
      differing |= Math.imul((state >>> 3) & 0x01010101, 255) & ((loads & ~0x01010101) | (marks & 0x02020202));
    // The first of four cells is the low byte, on every processor that the game runs on.
    for (let cell = four << 2; differing !== 0; cell++, differing >>>= 8) {
      if ((differing & 255) === 0) continue;
      const look = visibleCell(before, cell);
      if (look !== visibleCell(after, cell)) listed[count++] = (cell << 16) | look;
    }
  }
  return patchOf(before, count);
}

/** The patch that makes one side of a blank likeness look like this frame's. It is lent until the next is made. */
export function patchOfSide(frame: Frame, side: Side): Uint8Array {
  let count = 0;
  for (let cell = 0, size = cellsIn(frame.depth); cell < size; cell++) {
    const look = sideOf(cell) === side ? visibleCell(frame, cell) : 0;
    if (look !== 0) listed[count++] = (cell << 16) | look;
  }
  return patchOf(frame, count);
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
