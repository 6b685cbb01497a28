import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { boot } from '../rooms/clutter.ts';
import { note, print } from '../rooms/hangings.ts';
import { board, legs, piece } from '../rooms/joinery.ts';

/** Sacks laid flat on a pallet, two to a layer. */
export function sackPile(layers: number, word: string, ramp: string, step: number, ink: string): Img {
  const h = layers * 11 + 20;
  return piece(64, h, (s) => {
    board(s, [1, h - 8, 62, 3], 'wood', 3);
    for (const x of [2, 29, 56]) board(s, [x, h - 5, 6, 4], 'wood', 2);
    for (let layer = 0; layer < layers; layer++) {
      for (const side of [0, 1]) {
        const [x, y] = [2 + side * 29 + Math.floor(hash(layer, side) * 3), h - 28 - layer * 11];
        s.form(
          blob(
            x,
            y + 1,
            x + 14,
            y,
            x + 28,
            y + 1,
            x + 29,
            y + 11,
            x + 28,
            y + 21,
            x + 14,
            y + 22,
            x,
            y + 21,
            x - 1,
            y + 11,
          ),
          ramp,
          step,
          { edge: step - 3, band: 3, drop: 2 },
        );
        s.rect(x + 3, y + 11, 22, 7, ink, 3).rect(x + 5, y + 4, 18, 2, ink, 3);
        print(s, word, x + 14, y + 12, 'wax', 7);
      }
    }
  });
}

const grain =
  (step: number) =>
  (x: number, y: number): number =>
    step - Number(hash(x, y) < 0.35) + Number(hash(x, y, 1) < 0.1);

function scoop(s: Img, x: number, y: number): void {
  s.form(oval(x, y, 4, 2.6), 'stone', 4, { edge: 1, band: 1 }).form(limb(1, x + 3, y - 2, x + 7, y - 7), 'wood', 3, {
    band: 0,
    edge: 0,
  });
}

export const openSacks = (): Img =>
  piece(64, 42, (s) => {
    for (const [x, ramp, step] of [
      [16, 'honey', 5],
      [46, 'straw', 3],
    ] as const) {
      s.form(blob(x - 12, 12, x + 12, 12, x + 15, 32, x + 13, 42, x - 13, 42, x - 15, 32), 'soil', 4, {
        band: 4,
        edge: 1,
      });
      s.form(oval(x, 14, 13.5, 7), 'soil', 5, { edge: 2, drop: 2 }).fill(oval(x, 13, 10.5, 4.6), ramp, grain(step));
      print(s, x < 20 ? 'CORN' : 'OATS', x, 28, 'barn', 2);
    }
    scoop(s, 18, 12);
  });

const SEEDS = [
  ['honey', 5],
  ['barn', 3],
  ['wax', 6],
  ['stone', 2],
] as const;

export const bins = (): Img =>
  piece(128, 52, (s) => {
    board(s, [2, 6, 124, 24], 'leaf', 3);
    for (const y of [30, 37, 44]) board(s, [2, y, 124, 7], 'leaf', 2);
    SEEDS.forEach(([ramp, step], i) => {
      const x = 6 + i * 30;
      s.rect(x, 9, 26, 18, 'leaf', 1).fill(union(box(x + 1, 14, 25, 13), oval(x + 13, 15, 11, 4)), ramp, grain(step));
      s.form(box(x + 1, 34, 24, 9), 'wax', 6, { band: 0, drop: 1 });
      print(s, ['CORN', 'BEAN', 'PEAS', 'BIRD'][i]!, x + 13, 36, 'wood', 1);
    });
    scoop(s, 48, 17);
  });

