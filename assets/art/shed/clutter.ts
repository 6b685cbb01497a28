import { pail, sack } from '../land/goods.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { carton, jar, skep, smoker, tin } from '../rooms/clutter.ts';
import { board, piece } from '../rooms/joinery.ts';
import { shelving } from '../rooms/stores.ts';

export const shelves = (): Img =>
  piece(64, 98, (s) => {
    shelving(s, [3, 4, 58, 93], [31, 51, 71]);
    for (const x of [9, 26, 43]) smoker(s, x, 31);
    for (const [x, floor] of [
      [8, 51],
      [21, 51],
      [14, 46],
    ] as const)
      s.form(poly(x + 1, floor - 5, x + 11, floor - 5, x + 12, floor, x, floor), 'honey', 5, { band: 1, edge: 2 });
    for (const x of [37, 46]) jar(s, x, 51, 4, 'water');
    tin(s, 8, 71, 10, 11, 'barn');
    tin(s, 21, 71, 8, 8, 'honey', 4);
    skep(s, 36, 71);
    carton(s, 8, 93, 22, 14, 'soil', 4);
    tin(s, 36, 93, 16, 13, 'leaf');
  });

export const wheelbarrow = (): Img =>
  piece(64, 46, (s) => {
    s.form(limb(1.4, 10, 36, 42, 30, 61, 20), 'wood', 3, { band: 1 }).form(limb(1.2, 42, 31, 45, 43), 'stone', 2, {
      band: 1,
    });
    s.form(oval(11, 36, 8), 'stone', 1, { band: 1 }).form(oval(11, 36, 4), 'barn', 4, { band: 1 });
    s.form(poly(6, 17, 52, 17, 45, 33, 18, 33), 'leaf', 3, { band: 3 })
      .form(oval(29, 17, 23, 6), 'leaf', 4, { band: 1, edge: 1 })
      .fill(oval(29, 17, 20, 4), 'leaf', 1);
    for (const [x, y] of [
      [14, 5],
      [24, 2],
      [19, 9],
    ] as const)
      s.form(poly(x, y + 3, x + 20, y, x + 21, 19, x + 2, 20), 'wood', 4, { edge: 1, band: 0 }).fill(
        poly(x + 2, y + 5, x + 18, y + 2, x + 19, 19, x + 4, 20),
        'honey',
        (i, j) => 1 + ((i + j) & 1),
      );
  });

/** Smoker fuel. A mouse looks out from between the sacks now and then. */
export const burlap = (frame: number): Img =>
  piece(64, 46, (s) => {
    const up = [0, 3, 7, 7, 7, 7, 3][frame] ?? 0;
    if (up)
      s.grid(
        26,
        17 - up,
        `.oo...oo. oppo.oppo opgoooggo .ogggggo. .okgggko. .oggnggo. ..ogwgo.. .oggwggo. .oggwggo.`,
        key({ stone: 'ko.g', bloom: '...np', white: '....w' }),
        frame > 3,
      );
    s.stamp(sack('soil', 3, 'barn'), 19, 13, -1)
      .stamp(sack('soil', 4, 'leaf'), 3, 15)
      .stamp(sack('wax', 5, 'water'), 36, 15);
  });

export const lids = (): Img =>
  piece(64, 42, (s) => {
    for (const x of [3, 8, 13])
      s.form(poly(x + 3, 6 + x / 2, x + 25, 6 + x / 2, x + 23, 40, x, 40), 'stone', 4, { edge: 1, drop: 2 });
    s.fill(oval(28, 30, 4, 2.4), 'rust', 3).fill(oval(21, 19, 2), 'rust', 3);
    board(s, [39, 11, 22, 29], 'wood', 4, 2).rect(41, 13, 18, 25, 'stone', (x, y) => (x & 1 || y % 8 === 0 ? 5 : 1));
  });

export const pails = (): Img =>
  piece(32, 36, (s) =>
    s.stamp(pail('white'), 2, 14).stamp(pail('white'), 2, 9).stamp(pail('white'), 2, 4).stamp(pail('honey'), 13, 18),
  );

export const bulb = (): Img =>
  new Img(10, 26)
    .anchor(5, 0)
    .form(box(3, 11, 4, 4), 'stone', 3, { band: 1 })
    .form(oval(5, 19, 3.6, 4.2), 'honey', 5, { band: 1 })
    .outline(0)
    .rect(4, 0, 1, 11, 'shadow', 0);

export const MOTE_FRAMES = 16;

/** Dust in the light from the window. Each speck drifts for a while, and goes out. */
export function motes(frame: number): Img {
  const s = new Img(80, 130).anchor(30, 130);
  for (let i = 0; i < 46; i++) {
    const age = (frame + i * 5) % MOTE_FRAMES;
    const down = hash(i, 1) * 112;
    if (age < 11)
      s.px(8 + down * 0.16 + hash(i, 2) * 36 + age * 0.4, down + age * 0.5, 'wax', age > 2 && age < 8 ? 6 : 4);
  }
  return s;
}
