import { Img, key } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, shape, where } from '../paint/shapes.ts';
import { dimOutside, place } from '../ui/backdrops/furnishing.ts';

const SPINE = 360;
const [HALF, TOP, FOOT] = [288, 48, 352];

/** How far a page dips toward the binding, at so many pixels from it. */
const dip = (from: number): number => Math.round(5 * Math.exp(-from / 9) - 2 * Math.sin((Math.PI * from) / HALF));

const leaf = (under: number) =>
  shape(
    (x, y) => {
      const from = Math.abs(x + 0.5 - SPINE);
      return from < HALF + under * 2 && y >= TOP + dip(from) + under && y < FOOT + dip(from) + under * 2;
    },
    [SPINE - HALF - 8, TOP - 4, SPINE + HALF + 8, FOOT + 14],
  );

function book(img: Img, cloth: string): void {
  img.form(box(58, 44, 604, 322), cloth, 2, { edge: 0, drop: 8, texture: (x, y) => Number(hash(x, y) > 0.93) });
  for (const [x, way] of [
    [58, 1],
    [662, -1],
  ] as const) {
    img.form(poly(x, 44, x + way * 24, 44, x, 68), 'honey', 3, { band: 1 });
    img.form(poly(x, 366, x + way * 24, 366, x, 342), 'honey', 3, { band: 1 });
  }
  for (const under of [3, 2, 1]) img.form(leaf(under), 'wax', 5, { rim: 0, band: 0, edge: 3 });
  img.form(leaf(0), 'wax', 6, {
    rim: 0,
    band: 0,
    edge: 4,
    texture(x, y) {
      const from = Math.abs(x + 0.5 - SPINE);
      const edge = Math.min(HALF - from, y - TOP, FOOT - y);
      if (from < 1) return -4;
      if (from < 4) return -2;
      if (from < (x > SPINE ? 7 : 10) + ((x + y) & 1) * 3) return -1;
      return -Number(edge < fbm(x / 16, y / 16, 2) * 22 - 9 + ((x + y) & 1) * 2);
    },
  });
  for (const y of [90, 190, 290]) img.rect(SPINE - 1, y, 1, 22, 'wax', 7);
  // A jar was stood on the page.
  img.shade(where(oval(612, 316, 25), (x, y) => !oval(613, 315, 23)(x, y) && noise(x / 9, y / 9) > 0.3));
  img.form(poly(352, 356, 361, 356, 365, 388, 360, 383, 355, 389), 'honey', 4, { band: 1, edge: 1, drop: 2 });
}

function pencil(): Img {
  const img = new Img(12, 128).rect(2, 14, 7, 98, 'honey', (x) => (x < 4 ? 5 : x < 7 ? 4 : 3));
  img.form(box(2, 2, 7, 7), 'bloom', 4, { band: 1 }).form(box(2, 9, 7, 6), 'stone', 4, { band: 1 });
  return img
    .fill(poly(2, 112, 9, 112, 5.5, 127), 'wood', 5)
    .rect(5, 121, 1, 5, 'stone', 1)
    .outline();
}

function mug(): Img {
  const img = new Img(70, 58).form(limb(4, 48, 36, 63, 44), 'white', 4).form(oval(28, 28, 26), 'white', 4, { band: 3 });
  img
    .fill(oval(28, 28, 22), 'water', 3)
    .fill(oval(28, 28, 20), 'white', 3)
    .fill(oval(29, 29, 18), 'wood', 1);
  return img.form(limb(1, 35, 39, 41, 32), 'wood', 3, { band: 0, rim: 0 }).outline();
}

function cloverSprig(): Img {
  const img = new Img(36, 84).line('grass', 3, 18, 16, 15, 44, 19, 82).line('grass', 3, 16, 60, 22, 48);
  for (const [x, y] of [
    [17, 44],
    [28, 45],
    [23, 37],
  ] as const)
    img.form(oval(x, y, 5.5), 'grass', 3, { edge: 1, band: 1 }).rect(x - 1, y - 1, 3, 1, 'grass', 5);
  return img.form(oval(18, 12, 9, 10), 'bloom', 4, { texture: (x, y) => Number(hash(x, y >> 1) > 0.5) }).outline();
}

/** The book lying open on Bob's desk. The ledger is the same book in another cloth. */
export function deskScene(cloth: string): Img {
  const img = new Img(720, 400).rect(0, 0, 720, 400, 'wood', (x, y) => {
    const figure = noise(x / 70 + Math.floor(y / 50) * 5, y * 0.6, 4);
    return y % 50 === 0 ? 1 : 3 - Number(figure > 0.68) + Number(figure < 0.08);
  });
  place(img, mug(), -4, 300, 4);
  place(img, cloverSprig(), 26, 110, 2);
  place(img, pencil(), 668, 190);
  dimOutside(img, 340, 190, 400, 260);
  book(img, cloth);
  return img;
}

/** An ink drawing of a hive in the grass, for a page with nothing on it yet. */
export function hiveSketch(): Img {
  const img = new Img(130, 104);
  const ink = (...points: number[]): Img => img.line('wax', 1, ...points);
  img.fill(poly(80, 30, 94, 22, 94, 80, 80, 88), 'wax', (x, y) => ((x + y) % 3 ? 5 : 2));
  img.rect(35, 33, 44, 25, 'honey', (x, y) => 5 + Number(noise(x / 5, y / 2) > 0.7));
  img.rect(35, 61, 44, 22, 'teal', 4);
  ink(30, 22, 46, 13, 98, 14, 83, 23, 30, 22, 30, 30, 83, 31, 83, 23);
  ink(83, 31, 98, 22, 98, 14);
  ink(34, 31, 33, 86, 80, 87, 80, 31);
  ink(80, 87, 94, 79, 94, 25);
  ink(34, 58, 80, 59, 94, 51);
  ink(33, 86, 24, 93, 74, 94, 80, 87);
  for (const y of [41, 67]) ink(50, y, 64, y, 62, y + 3, 52, y + 3, 50, y);
  img.rect(44, 83, 26, 3, 'wax', 1);
  for (let x = 6; x < 124; x += 5 + hash(x) * 7)
    img.line('grass', 2, x - 2, 96 - hash(x, 1) * 5, x, 102, x + 3, 94 + hash(x, 2) * 4);
  for (let t = 0; t < 15; t++) img.px(30 - t * 1.3 + Math.sin(t / 1.6) * 7, 80 - t * 3.6, 'wax', 2);
  for (const [x, y] of [
    [10, 18],
    [108, 44],
  ] as const)
    img.grid(x, y, '..ww.w.. ...www.. .kykyky. kkykykyk .kykyky.', key({ wax: 'k', honey: '....y', water: '....w' }));
  return img;
}

/** An index tab that stands up from the top of the book. */
export const tab = (ramp: string, tone: number): Img =>
  new Img(16, 16).form(poly(3, 1, 13, 1, 15, 4, 15, 20, 1, 20, 1, 4), ramp, tone, { band: 1, edge: 1 });
