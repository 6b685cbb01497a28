import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { carton, jar, smoker, tin } from '../rooms/clutter.ts';
import { note, print } from '../rooms/hangings.ts';
import { board, drawer, panel, piece } from '../rooms/joinery.ts';
import { combFrame, shelving } from '../rooms/stores.ts';

function scale(s: Img, x: number): void {
  s.form(union(poly(x + 8, 18, x + 18, 18, x + 23, 39, x + 3, 39), oval(x + 13, 11, 9)), 'barn', 4, {
    edge: 0,
    drop: 2,
  })
    .fill(oval(x + 13, 11, 6.5), 'wax', 7)
    .line('shadow', 1, x + 12, 11, x + 15, 7)
    .form(oval(x + 13, 30, 13, 4.4), 'honey', 4, { edge: 1, band: 1, drop: 2 })
    .form(oval(x + 13, 28, 7, 3), 'wax', 6, { band: 1, texture: (i, j) => -((i + j) & 1) });
}

function till(s: Img, x: number): void {
  s.form(box(x + 5, 7, 18, 8), 'honey', 3, { edge: 0, band: 1 }).rect(x + 7, 9, 14, 4, 'wax', (i) =>
    i % 5 === 0 ? 1 : 7,
  );
  s.form(poly(x + 3, 15, x + 25, 15, x + 28, 33, x, 33), 'honey', 4, {
    edge: 0,
    drop: 2,
    texture: (i, j) => -Number(j < 20 && (i + j) % 3 === 0),
  });
  for (let i = 0; i < 15; i++)
    s.grid(x + 4 + (i % 5) * 4, 21 + Math.floor(i / 5) * 4, 'ww ww kk', key({ wax: '.k.....w' }));
  drawer(s, [x, 34, 28, 5], 'wood', 2);
  s.line('honey', 2, x + 28, 24, x + 31, 24, x + 31, 19);
}

export const counter = (): Img =>
  piece(160, 74, (s) => {
    s.form(box(2, 44, 156, 29), 'leaf', 2, { band: 1 });
    for (let x = 7; x < 150; x += 30) panel(s, [x, 51, 26, 16], 'leaf', 2);
    board(s, [2, 69, 156, 4], 'wood', 2);
    board(s, [1, 44, 158, 3], 'wood', 2, 2);
    board(s, [1, 24, 158, 20], 'wood', 4);
    scale(s, 6);
    till(s, 118);
    jar(s, 39, 36, 4, 'barn');
    jar(s, 47, 38, 4);
    note(s, [70, 31, 16, 10], 'wax', 7);
    s.form(oval(104, 37, 4.4, 3.6), 'stone', 4, { edge: 1, band: 1, drop: 1 }).rect(103, 31, 2, 2, 'stone', 5);
    s.form(box(60, 51, 40, 15), 'wax', 6, { edge: 1, band: 1, drop: 1 });
    print(print(s, 'NO CREDIT', 80, 53, 'barn', 3), 'MOSTLY', 80, 59, 'wood', 2);
  });

const LABELS = ['barn', 'water', 'leaf', 'honey', 'teal'];

export const stock = (): Img =>
  piece(160, 94, (s) => {
    shelving(s, [2, 2, 156, 91], [25, 44, 63]);
    for (const x of [53, 104]) board(s, [x, 9, 3, 56], 'wood', 3);
    for (let i = 0; i < 4; i++) {
      tin(s, 8 + i * 11, 25, 8, 11, LABELS[i >> 1]!);
      carton(s, 59 + i * 11, 25, 9, 12, 'honey', 4);
      jar(s, 110 + i * 11, 25, 4, LABELS[i]);
      carton(s, 8 + i * 11, 44, 9, 10 + (i & 2), i < 2 ? 'leaf' : 'teal', 3);
      tin(s, 110 + i * 11, 44, 8, 9, 'autumn');
      jar(s, 8 + i * 11, 63, 3, 'wood');
    }
    for (const x of [65, 80, 95])
      s.form(oval(x, 38, 6, 5.5), 'wax', 4, { edge: 1, texture: (i, j) => -Number((i + j) % 3 === 0) });
    for (const x of [110, 132]) carton(s, x, 63, 19, 12, 'water', 3);
    for (let i = 0; i < 16; i++) drawer(s, [9 + (i % 8) * 18, 69 + (i >> 3) * 10, 16, 8], 'wax', 5);
    for (const x of [58, 81]) carton(s, x, 63, 21, 13, 'white', 4);
  });

function suit(s: Img, x: number): void {
  s.form(
    union(
      blob(x - 8, 28, x + 8, 28, x + 8, 56, x - 8, 56),
      limb(3.4, x - 4, 52, x - 4, 76),
      limb(3.4, x + 4, 52, x + 4, 76),
    ),
    'white',
    4,
    { edge: 1 },
  );
  for (const side of [-1, 1])
    s.form(limb(2.4, x + side * 8, 33, x + side * 11, 51), 'white', 4, { edge: 1, band: 1 }).form(
      oval(x + side * 11, 55, 2.4, 3.4),
      'wax',
      4,
      { edge: 1, band: 1 },
    );
  s.rect(x, 31, 1, 45, 'white', 2).rect(x + 2, 37, 4, 3, 'honey', 4);
  s.form(box(x - 7, 16, 14, 13), 'stone', 2, { edge: 0, rim: 0, band: 0, texture: (i, j) => (i + j) & 1 });
  s.form(union(oval(x, 15, 11, 3.4), oval(x, 12, 6, 5)), 'wax', 5, { edge: 1, band: 1 });
}

export const suits = (): Img =>
  piece(64, 94, (s) => {
    for (const x of [17, 47]) {
      s.form(union(box(x - 1, 70, 3, 18), oval(x, 89, 10, 3.4)), 'wood', 2, { band: 1 });
      suit(s, x);
    }
    note(s, [51, 58, 7, 9], 'honey', 5);
  });

export const beeShelves = (): Img =>
  piece(64, 94, (s) => {
    shelving(s, [2, 2, 60, 91], [28, 48, 68]);
    for (const x of [9, 26, 43]) smoker(s, x, 28);
    combFrame(s, 6, 34, 'honey', 6);
    for (const x of [38, 44, 50]) s.form(box(x, 35, 3, 9), 'barn', 4, { band: 1 }).rect(x - 1, 44, 5, 4, 'stone', 5);
    for (let x = 7; x < 54; x += 8) jar(s, x, 68, 4, 'water');
    carton(s, 8, 89, 22, 14, 'soil', 4);
    carton(s, 34, 89, 22, 14, 'soil', 4);
  });
