import { chair } from '../farmhouse/table.ts';
import { Img } from '../paint/img.ts';
import { box } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { board, legs, piece, type Rect } from '../rooms/joinery.ts';
import { place, REGULARS, sitter } from '../rooms/sitters.ts';

type Patch = readonly [ramp: string, step: number];
type Pattern = (x: number, y: number) => Patch;

const MUSLIN: Patch = ['wax', 6];
const PRINTS: readonly Patch[] = [
  ['barn', 4],
  ['water', 3],
  ['honey', 4],
  ['leaf', 3],
  ['bloom', 2],
];

/** Rings of diamonds round one centre. */
export const sunshine: Pattern = (x, y) => {
  const ring = Math.abs(Math.floor(x / 4) - 5) + Math.abs(Math.floor(y / 4) - 5);
  return ring & 1 ? MUSLIN : PRINTS[(ring >> 1) % PRINTS.length]!;
};

const pinwheels: Pattern = (x, y) => {
  const [u, v] = [(x % 14) - 6.5, (y % 14) - 6.5];
  const isVane = Math.abs(u) > Math.abs(v) === u * v > 0;
  return isVane ? PRINTS[(Math.floor(x / 14) + Math.floor(y / 14) * 2) % PRINTS.length]! : MUSLIN;
};

const honeycomb: Pattern = (x, y) => {
  const row = Math.floor(y / 7);
  if (isSoft()) return y % 7 === 0 ? MUSLIN : ['honey', 3 + (row % 3)];
  const along = x + (row & 1) * 4;
  const isSeam =
    along % 8 === 0 || y % 7 === 0 || ((y % 7 === 1 || y % 7 === 6) && (along % 8 === 1 || along % 8 === 7));
  return isSeam ? MUSLIN : ['honey', 3 + (((along >> 3) + (row & 1) * 2) % 3)];
};

export function quilt(s: Img, [x, y, w, h]: Rect, binding: Patch, pattern: Pattern): void {
  s.form(box(x - 2, y - 2, w + 4, h + 4), ...binding, { band: 1, edge: 1, drop: 3 });
  s.each(box(x, y, w, h), (i, j) => s.px(i, j, ...pattern(i - x, j - y)));
}

export const quiltRack = (): Img =>
  piece(64, 48, (s) => {
    legs(s, [4, 57], 3, 44);
    board(s, [2, 5, 60, 3], 'wood', 4);
    quilt(s, [11, 6, 42, 28], ['water', 2], pinwheels);
  });

export const quilter = (frame: number): Img =>
  place(new Img(48, 64).anchor(24, 64).stamp(chair(false), 8, 20), sitter(REGULARS.quilter, 'e', frame), 25, 46);

export const quiltingFrame = (): Img =>
  piece(96, 70, (s) => {
    legs(s, [6, 87], 46, 23);
    board(s, [8, 61, 80, 2], 'wood', 2);
    for (const x of [5, 87]) board(s, [x, 4, 4, 48], 'wood', 4);
    quilt(s, [12, 10, 72, 36], ['teal', 2], honeycomb);
    for (const y of [6, 47]) board(s, [1, y, 94, 4], 'wood', 4, 1);
    // The last corner is still bare batting, with the shears left on it.
    s.rect(64, 31, 20, 15, 'white', (x, y) => 5 - Number((x + y) % 6 === 0))
      .line('stone', 2, 68, 35, 77, 41)
      .line('stone', 2, 68, 41, 77, 35)
      .rect(77, 33, 3, 3, 'barn', 4)
      .rect(77, 41, 3, 3, 'barn', 4);
  });
