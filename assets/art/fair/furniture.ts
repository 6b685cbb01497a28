import type { Season } from '#shared/domain/calendar.ts';
import { canvas, stand } from '../land/canvas.ts';
import { barrel } from '../land/goods.ts';
import { letter } from '../land/lettering.ts';
import { masonry, planks } from '../land/surfaces.ts';

import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { cos, round, sign, sin, abs, PI } = Math;

/** Seen from its end, where the A of its legs shows, with a cloth or a parasol in the warm months. */
export function picnicTable(season: Season, hasParasol: boolean): Img {
  const s = canvas(76, 84).form(box(8, 70, 60, 3), 'wood', 2, { band: 1 });
  for (const side of [-1, 1]) {
    s.form(limb(1.8, 38 + side * 9, 62, 38 + side * 20, 80), 'wood', 3, { band: 1 });
    s.form(box(33 + side * 26, 46, 10, 24), 'wood', 0, { edge: 1, texture: planks(11, 4) });
  }
  const top = box(22, 36, 32, 27);
  s.form(top, 'wood', 0, { edge: 1, texture: planks(8, 4) });
  if (season === 'fall' || season === 'winter') return s.outline(0);
  if (!hasParasol) {
    s.each(top, (x, y) => s.px(x, y, ((x >> 2) + (y >> 2)) & 1 ? 'barn' : 'white', y > 59 ? 3 : 5));
    return s
      .form(box(33, 42, 4, 9), 'honey', 5, { edge: 2, band: 1 })
      .form(box(40, 44, 4, 9), 'barn', 3, { edge: 1, band: 1 })
      .outline(0);
  }
  s.shade(oval(42, 44, 20, 10)).form(box(37, 4, 2, 47), 'white', 4, { band: 1, edge: 1 });
  s.each(
    where(oval(38, 27, 32, 20), (x, y) => y < 29 + abs(sin((x - 38) / 3.4)) * 3),
    (x, y) => {
      const isWhite = (round(((x - 37.5) / Math.sqrt(y - 5)) * 0.5) & 1) === 1;
      s.px(x, y, isWhite ? 'white' : 'honey', 4 + +(x + y < 54) - +(y > 27));
    },
  );
  return s.outline(0);
}

export function lemonadeStand(): Img {
  const s = canvas(84, 76);
  for (const x of [22, 58]) s.form(box(x, 64, 4, 10), 'stone', 2, { band: 1 });
  s.ball(42, 42, 33, 28, 'honey', 3, 6)
    .form(oval(8, 42, 6, 5), 'honey', 5)
    .form(oval(76, 43, 6, 5), 'honey', 3);
  s.each(oval(42, 42, 31, 26), (x, y) => hash(x, y) > 0.96 && s.shift(x, y, -1));
  s.form(blob(42, 15, 48, 3, 66, 4, 58, 15), 'leaf', 3, { edge: 0, drop: 3 }).rect(40, 9, 3, 7, 'wood', 2);
  s.form(box(25, 36, 34, 17), 'white', 4, { edge: 1, texture: (_, y) => -Number(y % 4 === 0) });
  s.form(box(21, 53, 42, 3), 'teal', 3, { edge: 0, band: 1, drop: 3 });
  return letter(s, 'LEMONADE', 42, 27, { hand: 'small', ink: ['leaf', 1] }).outline(0);
}

