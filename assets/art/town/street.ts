import type { Season } from '#shared/domain/calendar.ts';
import { canvas, stand } from '../land/canvas.ts';
import { clump, inBloom } from '../land/flowers.ts';
import { letter } from '../land/lettering.ts';
import { cylinder, shingle } from '../land/surfaces.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, oval, poly, union, where } from '../paint/shapes.ts';

const { floor, hypot, round, sin } = Math;

export function lampPost(): Img {
  const s = canvas(22, 94).fill(
    union(box(10, 22, 3, 60), poly(8, 74, 15, 74, 15, 86, 18, 92, 5, 92, 8, 86)),
    'teal',
    (x) => 2 - +(x > 10) - +(x > 13),
  );
  for (const y of [24, 34, 72]) s.form(box(8, y, 7, 2), 'teal', 1, { band: 0 });
  s.fill(poly(5, 9, 18, 9, 15, 22, 8, 22), 'lamp', (x, y) => 5 + +(hypot(x - 10, y - 14) < 4)).rect(
    11,
    9,
    1,
    13,
    'teal',
    1,
  );
  return s.form(poly(11.5, 1, 20, 10, 3, 10), 'teal', 1, { band: 0 }).outline(0);
}

export function planter(season: Season, n: number): Img {
  const s = canvas(40, 52).fill(
    union(poly(6, 33, 34, 33, 32, 47, 8, 47), oval(20, 46, 12, 4)),
    'wood',
    (x, y) => cylinder(6, 28, 3)(x, y) - +(x % 5 === 0),
  );
  s.rect(7, 42, 26, 2, 'stone', cylinder(7, 26, 3))
    .fill(oval(20, 33, 14, 5), 'wood', 4)
    .fill(oval(20, 33, 12, 3.5), 'soil', 0);
  return stand(s.outline(0), clump(inBloom(season, n), season, n + 70), 20, 36);
}

export function noticeBoard(): Img {
  const s = canvas(72, 70);
  for (const x of [7, 61]) s.form(box(x, 16, 4, 52), 'wood', 3, { band: 1 });
  s.form(box(9, 18, 54, 34), 'wood', 2, { edge: 0 })
    .rect(12, 20, 48, 29, 'soil', (x, y) => 2 + +(hash(x, y) > 0.7))
    .shade(box(9, 18, 54, 6));
  for (const [x, y, w, h, ramp, step] of [
    [14, 25, 12, 16, 'white', 5],
    [29, 27, 13, 10, 'honey', 5],
    [46, 24, 11, 14, 'bloom', 4],
    [31, 39, 10, 8, 'water', 5],
    [44, 40, 13, 7, 'wax', 6],
  ] as const) {
    s.form(box(x, y, w, h), ramp, step, {
      band: 0,
      rim: 0,
      drop: 1,
      texture: (i, j) =>
        -2 * +(j > y + 2 && (j - y) % 2 === 1 && i > x && i < x + w - 1 - hash(j, x) * 4 && j < y + h - 1),
    });
    s.px(x + w / 2, y + 1, 'barn', 4);
  }
  return s.fill(poly(7, 4, 65, 4, 70, 19, 2, 19), 'roof', (x, y) => shingle(x, y - 5, 3)).outline(0);
}

export function flagpole(gust: number): Img {
  const s = canvas(48, 128)
    .anchor(6, 126)
    .rect(5, 5, 2, 118, 'white', (x) => (x === 5 ? 5 : 3))
    .form(box(2, 121, 8, 5), 'concrete', 3);
  s.each(box(0, 0, 36, 21), (u, v) => {
    const wave = sin(u / 5 - gust);
    const [x, y] = [8 + u, 9 + v + round(wave * Math.min(2, u / 8) + u / 12)];
    const isStar = u % 3 === 1 && v % 3 === 1;
    if (u < 15 && v < 11) s.px(x, y, isStar ? 'white' : 'water', isStar ? 5 : 2);
    else s.px(x, y, floor(v / 1.62) & 1 ? 'white' : 'barn', 4 - +(wave > 0.5));
  });
  return s.ball(6, 4, 2.5, 2.5, 'honey', 3, 6).outline(1, 0);
}

export const hydrant = (): Img =>
  canvas(20, 28)
    .form(box(3, 12, 14, 4), 'barn', 3, { band: 1 })
    .fill(union(oval(10, 8, 5), box(5, 8, 10, 16), box(4, 23, 12, 3), box(9, 1, 2, 3)), 'barn', cylinder(4, 12, 4))
    .form(box(4, 8, 12, 2), 'white', 4, { band: 0, drop: 1 })
    .form(oval(10, 15, 2.5), 'white', 4, { band: 1 })
    .outline(0);

