import type { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { crock, jar, skep, tin } from '../rooms/clutter.ts';
import { board, drawer, legs, piece } from '../rooms/joinery.ts';
import { shelving } from '../rooms/stores.ts';

const DYES = ['barn', 'teal', 'bloom', 'water', 'leaf', 'honey'];

export const dyeCabinet = (): Img =>
  piece(32, 92, (s) => {
    shelving(s, [2, 4, 28, 87], [24, 39, 54]);
    DYES.forEach((dye, i) => jar(s, 7 + (i & 1) * 10, 24 + (i >> 1) * 15, 3, dye));
    board(s, [2, 57, 28, 34], 'wood', 3);
    for (const y of [60, 70, 80]) for (const x of [5, 17]) drawer(s, [x, y, 10, 8], 'wood', 4);
  });

export const mouldShelves = (): Img =>
  piece(32, 92, (s) => {
    shelving(s, [2, 4, 28, 87], [30, 49, 68, 86]);
    skep(s, 8, 30);
    for (const x of [7, 13, 19]) turned(s, box(x, 35 + (x % 4), 5, 14 - (x % 4)), 'stone', 4);
    for (const [x, ramp] of [
      [10, 'wax'],
      [21, 'barn'],
    ] as const)
      s.form(oval(x, 63, 5), ramp, ramp === 'wax' ? 6 : 4, {
        edge: 1,
        band: 1,
        texture: (i, j) => -Number((i + j) % 3 === 0),
      });
    crock(s, 6, 86, 12);
    tin(s, 18, 86, 8, 10, 'teal');
  });

/** Rendered wax, turned out of its basins and stacked by colour. */
export const waxCakes = (): Img =>
  piece(36, 50, (s) => {
    legs(s, [5, 28], 38, 11);
    board(s, [2, 27, 32, 12], 'wood', 4);
    board(s, [2, 39, 32, 3], 'wood', 2);
    (
      [
        [18, 29, 13, 3],
        [17, 22, 11, 4],
        [19, 15, 10, 4],
        [18, 8, 7, 5],
      ] as const
    ).forEach(([x, y, radius, step]) => {
      const cake = union(box(x - radius, y, radius * 2, 4), oval(x, y + 4, radius, radius * 0.4));
      turned(s.form(cake, 'honey', step, { edge: 1 }), cake, 'honey', step - 1).form(
        oval(x, y, radius, radius * 0.4),
        'honey',
        step,
        { band: 0 },
      );
    });
  });

function dyedCandle(s: Img, x: number, floor: number, w: number, h: number, ramp: string): void {
  const body = box(x, floor - h, w, h);
  const step = ramp === 'wax' ? 6 : 4;
  turned(s.form(body, ramp, step, { edge: 1, drop: 2 }), body, ramp, step - +(ramp === 'teal'));
  s.rect(x + (w >> 1), floor - h - 2, 1, 2, 'wood', 0);
}

/** The best of the work, ranked on a cloth, with two alight. */
export function candleSteps(frame: number): Img {
  const stand = piece(64, 64, (s) => {
    for (const [top, inset] of [
      [24, 8],
      [37, 5],
      [50, 2],
    ] as const) {
      board(s, [inset, top, 64 - inset * 2, 7], 'wood', 4);
      board(s, [inset, top + 7, 64 - inset * 2, 6], 'wood', 2);
    }
    s.form(poly(22, 24, 42, 24, 44, 58, 32, 63, 20, 58), 'bloom', 2, {
      band: 1,
      texture: (_, y) => -Number((y - 24) % 13 > 6),
    });
    ['barn', 'wax', 'honey', 'teal', 'wax', 'barn'].forEach((ramp, i) =>
      dyedCandle(s, 12 + i * 7 + +(i > 2) * 2, 29, 3, 17 - Math.abs(i - 2.5) * 2, ramp),
    );
    ['honey', 'teal', 'wax', 'bloom'].forEach((ramp, i) => dyedCandle(s, 9 + i * 13, 42, 7, 8 + (i & 1) * 2, ramp));
    for (const x of [8, 19, 45, 55]) s.form(oval(x, 53, 3.6, 3), 'honey', 4 + (x & 1), { edge: 1, band: 1 });
  });
  for (const x of [27, 36])
    stand.grid(x - 1, 6, (frame + x) & 1 ? '.a. .a. aba aba .a.' : '... ..a .ba aba .a.', {
      a: ['honey', 4],
      b: ['honey', 6],
    });
  return stand;
}

/** A basket of dyed foundation, rolled. */
export const sheetBasket = (): Img =>
  piece(32, 44, (s) => {
    (
      [
        [8, 6, 'honey'],
        [15, 3, 'barn'],
        [22, 8, 'teal'],
      ] as const
    ).forEach(([x, top, ramp]) =>
      s.form(limb(2.6, x, top + 2, 11 + x / 3, 28), ramp, 4, { edge: 1, band: 1 }).px(x - 1, top + 1, ramp, 1),
    );
    s.form(poly(3, 22, 26, 22, 23, 41, 6, 41), 'wood', 4, {
      edge: 1,
      band: 3,
      texture: (x, y) => -Number(((x >> 1) + (y >> 1)) & 1),
    });
    s.form(limb(1.5, 3, 22, 26, 22), 'wood', 5, { band: 1 });
  });
