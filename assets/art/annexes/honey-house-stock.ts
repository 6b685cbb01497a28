import { COATS, hiveBox } from '../hives/woodenware.ts';
import { pail } from '../land/goods.ts';
import type { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { jar } from '../rooms/clutter.ts';
import { print } from '../rooms/hangings.ts';
import { board, piece } from '../rooms/joinery.ts';

function crateOfJars(s: Img, x: number, floor: number, step: number, word: string): void {
  s.form(box(x, floor - 21, 29, 10), 'wood', 2, { edge: 0, band: 0 });
  for (const row of [14, 9]) for (let i = 0; i < 3; i++) jar(s, x + 2 + i * 9, floor - row, step);
  board(s, [x, floor - 11, 29, 11], 'wood', 5, 2).rect(x, floor - 1, 29, 1, 'wood', 1);
  print(s, word, x + 15, floor - 8, 'barn', 2);
}

export const jarCrates = (): Img =>
  piece(64, 50, (s) => {
    board(s, [3, 34, 29, 15], 'wood', 4).rect(3, 41, 29, 1, 'wood', 2).rect(13, 37, 9, 2, 'wood', 1);
    crateOfJars(s, 2, 35, 5, 'LIGHT');
    crateOfJars(s, 33, 49, 3, 'DARK');
  });

export const drums = (): Img =>
  piece(64, 54, (s) => {
    for (const [x, top, ramp] of [
      [46, 8, 'water'],
      [19, 13, 'barn'],
    ] as const) {
      const body = union(box(x - 14, top, 28, 34), oval(x, top + 34, 14, 5));
      turned(s.form(body, ramp, 3, { edge: 0, drop: 3 }), body, ramp, 3);
      for (const y of [top + 7, top + 26]) hoop(s, x - 14, y, 28, ramp, 1);
      s.form(oval(x, top, 14, 6), ramp, 4, { band: 1 }).fill(oval(x, top, 11.5, 4), ramp, 3);
      s.form(oval(x + 5, top, 2.4, 1.6), 'stone', 5, { band: 1 }).form(box(x - 11, top + 16, 22, 9), 'wax', 6, {
        band: 2,
      });
      print(s, 'HONEY', x, top + 18, 'wood', 1);
    }
  });

export const handTruck = (): Img =>
  piece(44, 58, (s) => {
    s.form(limb(1.3, 11, 50, 11, 7, 15, 3, 29, 3, 33, 7, 33, 50), 'barn', 4, { band: 1 }).form(
      box(11, 12, 22, 2),
      'barn',
      3,
    );
    for (const x of [2, 38]) s.form(limb(2.4, x + 2, 45, x + 2, 54), 'stone', 1, { band: 1 });
    s.form(box(6, 22, 32, 10), ...COATS.yellow, { band: 0 }).rect(8, 24, 28, 7, 'wood', (x) => [1, 5, 4][x % 3]!);
    s.stamp(hiveBox(10, COATS.white), 5, 41)
      .stamp(hiveBox(10, COATS.yellow), 5, 31)
      .form(box(8, 52, 28, 3), 'stone', 4, { band: 1 });
  });

/** Honey dripping through cheesecloth, and the mop for what misses. */
export const strainer = (): Img =>
  piece(64, 56, (s) => {
    for (const side of [-1, 1]) s.form(limb(1.4, 21 + side * 11, 10, 21 + side * 17, 53), 'wood', 3, { band: 1 });
    s.form(poly(9, 11, 33, 11, 27, 25, 21, 30, 15, 25), 'wax', 6, { edge: 3, texture: (_, y) => -Number(y > 20) * 2 });
    s.form(oval(21, 10, 14, 5), 'wood', 5, { band: 1 }).form(oval(21, 10, 11, 3), 'honey', 4, { band: 0 });
    s.stamp(pail('white'), 12, 38)
      .fill(oval(21, 42, 5.4, 1.8), 'honey', 4)
      .rect(20, 30, 2, 12, 'honey', 5);
    s.form(limb(1, 58, 4, 52, 42), 'wood', 5, { band: 0 }).stamp(pail('teal'), 43, 38);
    s.form(poly(50, 35, 56, 35, 58, 43, 46, 43), 'white', 4, { edge: 1, texture: (x) => -(x & 1) });
  });
