import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, smooth, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { books, jar, pile, TROPHY } from '../rooms/clutter.ts';
import { board, cabinet, doors, drawer, legs, piece } from '../rooms/joinery.ts';

export const bookshelf = (): Img =>
  piece(64, 102, (s) => {
    board(s, [4, 18, 56, 83], 'wood', 2);
    s.rect(7, 24, 50, 54, 'wood', (_, y) => ((y - 24) % 18 < 4 ? 0 : 1));
    board(s, [2, 12, 60, 7], 'wood', 4);
    board(s, [2, 19, 60, 3], 'wood', 3, 1);
    books(s, 8, 40, 48, 1);
    books(s, 8, 58, 28, 4);
    pile(s, 41, 58, 3);
    books(s, 19, 76, 37, 6);
    jar(s, 9, 76, 3);
    for (const y of [40, 58, 76]) board(s, [7, y, 50, 2], 'wood', 4);
    doors(s, [7, 81, 50, 16], 'wood', 3);
    s.grid(10, 5, TROPHY, key({ honey: 'k..ayYL' }));
    pile(s, 24, 17, 2);
    s.form(box(45, 9, 10, 8), 'white', 4);
    for (const [x, y] of [
      [46, 7],
      [51, 5],
      [55, 8],
      [58, 13],
      [59, 19],
      [57, 24],
      [59, 29],
      [58, 35],
    ] as const) {
      s.form(oval(x, y, 2.6, 2.2), 'leaf', 4, { band: 1, edge: 1 });
    }
  });

export const desk = (): Img =>
  piece(64, 62, (s) => {
    s.rect(5, 36, 36, 16, 'wood', 0);
    legs(s, [3], 36, 25);
    cabinet(s, [40, 36, 22, 25], 1, 'wood', 3);
    for (const y of [39, 46, 53]) drawer(s, [43, y, 16, 5], 'wood', 3);
    board(s, [1, 16, 62, 18], 'wood', 4);
    board(s, [1, 34, 62, 3], 'wood', 2);
    // The hive ledger lies open on the blotter.
    s.rect(17, 19, 28, 13, 'teal', 1)
      .rect(20, 20, 22, 10, 'wax', (x, y) =>
        x === 31 ? 3 : y & 1 && y < 28 && (x - 20) % 11 > 1 && (x - 20) % 11 < 9 ? 4 : 7,
      )
      .line('barn', 4, 31, 28, 32, 33)
      .line('honey', 2, 8, 10, 8, 23)
      .form(oval(9, 24, 5, 2), 'honey', 4, { band: 1, edge: 1 })
      .form(blob(1, 14, 2, 6, 9, 5, 17, 6, 18, 14), 'leaf', 3)
      .rect(4, 13, 12, 1, 'honey', 6);
    for (const [x, y] of [
      [49, 23],
      [47, 20],
    ] as const)
      s.form(box(x, y, 12, 9), 'white', 5, { band: 1, edge: 2 });
    jar(s, 50, 26, 4);
    legs(s, [14, 29], 49, 12);
    s.rect(17, 56, 12, 1, 'wood', 3).form(oval(23, 47, 11, 4.6), 'barn', 3, { edge: 1 });
  });

