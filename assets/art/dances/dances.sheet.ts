import { COMB_MATERIALS } from '#shared/domain/combArt.ts';
import { DANCE_FLOOR, DANCE_STRIP } from '#shared/domain/dances.ts';
import { bee } from '../comb/bee.ts';
import { countyLand } from '../county/paper.ts';
import { whole } from '../land/canvas.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, lit, noise } from '../paint/noise.ts';
import { box, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { isSoft } from '../paint/soft.ts';

const ROWS = [
  ['golden', 'left'],
  ['golden', 'right'],
  ['dusky', 'left'],
  ['dusky', 'right'],
] as const;
const CELL = { width: 24, height: 21 };
const MIDDLE = DANCE_FLOOR / 2;

function bees(): Img {
  const { cell, zoom, headings } = DANCE_STRIP;
  const s = new Img(cell * headings, cell * ROWS.length);
  ROWS.forEach(([kind, pose], row) => {
    for (let heading = 0; heading < headings; heading++) {
      const paint = bee(kind, pose, (heading / headings) * 2 * Math.PI, zoom);
      s.each(box(0, 0, cell, cell), (x, y) => {
        const pixel = paint((x + 0.5 - cell / 2) / zoom, (y + 0.5 - cell / 2) / zoom);
        if (pixel) s.px(heading * cell + x, row * cell + y, ...pixel);
      });
    }
  });
  return s;
}

/** Old brood comb, dark with use, so that the bees stand out on it. */
function comb(): Img {
  const s = new Img(DANCE_FLOOR, DANCE_FLOOR);
  return s.each(oval(MIDDLE, MIDDLE, MIDDLE - 4), (x, y) => {
    if (isSoft()) return void s.px(x, y, 'wood', 1.1 + fbm(x / 40, y / 3) * 0.8);
    const near = [-1, 0, 1]
      .map((by) => {
        const row = Math.round(y / CELL.height) + by;
        const column = Math.round(x / CELL.width - (row & 1) / 2);
        return { row, column, u: x - (column + (row & 1) / 2) * CELL.width, v: y - row * CELL.height };
      })
      .map((cell) => ({
        ...cell,
        out: Math.max(Math.abs(cell.u), Math.abs(cell.u) / 2 + Math.abs(cell.v) * 0.866) / (CELL.width / 2),
      }));
    const { row, column, u, v, out } = near.reduce((a, b) => (b.out < a.out ? b : a));
    const light = lit(u / 13, v / 13);
    const kind = noise(column / 3, row / 3, 4) + hash(column, row) * 0.25;
    if (out > 0.86) s.px(x, y, 'wood', u + v < 4 ? 3 : 2);
    else if (kind > 0.78) s.px(x, y, 'soil', 1.2 + light * 0.9 + (fbm(x / 2, y / 2) - 0.5));
    else if (kind < 0.34 && out < 0.66) s.px(x, y, 'honey', Math.hypot(u + 3, v + 3) < 1.6 ? 4 : u + v > 4 ? 2 : 1);
    else s.px(x, y, 'wood', u + v < -5 && out > 0.6 ? 0 : 1);
  });
}

/** A brass ring, marked every five degrees. */
function protractor(): Img {
  const s = new Img(DANCE_FLOOR, DANCE_FLOOR);
  return s.each(whole(s), (x, y) => {
    const [u, v] = [x + 0.5 - MIDDLE, y + 0.5 - MIDDLE];
    const inward = MIDDLE - Math.hypot(u, v);
    if (inward < 0 || inward > 14) return;
    const degrees = (Math.atan2(u, -v) * 180) / Math.PI;
    const isOn = (every: number): boolean => Math.abs(degrees - Math.round(degrees / every) * every) < 0.27;
    const sunny = -(u + v) / MIDDLE;
    const tick = inward > (isOn(45) ? 2 : isOn(15) ? 6 : isOn(5) ? 9 : 99);
    const step = inward < 1.2 || inward > 13 ? 0 : tick ? 1 : inward < 3 ? 4 + sunny * 1.4 : 4.2 + sunny * 0.7;
    s.px(x, y, 'honey', step);
  });
}

function table(): Img {
  const s = new Img(720, 400);
  s.fill(whole(s), 'wood', (x, y) =>
    y % 50 === 0 ? 0 : 2 - Number(noise(x / 60, y / 1.5, Math.floor(y / 50)) > 0.55),
  );
  s.shade(oval(195, 183, MIDDLE));
  return s.form(box(352, 28, 320, 232), 'wax', 6, { edge: 3, drop: 4 });
}

function sun(): Img {
  const s = new Img(23, 23);
  for (let ray = 0; ray < 8; ray++) {
    const [i, j] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    s.line('honey', 5, 11 + i * 6, 11 + j * 6, 11 + i * 10, 11 + j * 10);
  }
  return s.ball(11.5, 11.5, 6, 6, 'honey', 4, 6).outline(1, 1);
}

const cross = (): Img =>
  new Img(13, 13)
    .line('barn', 4, 2, 2, 9, 10)
    .line('barn', 4, 3, 2, 10, 10)
    .line('barn', 4, 9, 2, 2, 10)
    .line('barn', 4, 10, 2, 3, 10)
    .outline(1, 1);

const token = (): Img => new Img(22, 22).form(oval(11, 11, 10), 'wax', 6, { edge: 1, band: 1 });

export const sheet: Sheet = {
  output: 'files',
  materials: COMB_MATERIALS,
  paint: () => ({
    bees: bees(),
    comb: comb(),
    protractor: protractor(),
    table: table(),
    land: countyLand(),
    sun: sun(),
    cross: cross(),
    token: token(),
  }),
};
