import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';

export type Paint = readonly [ramp: string, step: number];

export function tree(s: Img, x: number, foot: number, radius: number, [ramp, step]: Paint = ['leaf', 3]): Img {
  const y = foot - radius - 2;
  const crown = union(
    oval(x, y - 1, radius * 0.75, radius * 0.85),
    oval(x - radius * 0.45, y + 1, radius * 0.65),
    oval(x + radius * 0.45, y + 1, radius * 0.65),
  );
  const texture = (i: number, j: number): number => Number(hash(i >> 1, j) > 0.86);
  return s.rect(x - 1, foot - 5, 2, 5, 'wood', 2).form(crown, ramp, step, { edge: step - 2, texture });
}

export function cedar(s: Img, x: number, foot: number, height: number): Img {
  s.rect(x - 1, foot - 3, 2, 3, 'wood', 1);
  for (const share of [0, 0.25, 0.5]) {
    const [base, half] = [foot - 2 - height * share, height * 0.34 * (1 - share * 0.8)];
    s.form(poly(x - half, base, x, base - height * 0.52, x + half, base), 'teal', 2, { edge: 0 });
  }
  return s;
}

export const wall = (s: Img, x: number, y: number, w: number, h: number, [ramp, step]: Paint): Img =>
  s.form(box(x, y, w, h), ramp, step, {
    edge: 0,
    band: 1,
    texture: (i, j) => -Number(j % 3 === 0 && hash(i >> 2, j) > 0.5),
  });

export const roof = (s: Img, [ramp, step]: Paint, ...corners: number[]): Img =>
  s.form(poly(...corners), ramp, step, {
    edge: 0,
    band: 1,
    drop: 2,
    texture: (i, j) => -Number(j % 3 === 0 && (i + j) % 4 > 0),
  });

/** The end of a building, under the two slopes of its roof. */
export function gable(s: Img, x: number, eaves: number, w: number, h: number, paint: Paint, shingles: Paint): Img {
  const [middle, peak] = [x + w / 2, eaves - w * 0.4];
  s.form(poly(x, eaves + h, x, eaves, middle, peak, x + w, eaves, x + w, eaves + h), ...paint, { edge: 0, band: 1 });
  return roof(
    s,
    shingles,
    x - 3,
    eaves + 2,
    x - 3,
    eaves - 1,
    middle,
    peak - 3,
    x + w + 3,
    eaves - 1,
    x + w + 3,
    eaves + 2,
    middle,
    peak + 1,
  );
}

export function panes(s: Img, y: number, ...lefts: number[]): Img {
  for (const x of lefts)
    s.rect(x - 1, y - 1, 6, 7, 'wax', 7).rect(x, y, 4, 5, 'water', (i, j) => (i - x + j - y < 3 ? 4 : 2));
  return s;
}

export const door = (s: Img, x: number, w: number, [ramp, step]: Paint): Img =>
  s.form(box(x, 31, w, 9), ramp, step, { edge: 0, band: 1 }).px(x + w - 2, 36, 'honey', 5);

export const striped = (s: Img, x: number, y: number, w: number, [ramp, step]: Paint): Img =>
  s.each(box(x, y, w, 6), (i, j) => {
    const across = Math.floor(i - x);
    if (j === y + 5 && across % 3 !== 1) return;
    if (across % 6 < 3) s.px(i, j, ramp, step - Number(j > y + 2));
    else s.px(i, j, 'wax', 7 - Number(j > y + 2));
  });

export function blooms(s: Img, x: number, y: number, w: number, h: number): Img {
  const petals: Paint[] = [
    ['honey', 5],
    ['bloom', 3],
    ['wax', 7],
    ['barn', 4],
  ];
  return s.each(box(x, y, w, h), (i, j) => {
    if (hash(i, j, 5) > 0.87) s.px(i, j + 1, 'leaf', 2).px(i, j, ...petals[Math.floor(hash(j, i) * petals.length)]!);
  });
}
