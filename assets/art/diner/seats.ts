import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { note, print } from '../rooms/hangings.ts';
import { board, piece } from '../rooms/joinery.ts';
import { place, REGULARS, sitter } from '../rooms/sitters.ts';
import { breakfast, chrome, coffee, condiments, dish, pancakes, pie } from './chrome.ts';

export const stool = (): Img =>
  piece(32, 66, (s) => {
    s.form(oval(16, 55, 8, 3.4), 'white', 3, { band: 1 });
    turned(s, box(14, 40, 5, 15), 'white', 3);
    turned(s, union(box(6, 35, 20, 4), oval(16, 39, 10, 4.4)), 'white', 3);
    s.form(oval(16, 34, 10, 5.4), 'barn', 4, { edge: 1 }).rect(11, 31, 5, 1, 'wax', 6);
    hoop(s, 10, 48, 12, 'white', 4);
  });

export const trucker = (frame: number): Img => place(stool(), sitter(REGULARS.trucker, 'n', frame), 16, 35);

/** Two seats face each other across a table, which `lay` lays. */
const booth = (lay: (s: Img) => unknown): Img =>
  piece(96, 84, (s) => {
    for (const [back, seat] of [
      [2, 9],
      [85, 66],
    ] as const) {
      s.form(box(seat, 68, 21, 14), 'barn', 2, { band: 1, texture: (x) => -Number(x % 5 === 0) });
      s.form(union(box(seat + 1, 34, 19, 34), limb(3, seat + 3, 67, seat + 18, 67)), 'barn', 4, {
        edge: 1,
        texture: (_, y) => -Number(y % 9 === 6),
      });
      s.form(union(box(back, 20, 9, 62), oval(back + 4.5, 20, 4.5)), 'barn', 3, { edge: 0, drop: 2 })
        .form(limb(3.4, back + 4.5, 20, back + 4.5, 52), 'barn', 4, { band: 1 })
        .rect(back + 3, 21, 1, 22, 'barn', 5);
      chrome(s, [Math.min(back, seat), 78, 28, 4]);
    }
    s.form(oval(48, 78, 9, 3), 'white', 3, { band: 1 });
    turned(s, box(45, 62, 6, 16), 'white', 2);
    s.form(box(32, 24, 32, 37), 'wax', 7, { edge: 2, band: 0 });
    chrome(s, [31, 60, 34, 5]);
    lay(s);
  });

export const emptyBooth = (): Img =>
  booth((s) => {
    for (const x of [35, 53]) s.form(box(x, 48, 8, 9), 'teal', 3, { band: 1 }).rect(x + 3, 49, 1, 7, 'white', 5);
  });

export const leftBooth = (): Img =>
  booth((s) => {
    condiments(s, 40, 33);
    dish(s, 43, 44).grid(39, 42, 'a..b.. ..a... .b..a.', key({ wax: '...ab' }));
    coffee(s, 54, 48);
    s.form(box(44, 53, 10, 5), 'leaf', 4, { band: 1, edge: 2 }).rect(48, 54, 2, 2, 'leaf', 6);
  });

export function coffeeClub(frame: number): Img {
  const laid = booth((s) => {
    condiments(s, 40, 33);
    breakfast(s, 42, 54);
    pancakes(s, 54, 44);
    coffee(s, 34, 44);
    coffee(s, 54, 59);
  });
  place(laid, sitter(REGULARS.farmer, 'e', frame), 19, 62);
  return place(laid, sitter(REGULARS.widow, 'e', (frame + 6) % 12), 77, 62, true);
}

export function reader(frame: number): Img {
  const laid = booth((s) => {
    condiments(s, 40, 33);
    note(s, [46, 43, 15, 14], 'white', 4);
    coffee(s, 35, 50);
  });
  return place(laid, sitter(REGULARS.teacher, 'e', frame), 77, 62, true);
}

