import { canvas, stand } from '../land/canvas.ts';
import { barrel } from '../land/goods.ts';
import { boards, masonry } from '../land/surfaces.ts';
import { peel } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';

const { cos, round, sign, sin, abs, PI } = Math;

export function picnicTable(paint: string): Img {
  const s = canvas(72, 50).form(box(5, 4, 62, 6), paint, 2, { edge: 0, band: 1 });
  for (const x of [14, 58]) s.form(limb(1.6, x - 5, 47, x, 24, x + 5, 47), 'wood', 2, { band: 1 });
  s.form(box(3, 12, 66, 18), paint, 0, { edge: 0, drop: 4, texture: boards(3, 6) });
  s.form(box(5, 36, 62, 6), paint, 3, { edge: 0, band: 1 });
  return peel(s, box(0, 0, 72, 44), paint, 0.25).outline(0);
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
