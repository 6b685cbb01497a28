import { Img, key } from '../paint/img.ts';
import { blob, box, oval, poly, union, where } from '../paint/shapes.ts';
import { curve, turned } from '../paint/turned.ts';
import { mug, oilLamp } from '../rooms/clutter.ts';
import { board, legs, piece } from '../rooms/joinery.ts';

export const table = (): Img =>
  piece(96, 76, (s) => {
    legs(s, [7, 10, 83, 86], 56, 18, 2);
    const cloth = where(
      box(2, 12, 92, 52),
      (x, y) => y < 60 + Math.sin(x / 3) * 1.2 + Number(x < 8 || x > 87) * 2 && (y > 13 || (x > 3 && x < 92)),
    );
    s.each(cloth, (x, y) => {
      const threads = Number((x - 2) % 8 < 4) + Number(y % 8 < 4);
      const hangs = y > 49 ? 1 + Number(y > 53 && Math.cos(x / 3) > 0.8) : 0;
      if (threads === 0) s.px(x, y, 'wax', 7 - hangs * 2);
      else if (threads === 1) s.px(x, y, 'skinFair', 3 - hangs);
      else s.px(x, y, 'barn', 4 - hangs);
    });
    s.shade(oval(20, 25, 7, 3));
    oilLamp(s, 13, 26);
    // Newspaper, spread to catch the drips.
    s.form(poly(44, 25, 84, 24, 85, 45, 43, 46), 'white', 4, {
      band: 1,
      edge: 2,
      texture: (x, y) => (y > 31 && y < 44 && y % 2 === 0 && (x - 43) % 10 > 2 ? -1 : 0),
    })
      .rect(48, 27, 22, 3, 'white', (x) => (x % 5 === 4 ? 4 : 1))
      .rect(74, 27, 8, 8, 'white', 2)
      .form(oval(19, 39, 11, 6), 'white', 5, { band: 1, edge: 2, drop: 2 })
      .form(blob(10, 41, 11, 32, 19, 30, 27, 32, 28, 41), 'honey', 3, { edge: 1 })
      .grid(13, 33, '..a...a...a .a...a...a. a...a...a..', key({ wax: '......a' }));
    mug(s, 33, 45, 'teal');
  });

export const chair = (flip: boolean): Img =>
  piece(32, 44, (s) => {
    const back = flip ? 23 : 6;
    legs(s, [8, 21], 28, 9, 2);
    legs(s, [6, 23], 32, 11);
    s.rect(9, 38, 14, 1, 'wood', 2);
    board(s, [6, 22, 20, 11], 'wood', 4);
    s.form(blob(8, 21, 16, 20, 25, 21, 25, 31, 16, 31, 8, 31), 'honey', 4, { edge: 1 }).px(16, 25, 'honey', 2);
    legs(s, [back + (flip ? -3 : 3)], 2, 21, 2);
    for (const y of [4, 10, 16]) s.line('wood', 4, back + (flip ? -1 : 3), y, back + 1, y + 6);
    legs(s, [back], 9, 23);
  });

/** Stands on the table, so its anchor is on the floor well below it. */
export function kitchenFrames(): Img {
  const s = new Img(52, 78).anchor(26, 78);
  s.fill(oval(26, 28, 22, 7), 'stone', 5).fill(oval(26, 28, 20, 5.5), 'stone', 1);
  for (const [x, y] of [
    [8, 2],
    [14, 9],
    [9, 16],
  ] as const) {
    s.form(box(x, y, 30, 31 - y), 'wood', 4, { band: 1, edge: 1 })
      .rect(
        x + 2,
        y + 2,
        26,
        30 - y,
        'honey',
        (i, j) =>
          (j - y > 7 + Math.sin(i / 2) * 1.5 ? 4 : 6) +
          ((i + (j & 2)) % 4 === 0 && j & 1 ? -1 : Number(j % 2 === 0 && (i + (j & 2)) % 4 === 1)),
      )
      .form(box(x - 2, y, 34, 2), 'wood', 4, { band: 0, edge: 1 });
  }
  const wall = where(
    union(poly(4, 28, 48, 28, 45, 41, 7, 41), oval(26, 41, 19, 5)),
    (x, y) => y > 27 && !oval(26, 27, 21, 6)(x, y),
  );
  turned(s, wall, 'stone', 4);
  curve(s, 'white', 5, 4, 28, 10, 33, 26, 34, 42, 33, 47, 28);
  curve(s, 'stone', 3, 6, 36, 12, 40, 26, 41, 40, 40, 45, 36);
  return s.grid(29, 32, 'aAAab .aAb. ..Ab. ..Ab. ..bb.', key({ honey: '...baA' })).outline(0);
}