export const twoTop = (): Img =>
  piece(96, 52, (s) => {
    for (const [x, back] of [
      [17, 8],
      [79, 88],
    ] as const) {
      s.form(
        union(limb(1, x - 7, 36, x - 8, 49), limb(1, x + 7, 36, x + 8, 49), limb(1, back, 14, back, 36)),
        'white',
        3,
        { band: 1 },
      );
      s.form(oval(x, 34, 9, 5.4), 'barn', 4, { edge: 1 }).form(limb(2.4, back, 13, back, 23), 'barn', 4, { band: 1 });
    }
    s.form(oval(48, 47, 9, 3), 'white', 3, { band: 1 });
    turned(s, box(45, 30, 6, 17), 'white', 2)
      .form(oval(48, 23, 21, 12), 'white', 2, { edge: 0 })
      .fill(oval(48, 20, 21, 11), 'wax', 7);
    condiments(s, 40, 18);
    pie(s, 43, 24, 'barn', 3);
    coffee(s, 56, 26);
  });

export const specials = (): Img =>
  piece(32, 48, (s) => {
    for (const x of [2, 27]) board(s, [x, 8, 3, 39], 'wood', 3);
    board(s, [2, 6, 28, 34], 'wood', 4).rect(4, 8, 24, 30, 'leaf', 0);
    print(print(s, 'TODAY', 16, 11, 'honey', 5), 'PIE', 16, 19, 'white', 4);
    print(s, 'AGAIN', 16, 27, 'bloom', 4);
  });

const TUBES = [
  ['honey', 5],
  ['autumn', 4],
  ['bloom', 3],
  ['teal', 4],
] as const;

export const jukebox = (frame: number): Img =>
  piece(64, 80, (s) => {
    const arch = (r: number) => union(oval(32, 32, r), box(32 - r, 32, r * 2, 43));
    s.form(union(arch(27), box(3, 72, 58, 7)), 'wood', 2);
    s.each(arch(24), (x, y) => {
      const [ramp, step] = TUBES[(Math.floor((y + Math.abs(x - 32)) / 14) + frame) % 4]!;
      s.px(x, y, ramp, step - Number(!arch(22)(x, y)));
    });
    s.fill(arch(18), 'wood', 1).fill(
      where(oval(32, 32, 16), (_, y) => y < 36),
      'water',
      5,
    );
    s.fill(oval(32, 30, 10, 4), 'stone', 0)
      .fill(oval(32, 30, 3, 1.4), 'barn', 4)
      .px(25 + frame * 4, 28 + (frame & 1) * 4, 'stone', 4);
    s.rect(17, 38, 30, 6, 'wax', (x, y) => (x % 6 === 4 || y === 41 ? 3 : 7));
    chrome(s, [15, 45, 34, 3]);
    s.fill(blob(19, 50, 45, 50, 45, 66, 32, 75, 19, 66), 'honey', (x, y) =>
      (x + y) % 4 === 0 || (x - y + 80) % 4 === 0 ? 4 : 1,
    );
    for (const x of [7, 49]) for (const y of [40, 70]) chrome(s, [x, y, 8, 5]);
  });

export const gumballs = (): Img =>
  piece(32, 54, (s) => {
    s.form(union(box(15, 30, 3, 18), oval(16.5, 48, 8, 3)), 'stone', 2, { band: 1 }).fill(oval(16, 14, 9), 'water', 5);
    for (let i = 0; i < 12; i++)
      s.form(
        oval(10 + (i % 4) * 4, 12 + (i >> 2) * 3.4 + (i & 1), 1.8),
        ['barn', 'honey', 'leaf', 'bloom', 'water'][i % 5]!,
        3,
        { band: 0 },
      );
    turned(s, union(poly(11, 21, 21, 21, 24, 33, 8, 33), oval(16, 5, 5, 2)), 'barn', 3);
    chrome(s, [13, 25, 6, 6]);
  });