export const armchair = (): Img =>
  piece(42, 54, (s) => {
    legs(s, [6, 33], 46, 6, 2);
    s.form(blob(5, 36, 4, 8, 10, 2, 21, 1, 32, 2, 38, 8, 37, 36), 'barn', 3, { band: 3 });
    for (const [x, y] of [
      [12, 14],
      [21, 17],
      [16, 21],
      [26, 21],
    ] as const)
      s.px(x, y, 'barn', 1).px(x, y + 1, 'barn', 4);
    s.form(box(6, 38, 30, 10), 'barn', 2, { band: 1, texture: (x, y) => -Number(y > 43 && x % 3 === 0) })
      .form(blob(9, 28, 21, 27, 33, 28, 34, 41, 21, 42, 8, 41), 'barn', 4, { edge: 1, band: 3 })
      .form(blob(12, 20, 18, 21, 24, 19, 23, 26, 25, 32, 18, 31, 11, 33, 13, 26), 'honey', 5, { edge: 2 });
    for (const x of [6, 36])
      s.form(limb(3.6, x, 25, x, 36), 'barn', 4, { edge: 1 }).form(
        union(oval(x, 37, 4), box(x - 2, 38, 5, 9)),
        'barn',
        3,
        { edge: 1, band: 1 },
      );
    // A crocheted afghan, thrown over the back.
    s.each(poly(22, 1, 34, 3, 36, 19, 24, 17), (x, y) => {
      const row = Math.floor((y + Math.abs((x % 4) - 2)) / 2) % 4;
      s.px(x, y, ['wax', 'teal', 'wax', 'honey'][row]!, [6, 2, 5, 3][row]!);
    });
  });

export const lamp = (): Img =>
  piece(32, 68, (s) => {
    s.form(limb(1.2, 8, 64, 16, 58, 24, 64), 'wood', 2, { band: 1 });
    legs(s, [15], 46, 18, 2);
    s.form(oval(16, 45, 12, 6), 'wood', 3).fill(oval(16, 44, 8.5, 4), 'white', (x, y) => 5 - ((x + y) & 1));
    s.form(union(oval(16, 38, 5, 6), box(15, 26, 2, 8)), 'water', 3, { edge: 1 });
    turned(s, union(poly(10, 12, 22, 12, 27, 27, 5, 27), oval(16, 27, 11, 2)), 'honey', 5).fill(
      oval(16, 12, 6, 1.6),
      'wax',
      7,
    );
    hoop(s, 5, 27, 22, 'honey', 3);
  });

export const fern = (): Img =>
  piece(40, 50, (s) => {
    turned(s, union(poly(11, 33, 29, 33, 26, 46, 14, 46), box(10, 32, 20, 4)), 'skinFair', 2);
    const fronds = [
      [-9, 4, 2],
      [8, 3, 2],
      [0, 2, 3],
      [-16, 14, 3],
      [16, 13, 3],
      [-6, 12, 4],
      [7, 14, 4],
      [-15, 31, 4],
      [15, 32, 3],
      [-2, 27, 4],
    ] as const;
    for (const [reach, tip, step] of fronds) {
      const rib = smooth([20, 32, 20 + reach * 0.4, Math.min(tip, 18), 20 + reach, tip + 3], false);
      s.form(limb(2.2, ...rib), 'leaf', step, { band: 1, edge: 1, texture: (x, y) => -Number((x + y) % 3 === 0) }).line(
        'leaf',
        step + 1,
        ...rib,
      );
    }
  });

const MEDALS = ['honey', 'water', 'barn', 'honey', 'white', 'honey', 'bloom'] as const;

export const displayCabinet = (): Img =>
  piece(64, 62, (s) => {
    cabinet(s, [4, 14, 56, 47], 7, 'wood', 3);
    s.rect(8, 17, 48, 30, 'leaf', (_, y) => Number((y - 17) % 10 > 0));
    for (let row = 0; row < 3; row++) {
      s.rect(8, 26 + row * 10, 48, 1, 'wood', 4);
      for (let i = 0; i < 6; i++)
        s.form(oval(12 + i * 8, 22 + row * 10, 2.4), MEDALS[(i + row * 3) % MEDALS.length]!, 4, { band: 1, rim: 0 });
    }
    s.each(box(8, 17, 48, 30), (x, y) => (x + y) % 26 < 3 && s.rampAt(x, y) === 'leaf' && s.px(x, y, 'teal', 2));
    board(s, [31, 17, 2, 30], 'wood', 4);
    drawer(s, [9, 50, 46, 6], 'wood', 3);
    jar(s, 46, 11, 4);
  });
