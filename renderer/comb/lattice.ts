import { CellLook, COLUMNS, ROWS, type CombFace } from '#shared/domain/comb.ts';
import { CELL } from '#shared/domain/combArt.ts';

export interface Point {
  x: number;
  y: number;
}

export const cellCentre = (column: number, row: number): Point => ({
  x: (column + (row & 1 ? 1 : 0.5)) * CELL.width,
  y: (row + 0.5) * CELL.height,
});

export const centreOf = (cell: number): Point => cellCentre(cell % COLUMNS, Math.floor(cell / COLUMNS));

/** The position in a face's arrays of the cell at a point, or null off the comb. */
export function cellAt(face: CombFace, { x, y }: Point): number | null {
  const row = Math.floor(y / CELL.height);
  const column = Math.floor(x / CELL.width - (row & 1 ? 0.5 : 0));
  return row < 0 || row >= ROWS[face.depth] || column < 0 || column >= COLUMNS ? null : row * COLUMNS + column;
}

const BROOD = new Set<number>([
  CellLook.egg,
  CellLook.larva,
  CellLook.mite,
  CellLook.cappedBrood,
  CellLook.cappedDrone,
  CellLook.sunkenCap,
  CellLook.vacated,
  CellLook.meltedLarva,
  CellLook.scale,
  CellLook.twistedLarva,
  CellLook.sacLarva,
  CellLook.mummy,
  CellLook.chewedCap,
  CellLook.frass,
  CellLook.baldBrood,
]);

export const isBrood = (look: number): boolean => BROOD.has(look);

/** A value for each cell, averaged with its neighbours out to about `reach` cells. */
export function blurCells(values: ArrayLike<number>, reach: number): Float32Array {
  const rows = values.length / COLUMNS;
  const pass = (from: ArrayLike<number>, stride: number, count: number): Float32Array =>
    new Float32Array(from.length).map((_, cell) => {
      const place = Math.floor(cell / stride) % count;
      const first = Math.max(-reach, -place);
      const last = Math.min(reach, count - 1 - place);
      let sum = 0;
      for (let step = first; step <= last; step++) sum += from[cell + step * stride]!;
      return sum / (last - first + 1);
    });
  return pass(pass(values, 1, COLUMNS), COLUMNS, rows);
}

const sameBytes = (a: Uint8Array, b: Uint8Array): boolean => a.length === b.length && a.every((x, i) => x === b[i]);

export const sameFace = (a: CombFace, b: CombFace): boolean =>
  a === b || (sameBytes(a.looks, b.looks) && sameBytes(a.details, b.details) && sameBytes(a.wax, b.wax));