export const seedRack = (): Img =>
  piece(64, 86, (s) => {
    legs(s, [5, 56], 70, 15);
    board(s, [3, 2, 58, 74], 'leaf', 2);
    for (let i = 0; i < 20; i++) {
      const [x, y] = [7 + (i % 5) * 10, 6 + Math.floor(i / 5) * 17];
      const ramp = ['barn', 'honey', 'bloom', 'leaf', 'autumn', 'water', 'honey'][(i * 3) % 7]!;
      s.form(box(x, y, 9, 13), 'wax', 7, { band: 0, drop: 1 }).rect(x + 1, y + 1, 7, 1, ramp, 2);
      s.form(i % 3 ? oval(x + 4.5, y + 7, 3) : poly(x + 2, y + 5, x + 7, y + 5, x + 4.5, y + 13), ramp, 3, {
        band: 1,
      }).grid(x + 3, y + 3, 'g.g .g.', key({ leaf: '...g' }));
      if (i % 5 === 4) board(s, [4, y + 12, 56, 3], 'wood', 4, 1);
    }
  });

export const toolBarrel = (): Img =>
  piece(32, 88, (s) => {
    for (const [foot, top] of [
      [11, 7],
      [21, 24],
      [16, 16],
    ] as const)
      s.form(limb(1, foot, 62, top, 16 + (top & 1) * 8), 'wood', 5, { band: 1 });
    s.form(blob(2, 27, 2, 16, 7, 9, 12, 16, 12, 27), 'stone', 4).grid(
      11,
      4,
      'a..a..a..a a..a..a..a a..a..a..a a..a..a..a a..a..a..a a..a..a..a aaaaaaaaaa ..aaaaaa.. ....aa.... ....aa.... ....aa.... ....aa....',
      key({ stone: '....a' }),
    );
    s.form(poly(23, 18, 26, 18, 31, 32, 19, 32), 'straw', 5, { band: 1, edge: 1, texture: (x) => -(x & 1) }).rect(
      22,
      22,
      6,
      1,
      'barn',
      4,
    );
    const staves = blob(4, 58, 28, 58, 31, 72, 28, 88, 4, 88, 1, 72);
    turned(s, staves, 'wood', 3).each(staves, (x, y) => x % 5 === 0 && s.shift(x, y, -1));
    for (const y of [62, 63, 78, 79]) hoop(s, 3, y, 26, 'stone', 3 - (y & 1));
  });

export const salt = (): Img =>
  piece(64, 42, (s) => {
    board(s, [1, 36, 62, 5], 'wood', 3);
    for (const [x, y, ramp, step] of [
      [3, 18, 'white', 4],
      [22, 18, 'skinFair', 2],
      [42, 18, 'white', 4],
      [12, 4, 'skinFair', 2],
      [32, 4, 'water', 4],
    ] as const)
      s.form(box(x, y, 18, 18), ramp, step, { edge: step - 2 })
        .rect(x, y, 18, 6, ramp, step + 1)
        .fill(oval(x + 9, y + 3, 3, 1.5), ramp, step - 1);
    print(s, 'SALT', 51, 27, 'water', 2);
  });

export const boots = (): Img =>
  piece(64, 46, (s) => {
    legs(s, [2, 59], 14, 31);
    for (const y of [16, 38]) board(s, [2, y, 60, 6], 'wood', 3);
    ['leaf', 'leaf', 'barn', 'barn', 'stone', 'stone', 'honey', 'honey'].forEach((ramp, i) =>
      boot(s, 8 + (i & 1) * 8 + (i & 2) * 13, i < 4 ? 20 : 42, ramp),
    );
  });

/** Rolls of chicken wire, and a coil of hose. */
export const wire = (): Img =>
  piece(64, 52, (s) => {
    for (const [x, top] of [
      [4, 8],
      [18, 14],
    ] as const) {
      const roll = union(box(x, top, 14, 47 - top), oval(x + 7, 47, 7, 3));
      turned(s.form(roll, 'stone', 3, { edge: 1 }), roll, 'stone', 4).each(
        roll,
        (i, j) => (i + (j & 2)) % 4 < 2 && j & 1 && s.shift(i, j, -2),
      );
      s.fill(oval(x + 7, top, 7, 3), 'stone', 5).fill(oval(x + 7, top, 4, 1.5), 'stone', 1);
    }
    note(s, [20, 26, 9, 8], 'honey', 5);
    for (const y of [43, 39, 35]) s.form(oval(48, y, 13, 6.5), 'leaf', 3, { edge: 1, band: 1 });
    s.fill(oval(48, 34, 8, 3), 'leaf', 0).rect(54, 38, 5, 3, 'honey', 4);
  });
