import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { TROPHY, jar, mug, pile, plate, steam } from '../rooms/clutter.ts';
import { note, print } from '../rooms/hangings.ts';
import { board, doors, legs, panel, piece } from '../rooms/joinery.ts';
import { shelving } from '../rooms/stores.ts';

/** A folding chair from behind, with whatever has been left to keep it. */
export const chair = (left?: 'cardigan' | 'cushion'): Img =>
  piece(32, 44, (s) => {
    for (const x of [8, 22]) s.rect(x, 24, 2, 12, 'stone', 2);
    s.form(box(7, 15, 18, 12), 'teal', 3, { band: 1 });
    if (left === 'cushion') s.form(blob(7, 13, 25, 13, 26, 26, 6, 26), 'honey', 4, { edge: 2 });
    for (const x of [5, 25]) s.rect(x, 8, 2, 33, 'stone', (i) => 4 + x - i);
    s.rect(7, 34, 18, 1, 'stone', 3)
      .rect(7, 27, 18, 2, 'teal', 1)
      .form(union(box(5, 8, 22, 7), limb(2.4, 8, 7, 24, 7)), 'teal', 2, { band: 1, drop: 2 });
    if (left === 'cardigan')
      s.form(union(blob(5, 3, 27, 3, 26, 24, 6, 24), limb(2, 5, 8, 4, 26), limb(2, 27, 8, 28, 26)), 'bloom', 3, {
        edge: 1,
        texture: (x) => -Number(x % 3 === 0),
      });
  });

export const foldedChairs = (): Img =>
  piece(64, 46, (s) => {
    for (let x = 3; x < 40; x += 6) {
      for (const side of [0, 18]) s.form(limb(1, x + side + 3, 6, x + side, 43), 'stone', 4, { band: 1, edge: 1 });
      s.form(box(x + 3, 4, 19, 8), 'teal', 2, { edge: 0, band: 1 }).form(box(x + 3, 18, 16, 14), 'teal', 3, {
        edge: 0,
        band: 1,
      });
    }
  });

export const piano = (): Img =>
  piece(96, 70, (s) => {
    board(s, [6, 10, 84, 54], 'wood', 2);
    board(s, [4, 3, 88, 9], 'wood', 3, 2);
    for (const x of [10, 68]) panel(s, [x, 17, 18, 13], 'wood', 2);
    for (const x of [37, 48]) note(s, [x, 16, 11, 14], 'wax', 7);
    s.rect(8, 44, 80, 18, 'wood', 1).form(box(3, 32, 90, 12), 'wood', 2, { edge: 0, band: 1 });
    s.rect(7, 34, 82, 8, 'wax', (x) => (x % 3 === 0 ? 4 : 7));
    for (let i = 0; i < 26; i++) if (i % 7 !== 2 && i % 7 !== 6) s.rect(8 + i * 3, 34, 2, 5, 'stone', 0);
    legs(s, [5, 88], 44, 24, 2);
    legs(s, [30, 63], 58, 11, 2);
    s.form(box(28, 51, 40, 9), 'barn', 3, { edge: 0 });
    pile(s, 12, 10, 2);
  });

export const trophyCase = (): Img =>
  piece(64, 90, (s) => {
    shelving(s, [2, 2, 60, 87], [26, 45, 64], 2);
    for (const y of [11, 30, 49]) s.rect(5, y, 54, 15, 'water', (_, j) => 1 + Number(j > y + 2));
    for (const [x, floor] of [
      [9, 26],
      [27, 26],
      [45, 26],
      [44, 45],
      [10, 64],
    ] as const)
      s.grid(x, floor - 11, TROPHY, key(x === 27 ? { white: 'k.ayYL' } : { honey: 'k..ayYL' }));
    plate(s, 9, 45);
    s.form(box(25, 34, 14, 11), 'honey', 3, { band: 1 }).rect(27, 36, 10, 7, 'wax', (x, y) =>
      y > 38 && x & 1 ? 1 : 5,
    );
    [5, 4, 2].forEach((step, i) => jar(s, 28 + i * 9, 64, step));
    s.rect(31, 10, 2, 55, 'wood', 3).line('water', 5, 20, 19, 26, 13).line('water', 5, 52, 38, 57, 33);
    doors(s, [6, 69, 52, 16], 'wood', 2);
  });

