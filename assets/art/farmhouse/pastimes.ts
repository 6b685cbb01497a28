import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, smooth, union } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { mug } from '../rooms/clutter.ts';
import { board, legs, piece } from '../rooms/joinery.ts';

export const rocker = (): Img =>
  piece(36, 56, (s) => {
    for (const x of [7, 29])
      s.form(limb(1.3, ...smooth([x, 42, x, 50, x + Math.sign(x - 18) * 2, 53], false)), 'wood', 2, { band: 1 });
    for (let x = 11; x < 26; x += 4) s.rect(x, 8, 2, 24, 'wood', (at) => 4 + x - at);
    legs(s, [6, 27], 5, 44, 4);
    s.form(blob(4, 10, 5, 3, 18, 0, 31, 3, 32, 10, 18, 8), 'wood', 4, { band: 1, drop: 2 });
    board(s, [6, 31, 24, 11], 'wood', 4);
    board(s, [9, 46, 18, 2], 'wood', 3);
    s.form(blob(8, 29, 18, 28, 28, 29, 28, 40, 18, 41, 8, 40), 'water', 3, {
      edge: 1,
      texture: (x, y) => Number(x % 4 === 0 && y % 4 === 0) * 2,
    });
    for (const x of [4, 32]) s.form(limb(1.8, x + Math.sign(18 - x) * 2, 24, x, 35), 'wood', 4, { band: 1, edge: 1 });
  });

/** A game of checkers, left half played. */
export const checkers = (): Img =>
  piece(32, 40, (s) => {
    legs(s, [4, 25], 24, 13);
    board(s, [1, 6, 30, 20], 'wood', 4);
    board(s, [1, 26, 30, 3], 'wood', 2);
    s.form(box(4, 9, 18, 15), 'wood', 1, { edge: 1 }).rect(4, 9, 18, 15, 'wood', (x, y) =>
      (Math.floor((x - 4) / 3) + Math.floor(y / 3)) & 1 ? 3 : 6,
    );
    for (const [x, y] of [
      [4, 9],
      [10, 9],
      [13, 12],
      [10, 15],
    ] as const)
      s.rect(x, y, 3, 2, 'barn', 4).rect(x, y + 2, 3, 1, 'barn', 2);
    for (const [x, y] of [
      [7, 18],
      [16, 21],
      [19, 18],
    ] as const)
      s.rect(x, y, 3, 2, 'stone', 2).rect(x, y + 2, 3, 1, 'stone', 0);
    mug(s, 23, 13, 'teal');
  });

export const sewingMachine = (): Img =>
  piece(32, 50, (s) => {
    s.line('stone', 2, 4, 32, 7, 40, 3, 47)
      .line('stone', 2, 27, 32, 24, 40, 28, 47)
      .line('stone', 2, 6, 34, 25, 44)
      .line('stone', 2, 25, 34, 6, 44);
    s.rect(9, 44, 14, 3, 'stone', (x) => 1 + (x & 1) * 2);
    board(s, [1, 16, 30, 14], 'wood', 4);
    board(s, [1, 30, 30, 3], 'wood', 2);
    s.form(poly(3, 20, 14, 19, 15, 38, 4, 36), 'bloom', 3, {
      band: 1,
      edge: 1,
      texture: (x, y) => Number(x % 3 === 0 && y % 3 === 0) * 2,
    })
      .form(union(limb(2.4, 9, 15, 9, 11, 23, 11, 23, 21), box(16, 22, 11, 3)), 'stone', 1, { band: 1 })
      .rect(8, 17, 1, 5, 'stone', 5)
      .rect(27, 8, 2, 9, 'stone', 4)
      .grid(
        12,
        5,
        '.......rr .......rr .......rr ......... ......... y.yyy.y.. .y...y...',
        key({ barn: '....r', honey: '....y' }),
      );
  });

/** The season's sugar for syrup, and a basket of apples. */
export const stores = (): Img =>
  piece(64, 46, (s) => {
    s.form(
      union(blob(6, 14, 24, 14, 29, 28, 29, 43, 15, 44, 2, 43, 2, 28), poly(9, 5, 15, 8, 22, 5, 18, 16, 12, 16)),
      'white',
      4,
      { band: 4 },
    )
      .rect(11, 13, 9, 2, 'wood', 3)
      .fill(oval(15, 29, 7, 6), 'water', 3)
      .grid(11, 26, '..ww.... .wwww... .wwwwww. ....wwww ....wwww', key({ white: '.....w' }));
    const bushel = union(poly(33, 23, 61, 23, 58, 40, 36, 40), oval(47, 40, 11, 3));
    turned(s, bushel, 'wood', 4).each(bushel, (x, y) => (x % 5 === 0 || y === 35) && s.shift(x, y, -1));
    s.form(oval(47, 23, 14.5, 6), 'wood', 4, { edge: 1, band: 1 }).fill(oval(47, 23, 12, 4), 'wood', 1);
    for (const [x, y] of [
      [43, 18],
      [50, 18],
      [39, 22],
      [55, 22],
      [44, 24],
      [50, 24],
    ] as const) {
      s.form(oval(x, y, 3), 'barn', 4, { edge: 1, band: 1 }).px(x - 1, y - 2, 'honey', 5);
    }
  });
