import { COLUMNS, ROWS, type Depth } from '#shared/domain/comb.ts';
import { speckle } from '../numbers.ts';
import { cellAt } from './cells.ts';

const PATTERNS = 8;

function patternOf(pattern: number): number[] {
  const cells: number[] = [];
  for (const corner of [0, 1]) {
    const inset = 8 + 4 * speckle(pattern, corner);
    const middle = corner === 0 ? inset : COLUMNS - 1 - inset;
    const halfWidth = 5 + 3 * speckle(pattern, corner + 2);
    const height = 5 + 2 * speckle(pattern, corner + 4);
    for (const side of [0, 1] as const) {
      for (let up = 0; up < height; up++) {
        const half =
          halfWidth * Math.sqrt(1 - (up * up) / (height * height)) + speckle(pattern, 9 + up + 9 * side) - 0.5;
        for (let column = Math.ceil(middle - half); column <= middle + half; column++) {
          cells.push(cellAt(side, column, ROWS.deep - 2 - up));
        }
      }
    }
  }
  return cells;
}

const PATCHES = Array.from({ length: PATTERNS }, (_, pattern) => patternOf(pattern));

/** The cells that bees draw drone-sized: the lower corners of a deep frame, in a shape that goes with its id. */
export function dronePatches(id: string, depth: Depth): readonly number[] {
  if (depth === 'super') return [];
  let pattern = 0;
  for (let i = 0; i < id.length; i++) pattern = (pattern * 3 + id.charCodeAt(i)) % PATTERNS;
  return PATCHES[pattern]!;
}