/** Nobody's goat, eating the grounds. */
export function goat(chew: number): Img {
  const s = canvas(50, 46);
  const nod = +(sin(chew) > 0.4);
  [28, 24, 14, 10].forEach((x, n) =>
    s
      .form(box(x, 30, 3, 12 + (n & 1) * 2), 'white', 3 + (n & 1), { band: 1 })
      .rect(x, 41 + (n & 1) * 2, 3, 1, 'wood', 1),
  );
  s.form(union(oval(20, 26, 13, 8), limb(3.5, 29, 24, 34, 15), limb(1.4, 9, 22, 6, 17 + nod * 2)), 'white', 4, {
    band: 3,
  });
  s.fill(oval(18, 23, 6, 4.5), 'wood', 3).form(limb(1.1, 35, 10, 32, 4, 28, 4), 'wax', 3, { band: 1 });
  s.form(union(oval(36, 13, 5, 4), limb(2.6, 37, 14, 42, 16 + nod)), 'white', 4, { band: 1 }).form(
    limb(1.4, 33, 12, 29, 15),
    'wood',
    3,
    { band: 0 },
  );
  return s
    .grid(37, 12, 'k k', key({ stone: 'k' }))
    .rect(39, 19 + nod, 2, 4, 'white', 3)
    .rect(30, 20, 6, 2, 'barn', 4)
    .outline(0);
}
export function strawBales(): Img {
  const s = canvas(56, 44);
  for (const [x, y] of [
    [2, 22],
    [28, 24],
    [14, 8],
  ] as const) {
    s.form(box(x, y, 26, 18), 'limestone', 3, {
      edge: 1,
      drop: 2,
      texture: (i, j) => ((i - x) % 12 === 7 ? -2 : +(j < y + 7) - +(noise(i / 4, j) > 0.62)),
    });
  }
  return s.outline(0);
}

/** A champion hog in painted concrete, wearing his ribbon. */
export function prizePig(): Img {
  const s = canvas(76, 70).form(box(8, 48, 60, 20), 'limestone', 0, { edge: 0, band: 3, texture: masonry(14, 7) });
  s.form(box(5, 40, 66, 11), 'concrete', 3, { edge: 0, drop: 3 }).form(box(30, 56, 16, 7), 'honey', 3, {
    edge: 1,
    band: 1,
  });
  for (const x of [17, 24, 42, 49])
    s.form(box(x, 32, 5, 13 + (x & 1) * 2), 'skinFair', 2 + (x & 1), { edge: 0, band: 1 });
  s.form(union(oval(34, 23, 24, 15), oval(56, 24, 11, 10), box(62, 22, 9, 9)), 'skinFair', 3, {
    edge: 0,
    band: 5,
    rim: 2,
  });
  s.form(poly(49, 16, 54, 8, 60, 18), 'skinFair', 2, { edge: 0, band: 1 }).rect(69, 23, 2, 7, 'bloom', 3);
  s.grid(59, 20, 'kk.... kk.... ...... ...... ...... ...... ...... k..... .kkkk.', key({ wood: '.k' }));
  s.line('skinFair', 1, 11, 18, 6, 16, 5, 12, 8, 11, 8, 14, 3, 16);
  return s
    .form(poly(41, 25, 47, 25, 49, 36, 44, 33, 39, 36), 'water', 2)
    .form(oval(44, 23, 5), 'water', 3, { edge: 1 })
    .fill(oval(44, 23, 2), 'honey', 5);
}

/** White rails round a ring of sand, with the barrels left out from the last race. */
export function showRing(): Img {
  const s = canvas(304, 180, 4);
  const squared = (v: number): number => sign(v) * abs(v) ** 0.7;
  const posts = Array.from({ length: 25 }, (_, i) => {
    const turn = (i * PI) / 12;
    return [round(152 + squared(cos(turn)) * 140), round(102 - squared(sin(turn)) * 70)] as const;
  });
  const fence = (run: typeof posts): void => {
    for (const up of [9, 19])
      s.form(limb(1.4, ...run.flatMap(([x, y]) => [x, y - up])), 'white', 4, { edge: 1, band: 1 });
    for (const [x, y] of run.toSorted((p, q) => p[1] - q[1]))
      s.form(box(x - 2, y - 25, 4, 26), 'white', 4, { edge: 1, band: 1 });
  };
  fence(posts.slice(0, 13));
  for (const [x, y] of [
    [70, 104],
    [226, 84],
  ] as const)
    stand(s, barrel('wood'), x, y);
  for (const x of [124, 178])
    s.form(box(x, 88, 4, 34), 'white', 4, { edge: 1, band: 1 }).form(box(x - 4, 120, 12, 3), 'white', 3, { edge: 1 });
  for (const y of [98, 109])
    s.form(box(128, y, 50, 3), 'white', 5, { edge: 1 }).each(
      box(128, y, 50, 3),
      (i, j) => i % 16 < 8 && s.px(i, j, 'barn', 4),
    );
  fence(posts.slice(12));
  return s;
}