export function letterBox(): Img {
  const s = canvas(26, 40).form(
    union(oval(13, 11, 10, 9), box(3, 11, 20, 22), box(3, 33, 3, 5), box(20, 33, 3, 5)),
    'water',
    2,
    { band: 3 },
  );
  s.form(box(7, 11, 12, 4), 'water', 3, { edge: 0, band: 1 });
  return letter(s, 'MAIL', 13, 22, { hand: 'small', ink: ['white', 5] }).outline(0);
}

export function cafeTable(): Img {
  const s = canvas(66, 42);
  for (const [x, back] of [
    [4, 4],
    [50, 60],
  ] as const) {
    for (const leg of [x, x + 10]) s.rect(leg, 28, 2, 11, 'teal', 1);
    s.form(oval(x + 6, 27, 7, 3.5), 'teal', 3, { band: 1 }).form(box(back, 10, 2, 18), 'teal', 2, { band: 0 });
  }
  s.rect(32, 24, 3, 14, 'teal', 1).fill(oval(33, 38, 7, 2), 'teal', 1);
  s.each(union(oval(33, 16, 16, 8), oval(33, 20, 16, 8)), (x, y) => {
    const fold = +!oval(33, 16, 16, 8)(x, y);
    s.px(x, y, (floor(x / 4) + floor(y / 3)) & 1 ? 'barn' : 'white', 5 - fold * 2);
  });
  return s
    .grid(30, 7, '.yy.. yyyy. .yg.. ..g.. .bbb. .bbc. .bcc.', key({ honey: '.....y', leaf: '...g', water: '..cb' }))
    .outline(0);
}

/** A limestone basin under a bronze bowl. It is drained for the winter. */
export function fountain(season: Season, flow: number): Img {
  const s = canvas(100, 92, 4).fill(
    union(oval(50, 66, 47, 23), box(3, 56, 94, 10)),
    'limestone',
    (x, y) => cylinder(3, 94, 3)(x, y) - +(x % 13 === 0),
  );
  s.form(oval(50, 56, 47, 23), 'limestone', 4, {
    edge: 1,
    band: 1,
    texture: (x, y) => -Number(Math.abs(Math.atan2((y - 56) * 2, x - 50) % 0.45) < 0.03),
  });
  const pool = where(oval(50, 56, 40, 17), oval(50, 61, 40, 17));
  s.fill(oval(50, 56, 40, 17), 'limestone', 1);
  if (season === 'winter') s.fill(pool, 'snow', (x, y) => 3 + +(noise(x / 9, y / 4) > 0.4));
  else
    s.fill(pool, 'water', (x, y) =>
      y < 48 ? 2 : 3 + +(sin(hypot(x - 50, (y - 59) * 2.3) / 2 - flow) + noise(x / 5, y / 2) > 1.25),
    );
  s.form(poly(47, 30, 53, 30, 54, 52, 60, 61, 40, 61, 46, 52), 'teal', 2, { edge: 0 }).form(
    union(oval(50, 28, 19, 7), oval(50, 32, 13, 7)),
    'teal',
    2,
    { edge: 0 },
  );
  s.fill(oval(50, 27, 16, 4), season === 'winter' ? 'snow' : 'water', 4)
    .form(poly(48, 14, 52, 14, 53, 28, 47, 28), 'teal', 3, { edge: 0, band: 1 })
    .outline(0);
  if (season === 'winter') return s;
  for (const reach of [-1, -0.55, 0.55, 1]) {
    for (let t = 0; t < 30; t++) {
      const step = sin(t / 1.6 - flow + reach * 5) > 0 ? 5 : 4;
      s.px(50 + reach * (17 + Math.sqrt(t) * 1.3), 29 + t + (1 - Math.abs(reach)) * 9, 'water', step).px(
        50 + reach * t * 0.4,
        13 - t * 0.9 + t * t * 0.045,
        'water',
        step,
      );
    }
  }
  return s;
}

export const manhole = (): Img =>
  canvas(28, 18).form(oval(14, 9, 12, 7), 'stone', 2, {
    edge: 1,
    band: 1,
    texture: (x, y) => +(x % 3 === 0 && y % 2 === 0),
  });
