// What was done to one frame that stayed in the hive.
import { z } from 'zod';
import { CONTENT, DAY_PLANE, PLANES, WORKER_BROOD } from '../comb/cells.ts';
import { frameShape, honeyCells, recount, type Frame, type QueenCell } from '../comb/frame.ts';
import { extract } from '../keeper/honey.ts';
import { isSame } from './colony-edits.ts';
import { bytesSchema } from './record.ts';

const bearingsSchema = frameShape.pick({ tendedOn: true, queenCells: true, spoil: true, taint: true });

export const frameEditSchema = z.object({
  id: z.string(),
  /** Of the cells beforehand, by which a rerun knows that it has the very same frame. */
  checksum: z.int(),
  was: bearingsSchema,
  is: bearingsSchema,
  /** All its honey was taken. */
  emptied: z.boolean(),
  /** A byte for each cell: 0 if it was not touched, and otherwise 1 more than its content beforehand. */
  touched: bytesSchema,
  /** The new bytes of the touched cells, plane by plane. */
  cells: bytesSchema,
});
type FrameEdit = z.infer<typeof frameEditSchema>;

const wordsOf = ({ cells }: Frame): DataView => new DataView(cells.buffer, cells.byteOffset, cells.length);

function checksumOf(frame: Frame): number {
  let hash = 0x811c9dc5;
  const words = wordsOf(frame);
  for (let i = 0, end = words.byteLength; i < end; i += 4) {
    hash = Math.imul(hash ^ words.getInt32(i, true), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash;
}

const bearingsOf = ({ tendedOn, queenCells, spoil, taint }: Frame): FrameEdit['is'] => ({
  tendedOn,
  queenCells,
  taint,
  ...(spoil && { spoil }),
});

/** Null if the two are alike. */
export function frameEdit(before: Frame, after: Frame): FrameEdit | null {
  if (before === after) return null;
  const [old, now] = [before.cells, after.cells];
  const size = old.length / PLANES;
  const touched = new Uint8Array(size);
  const places: number[] = [];
  const [oldFours, nowFours] = [wordsOf(before), wordsOf(after)];
  for (let first = 0; old !== now && first < size; first += 4) {
    let differing = 0;
    for (let i = first; i < old.length; i += size) differing |= oldFours.getInt32(i, true) ^ nowFours.getInt32(i, true);
    for (let cell = first; differing !== 0; cell++, differing >>>= 8) {
      if ((differing & 255) === 0) continue;
      touched[cell] = 1 + (old[cell]! & CONTENT);
      places.push(cell);
    }
  }
  const [was, is] = [bearingsOf(before), bearingsOf(after)];
  if (places.length === 0 && isSame(was, is)) return null;
  const cells = new Uint8Array(PLANES * places.length);
  for (let plane = 0, i = 0; plane < now.length; plane += size)
    for (let nth = 0; nth < places.length; nth++) cells[i++] = now[plane + places[nth]!]!;
  const emptied = honeyCells(before) > 0 && honeyCells(after) === 0;
  const { id } = before;
  return {
    id,
    checksum: checksumOf(before),
    was,
    is,
    emptied,
    touched: touched.subarray(0, places.length && size),
    cells,
  };
}

const living = (cells: readonly QueenCell[]): QueenCell[] => cells.filter(({ opened }) => !opened);

export const cutsCells = ({ was, is }: FrameEdit): boolean =>
  living(is.queenCells).length < living(was.queenCells).length;

/** A cell is edited only if it holds what it held in history, and brood only if it is of the same age. */
function editedCells(frame: Frame, edit: FrameEdit, exactly: boolean): Uint8Array {
  const cells = new Uint8Array(frame.cells);
  const size = cells.length / PLANES;
  const count = edit.cells.length / PLANES;
  for (let cell = 0, i = -1; cell < size; cell++) {
    if (!edit.touched[cell]) continue;
    i++;
    const content = cells[cell]! & CONTENT;
    const fits =
      content === edit.touched[cell]! - 1 &&
      ((edit.cells[i]! & CONTENT) < WORKER_BROOD ||
        ((edit.cells[i]! & CONTENT) === content &&
          edit.cells[DAY_PLANE * count + i] === cells[DAY_PLANE * size + cell]));
    if (exactly || fits)
      for (let plane = 0; plane < PLANES; plane++) cells[plane * size + cell] = edit.cells[plane * count + i]!;
  }
  return cells;
}

function rebasedBearings(now: FrameEdit['is'], { was, is }: FrameEdit): FrameEdit['is'] {
  const hung = is.queenCells.filter(({ cell }) => was.queenCells.every((old) => old.cell !== cell));
  const spoil = isSame(was.spoil, is.spoil) ? now.spoil : is.spoil;
  return {
    tendedOn: now.tendedOn,
    queenCells: [...now.queenCells, ...hung].slice(-12),
    taint: isSame(was.taint, is.taint) ? now.taint : is.taint,
    ...(spoil && { spoil }),
  };
}

export const isAsItWas = (frame: Frame, edit: FrameEdit): boolean =>
  checksumOf(frame) === edit.checksum && isSame(bearingsOf(frame), edit.was);

/** Throws if the edit leaves an impossible cell, as that of a damaged save may. */
export function withFrameEdit(frame: Frame, edit: FrameEdit): Frame {
  const exactly = isAsItWas(frame, edit);
  const { spoil: _replaced, ...bare } = frame;
  const edited = {
    ...bare,
    ...(exactly ? edit.is : rebasedBearings(bearingsOf(frame), edit)),
    cells: edit.emptied && !exactly ? extract(frame).frame.cells : editedCells(frame, edit, exactly),
  };
  const tallies = recount(edited);
  if (!tallies || edited.queenCells.some(({ cell }) => cell >= edited.cells.length / PLANES))
    throw new RangeError('A cell holds something impossible');
  return { ...edited, ...tallies };
}
