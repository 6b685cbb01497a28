import { canvas, whole } from '../land/canvas.ts';
import { masonry } from '../land/surfaces.ts';
import { moss, patches } from '../land/weathering.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, poly, union } from '../paint/shapes.ts';

/** Both kinds of span are this tall, with their rails at one height. */
const HEIGHT = 176;
const RAILS = 86;

function track(s: Img): void {
  for (let x = 1; x < s.w; x += 8) s.form(box(x, RAILS, 5, 20), 'wood', 3, { band: 1, edge: 0 });
  for (const y of [RAILS + 4, RAILS + 14]) s.rect(0, y, s.w, 3, 'stone', (_, j) => [5, 3, 0][j - y]!);
}

function truss(s: Img, foot: number, step: number): void {
  const top = (n: number): number => foot - [0, 58, 70, 74, 70, 58, 0][n]!;
  const at = (n: number): number => 4 + (n * (s.w - 8)) / 6;
  for (let n = 1; n < 6; n++) {
    if (n !== 3) s.form(limb(1, at(n), top(n), at(n < 3 ? n + 1 : n - 1), foot), 'stone', step, { edge: 0, band: 0 });
    s.form(box(Math.round(at(n)) - 2, top(n), 4, foot - top(n)), 'stone', step, {
      edge: 0,
      band: 1,
      texture: (_, y) => -Number(y % 5 === 0),
    });
  }
  const chord = limb(2.8, ...[0, 1, 2, 3, 4, 5, 6].flatMap((n) => [at(n), top(n)]));
  s.form(chord, 'stone', step, { edge: 0, band: 1, texture: (x, y) => +(x % 5 === 0 && y % 2 === 0) });
}

/** One iron through truss, six tiles long. */
export function ironSpan(): Img {
  const s = canvas(192, HEIGHT);
  truss(s, RAILS - 2, 2);
  track(s);
  truss(s, RAILS + 22, 3);
  s.form(box(0, RAILS + 20, s.w, 10), 'stone', 2, {
    edge: 0,
    texture: (x, y) => (x % 32 < 2 ? -1 : +(x % 4 === 0 && y % 5 === 3)),
  });
  return patches(s, whole(s), 'stone', 'rust', 0.42, [6, 9, 0]);
}

export function pier(): Img {
  const s = canvas(56, 70, 6).form(poly(11, 6, 45, 6, 51, 62, 28, 68, 5, 62), 'limestone', 0, {
    band: 7,
    rim: 2,
    texture: masonry(12, 7),
  });
  s.each(box(0, 44, 56, 26), (x, y) => y > 46 + noise(x / 3, 0) * 6 && s.shift(x, y, -1));
  return moss(s, box(0, 40, 56, 30), 'limestone', 0.5)
    .form(box(7, 2, 42, 7), 'limestone', 4, { edge: 1, drop: 3 })
    .outline(0);
}

/** Four tiles of the timber approach, which carries the line over land that floods. */
export function timberSpan(): Img {
  const s = new Img(128, HEIGHT).anchor(64, HEIGHT - 2);
  const grain = (x: number, y: number): number => -Number(noise(x / 1.3, y / 9) > 0.7);
  for (const x of [32, 96]) {
    s.form(union(box(x - 14, RAILS + 20, 5, 52), box(x + 14, RAILS + 20, 5, 52)), 'wood', 1, { edge: 0, band: 1 });
    s.form(union(limb(1.6, x - 20, 120, x + 22, 166), limb(1.6, x + 20, 120, x - 22, 166)), 'wood', 2, {
      edge: 0,
      band: 1,
    });
    s.form(union(limb(3, x - 18, 112, x - 24, 171), limb(3, x + 18, 112, x + 24, 171)), 'wood', 3, {
      edge: 0,
      texture: grain,
    });
  }
  s.form(box(0, 142, 128, 4), 'wood', 2, { edge: 0, band: 1, drop: 2 });
  track(s);
  return s.form(box(0, RAILS + 21, 128, 8), 'wood', 2, { edge: 0, drop: 4, texture: (x, y) => grain(y, x) });
}
