import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { print } from '../rooms/hangings.ts';
import { board, piece } from '../rooms/joinery.ts';

/** Brown paper and string. */
export function parcel(s: Img, x: number, floor: number, w: number, h: number, step = 3): void {
  const top = floor - h;
  s.form(box(x, top, w, h), 'soil', step, { edge: 1, band: 1, drop: 2 })
    .rect(x, top, w, 5, 'soil', step + 1)
    .rect(x + Math.floor(w * 0.3), top, 1, h, 'wax', 7)
    .rect(x, top + 2, w, 1, 'wax', 7)
    .rect(x + w - 8, top + 7, 6, 4, 'white', 5)
    .rect(x + w - 4, top + 7, 2, 2, 'barn', 4);
}

export const parcels = (): Img =>
  piece(32, 50, (s) => {
    parcel(s, 2, 48, 28, 21);
    parcel(s, 6, 31, 22, 16, 4);
    parcel(s, 5, 18, 15, 13);
  });

export const hamper = (): Img =>
  piece(64, 54, (s) => {
    for (const x of [11, 53]) s.form(oval(x, 49, 3.6), 'stone', 2, { band: 1 });
    s.form(box(4, 14, 56, 14), 'wood', 1, { band: 0 });
    parcel(s, 8, 28, 19, 22, 4);
    parcel(s, 36, 28, 20, 18);
    for (const x of [20, 29])
      s.form(poly(x, 19, x + 12, 16, x + 14, 28, x + 2, 28), 'white', 5, { edge: 2, band: 0 }).rect(
        x + 8,
        19,
        2,
        2,
        'water',
        3,
      );
    s.form(poly(4, 27, 60, 27, 57, 46, 7, 46), 'wax', 5, { band: 3 });
    board(s, [3, 26, 58, 3], 'wood', 3, 1);
    print(s, 'RURAL ROUTE', 32, 35, 'water', 2);
  });

export const mailbags = (): Img =>
  piece(34, 38, (s) => {
    s.form(
      union(blob(8, 9, 25, 9, 33, 24, 32, 38, 2, 38, 1, 24), poly(10, 2, 17, 5, 24, 2, 20, 12, 13, 12)),
      'snow',
      2,
      { band: 4 },
    ).rect(12, 9, 10, 2, 'wood', 2);
    print(s, 'MAIL', 16, 19, 'water', 1);
  });

export const BEE_FRAMES = 12;

/** A screened package on a cart, with two stragglers that have followed it from the train. */
export function liveBees(frame: number): Img {
  const still = piece(64, 72, (s) => {
    for (const x of [11, 53]) s.form(oval(x, 66, 4.4), 'stone', 1, { band: 1 }).fill(oval(x, 66, 1.6), 'barn', 4);
    board(s, [2, 52, 60, 9], 'leaf', 3);
    board(s, [2, 61, 60, 3], 'leaf', 2);
    board(s, [8, 29, 48, 27], 'wood', 4, 2);
    s.rect(11, 32, 42, 13, 'stone', (x, y) => 1 + ((x + y) & 1)).fill(
      oval(32, 32, 17, 12),
      'honey',
      (x, y) => [0, 1, 3, 4][Math.floor(hash(x, y, hash(x, y, 20) < 0.3 ? frame : 0) * 4)]!,
    );
    board(s, [8, 19, 48, 10], 'wood', 5).fill(oval(32, 23, 6, 2.4), 'stone', 4);
    board(s, [8, 29, 48, 3], 'wood', 4);
    s.form(box(12, 46, 40, 9), 'barn', 4, { band: 0, rim: 0 });
    print(s, 'LIVE BEES', 32, 48, 'wax', 7);
  });
  for (const side of [-1, 1]) {
    const turn = (frame / BEE_FRAMES) * 2 * Math.PI * side + side + 1;
    still.grid(
      Math.round(30 + Math.cos(turn) * 20),
      Math.round(8 + Math.sin(turn * 2) * 3 + side * 3),
      '.ww. kyky kyky',
      key({ honey: 'k...y', water: '....w' }),
    );
  }
  return still;
}

export const letterBox = (): Img =>
  piece(32, 52, (s) => {
    for (const x of [4, 25]) s.rect(x, 42, 3, 9, 'water', 1);
    s.form(union(box(4, 14, 24, 31), oval(16, 14, 12, 10)), 'water', 2, { band: 3 })
      .form(box(8, 13, 16, 7), 'water', 3, { edge: 1, band: 1 })
      .form(limb(0.6, 13, 16, 19, 16), 'stone', 5, { band: 0 });
    s.rect(8, 26, 16, 12, 'white', 5).line('barn', 4, 8, 26, 15, 32, 16, 32, 23, 26);
  });
