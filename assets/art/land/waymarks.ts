import { key, type Img } from '../paint/img.ts';
import { noise, rng } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { canvas } from './canvas.ts';
import { letter } from './lettering.ts';
import { boards } from './surfaces.ts';
import { peel } from './weathering.ts';

const { round } = Math;

function post(s: Img, x: number, top: number, lean: number): Img {
  const foot = s.anchorY;
  return s.form(poly(x - 3 + lean, top, x + 3 + lean, top, x + 3, foot, x - 3, foot), 'wood', 3, {
    edge: 1,
    texture: (i, j) => (j < top + 3 ? 2 : -Number(noise(i, j / 5) > 0.75)),
  });
}

/** A post and the rails that run east from it. The last kind has dropped a rail. */
export function fence(kind: number): Img {
  const r = rng(kind + 3);
  const s = canvas(44, 34).anchor(6, 32);
  for (const y of [12, 22]) {
    const end = kind === 6 && y === 22 ? 30 : y + round(r(-1.4, 1.4));
    s.form(limb(2, 6, y + round(r(-1, 1)), 36, end), 'wood', 4, {
      band: 1,
      texture: (x, j) => -Number(noise(x / 6, j, kind) > 0.72),
    });
  }
  return post(s.outline(), 6, round(r(2, 6)), round(r(-1.4, 1.4)));
}

export const fencePost = (): Img => post(canvas(12, 34), 6, 3, 0);

/** Rails that run south, seen along their length. */
export const fenceSouth = (): Img =>
  canvas(8, 36)
    .anchor(4, 24)
    .form(box(2, 2, 4, 32), 'wood', 4, { band: 1 })
    .outline();

const picketPost = (s: Img): Img => s.form(poly(3, 7, 6, 3, 9, 7, 9, 30, 3, 30), 'white', 4, { edge: 1, band: 1 });

/** A post and the pickets east of it, none of them quite level. */
export function pickets(kind: number): Img {
  const r = rng(kind + 9);
  const s = canvas(44, 32).anchor(6, 30);
  for (const y of [14, 23]) s.form(box(6, y, 31, 2), 'white', 3, { band: 0, edge: 1 });
  for (let x = 12; x < 33; x += 8) {
    const [top, lean] = [round(r(7, 10)), r() < 0.2 ? 2 : 0];
    if (r() > 0.08)
      s.form(poly(x + lean, top + 2, x + 2 + lean, top, x + 4 + lean, top + 2, x + 4, 29, x, 29), 'white', 4, {
        edge: 1,
        band: 1,
      });
  }
  return peel(picketPost(s), box(0, 16, 44, 16), 'white', 0.08 + kind * 0.05);
}

export const picketEnd = (): Img => picketPost(canvas(12, 32));

export function picketsSouth(): Img {
  const s = canvas(8, 56).anchor(4, 24);
  for (let y = 6; y < 30; y += 6)
    s.form(poly(2, y + 2, 4, y, 6, y + 2, 6, y + 20, 2, y + 20), 'white', 4, { edge: 1, band: 1 });
  return s;
}

/** A fingerpost. `way` is 1 for east and -1 for west. */
export function signpost(place: string, way: number): Img {
  const s = post(canvas(68, 52), 34, 2, 0);
  const at = (x: number): number => 34 + x * way;
  s.form(poly(at(-27), 8, at(24), 8, at(32), 15, at(24), 22, at(-27), 22, at(-24), 15), 'wax', 5, {
    edge: 0,
    band: 1,
    drop: 3,
    texture: (x, y) => -Number(noise(x / 8, y) > 0.8),
  });
  return letter(s, place, 34 + way, 12, { hand: 'small', ink: ['wood', 1] });
}

export function mailbox(): Img {
  const s = canvas(28, 46)
    .form(box(11, 16, 5, 28), 'wood', 3, { band: 1 })
    .form(box(4, 18, 19, 3), 'wood', 3, { band: 1 });
  s.form(union(oval(8, 11, 6, 6), oval(19, 11, 6, 6), box(8, 5, 11, 6), box(2, 11, 23, 7)), 'white', 3, { rim: 2 });
  return s
    .line('white', 1, 8, 7, 9, 10, 9, 17)
    .line('barn', 3, 18, 14, 18, 2)
    .rect(19, 2, 4, 3, 'barn', 4)
    .grid(4, 11, 'a a', key({ stone: '.a' }))
    .outline(0);
}

export function bench(paint: string, step: number): Img {
  const s = canvas(62, 40);
  for (const x of [6, 53]) s.form(box(x, 3, 3, 35), 'stone', 2, { band: 1 });
  for (const y of [4, 11])
    s.form(box(4, y, 54, 5), paint, step, { band: 1, texture: (x, j) => -Number(noise(x / 8, j) > 0.78) });
  s.rect(4, 20, 54, 9, paint, boards(step + 1, 4)).rect(4, 29, 54, 2, paint, step - 1);
  for (const x of [2, 57]) s.form(box(x, 15, 3, 23), 'stone', 2, { band: 1 });
  return s.outline(0);
}