/** A trestle under a cloth, whose top runs from `top` to 18 pixels below it. */
export function trestle(s: Img, top: number, ramp: string, step: number): void {
  legs(s, [6, s.w - 9], top + 24, s.h - top - 25);
  const cloth = where(box(2, top, s.w - 4, 34), (x, y) => y < top + 31 + Math.sin(x / 2.5));
  s.form(cloth, ramp, step, {
    band: 0,
    texture: (x, y) => (y < top + 18 ? 0 : -1 - Number(y > top + 21 && x % 8 === 0)),
  });
}

export function coffeeTable(frame: number): Img {
  const still = piece(128, 76, (s) => {
    trestle(s, 32, 'white', 5);
    turned(s, union(box(12, 20, 17, 24), oval(20.5, 20, 8.5, 4), oval(20.5, 44, 8.5, 2.4)), 'stone', 3)
      .rect(19, 13, 3, 3, 'stone', 1)
      .rect(19, 37, 3, 5, 'stone', 0);
    for (const [x, y, ramp] of [
      [35, 41, 'teal'],
      [44, 42, 'barn'],
      [38, 49, 'water'],
    ] as const)
      mug(s, x, y, ramp);
    s.form(box(58, 36, 26, 12), 'stone', 4, { edge: 1, band: 0, drop: 1 }).rect(60, 38, 17, 8, 'honey', (x, y) =>
      x % 5 === 4 || y === 42 ? 2 : 5,
    );
    turned(s, union(box(93, 33, 20, 9), oval(103, 42, 10, 3.4)), 'wood', 1)
      .form(oval(103, 33, 10, 4), 'wood', 2, { band: 0 })
      .rect(102, 31, 2, 2, 'barn', 4);
    jar(s, 116, 47, 4);
  });
  return steam(still, 19, 10, frame);
}

export const HIVE_FRAMES = 8;

/** Two frames behind glass, with a tube to the window. The queen is the one with the blue dot. */
export const observationHive = (frame: number): Img =>
  piece(64, 86, (s) => {
    s.form(limb(1.6, 48, 56, 57, 56, 57, 24), 'water', 5, { band: 1 });
    legs(s, [6, 47], 68, 17);
    board(s, [3, 58, 50, 10], 'wood', 4);
    board(s, [7, 14, 42, 47], 'wood', 3, 2);
    s.each(box(11, 18, 34, 39), (x, y) => {
      const isBrood = oval(28, 48, 14, 17)(x, y);
      s.px(x, y, isBrood ? 'wax' : 'honey', 5 - Number((x + (y & 2)) % 4 < 2 && (y & 1) === 1));
    });
    s.rect(11, 36, 34, 2, 'wood', 4);
    for (let i = 0; i < 15; i++) {
      const turn = (frame / HIVE_FRAMES + hash(i, 3)) * 2 * Math.PI;
      s.grid(
        Math.round(13 + hash(i, 1) * 26 + Math.cos(turn) * 1.5),
        Math.round(20 + hash(i, 2) * 30 + Math.sin(turn) * 1.5),
        i & 1 ? 'kkyky kkyky' : 'kk kk yy kk yy',
        key({ honey: 'k..y' }),
      );
    }
    s.grid(25 + (frame >> 2), 46, 'kbbyyy kbbyyk', key({ honey: 'k.y', water: '...b' })).px(
      57,
      52 - frame * 3,
      'honey',
      0,
    );
    s.form(poly(4, 15, 28, 6, 52, 15), 'leaf', 3, { band: 1 });
    print(s, 'DO NOT TAP', 28, 62, 'wood', 1);
  });
