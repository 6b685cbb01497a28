// The verdict is pinned up like a detective's case: cards on cork, joined by red wool.
import { daydream } from '../books/plans.ts';
import { flyingBee } from '../closeup/flower-bed.ts';
import { board, hexagon, nail } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, where } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { sticker } from '../paint/sticker.ts';
import { curve } from '../paint/turned.ts';
import { pasture } from '../pause/pasture.ts';
import { place } from '../ui/backdrops/furnishing.ts';

const pin = (): Img =>
  new Img(9, 10).line('stone', 4, 4, 6, 5, 8).ball(4.5, 4, 3.2, 3.2, 'barn', 3, 5).px(3, 2, 'wax', 7).outline();

function cork(): Img {
  const s = new Img(640, 334).rect(6, 2, 632, 326, 'soil', (x, y) => {
    const crumb = noise(x / 1.7, y / 1.4, 3) + (fbm(x / 40, y / 40, 5) - 0.5) * 0.3;
    return 3 + Number(crumb > 0.8) - Number(crumb < 0.17);
  });
  s.shade(box(6, 2, 632, 7)).shade(box(6, 9, 11, 318));
  for (const x of [6, 632]) board(s, x, 1, 7, 329, 3);
  for (const y of [0, 323]) board(s, 5, y, 635, y ? 8 : 5, 4);
  for (const x of [9, 634]) nail(nail(s, x, 1), x, 326);
  return s;
}

/** A snapshot of the yard in a better summer. */
function snapshot(): Img {
  const view = pasture(84, 60, 26, 3).stamp(daydream(), -3, 3);
  return new Img(92, 68).form(box(1, 1, 90, 66), 'white', 5, { band: 1, edge: 2 }).stamp(view, 4, 4);
}

function snowdrops(): Img {
  const s = new Img(54, 66);
  for (const tip of [8, 44]) s.form(blob(25, 64, tip, 26, tip + 4, 28, 29, 64), 'leaf', 3, { band: 1, edge: 1 });
  for (const [x, y] of [
    [11, 15],
    [42, 10],
    [31, 27],
  ] as const) {
    curve(s, 'leaf', 2, 26, 64, 25, y + 6, (25 + x) / 2, y - 11, x, y - 4, x, y);
    curve(s, 'leaf', 4, 27, 64, 26, y + 6, (27 + x) / 2, y - 12, x + 1, y - 4);
    for (const out of [-5, 5, 0])
      s.form(limb(2, x + out / 4, y + 3, x + out, y + 11), 'white', 5, { edge: 2, band: 1 });
    s.ball(x, y, 2.4, 2.6, 'leaf', 3, 5);
  }
  return s.form(poly(15, 51, 37, 48, 38, 55, 16, 58), 'wax', 5, { band: 1 });
}

/** A luggage label with a scrap of capped comb on it. */
function specimen(): Img {
  const s = new Img(48, 64).form(poly(14, 2, 34, 2, 46, 14, 46, 62, 2, 62, 2, 14), 'wax', 6, { band: 1, edge: 2 });
  for (const [x, y] of [
    [18, 22],
    [30, 22],
    [12, 32],
    [24, 32],
    [36, 32],
  ] as const)
    s.form(hexagon(x, y, 6), 'honey', 4 + Number(hash(x, y) > 0.5), { edge: 2 });
  for (const y of [47, 54])
    s.fill(
      where(box(8, y, y > 50 ? 22 : 32, 3), (i, j) => j === y + Math.round(noise(i, y) * 2)),
      'water',
      1,
    );
  return s;
}

const glass = (): Img =>
  sticker(new Img(76, 66), (s) => {
    s.form(limb(4, 44, 42, 68, 58), 'barn', 2).form(limb(3, 38, 38, 45, 43), 'honey', 3);
    s.form(oval(23, 25, 21), 'honey', 4)
      .fill(oval(23, 25, 18), 'honey', 1)
      .ball(23, 25, 17, 17, 'water', 3.6, 5);
    s.stamp(flyingBee(new Img(9, 7), 0, 0), 10, 15, 0, 3).fill(limb(1, 10, 20, 13, 14, 18, 11), 'white', 5);
  });

function keepsakes(): Img {
  const s = new Img(300, 76);
  place(s, snapshot(), 4, 6);
  place(s, specimen(), 108, 10);
  place(s, snowdrops(), 164, 8);
  place(s, glass(), 222, 8);
  for (const dip of [0, 1]) curve(s, 'barn', 4 - dip * 2, 50, 6 + dip, 90, 22 + dip, 132, 14 + dip);
  return s.stamp(pin(), 46, 2).stamp(pin(), 128, 10).stamp(pin(), 241, 6);
}

/** A nine-slice of card, with its shadow on the cork. */
function card(ramp: string, step: number): Img {
  const leaf = where(box(1, 1, 45, 45), (x, y) => Math.min(x, 46 - x) + Math.min(y, 46 - y) > 2);
  const s = new Img(48, 48).rect(3, 3, 45, 45, 'soil', 1);
  return s.form(leaf, ramp, step, { band: 1, edge: step - 3 });
}

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    cork: cork(),
    keepsakes: keepsakes(),
    card: card('wax', 6),
    note: card('wax', 5),
    pin: pin(),
    wool: new Img(2, 4).rect(0, 0, 2, 4, 'barn', (x, y) => 4 - x - Number((x + y) % 4 === 0)),
  }),
};
