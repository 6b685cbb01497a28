import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';

export type Rect = readonly [x: number, y: number, w: number, h: number];

/** An outlined piece of furniture that stands on the middle of its bottom edge. */
export function piece(w: number, h: number, paint: (s: Img) => unknown): Img {
  const s = new Img(w, h).anchor(w / 2, h);
  paint(s);
  return s.outline(0);
}

/** A board with a lit edge and streaks of grain. */
export const board = (s: Img, at: Rect, ramp: string, step: number, drop = 0): Img =>
  s.form(box(...at), ramp, step, {
    band: 1,
    drop,
    texture: (x, y) => {
      const streak = at[2] > at[3] ? hash((x + y * 5) >> 3, y) : hash(x, (y + x * 5) >> 3);
      return ramp === 'wood' && streak < 0.09 ? -1 : 0;
    },
  });

const knob = (s: Img, x: number, y: number): Img =>
  s
    .shade(box(x, y + 1, 3, 2))
    .rect(x, y, 2, 2, 'honey', 4)
    .px(x, y, 'honey', 6);

export function drawer(s: Img, at: Rect, ramp: string, step: number): void {
  const [x, y, w, h] = at;
  s.form(box(...at), ramp, step, { band: 1, edge: step - 2 });
  for (const share of w > 22 ? [0.25, 0.75] : [0.5]) knob(s, Math.round(x + w * share) - 1, y + (h >> 1) - 1);
}

/** A frame round a sunken panel, which is shaded on the side that the light comes from. */
export function panel(s: Img, [x, y, w, h]: Rect, ramp: string, step: number): void {
  s.rect(x, y, w, h, ramp, (i, j) => step + (i === x || j === y ? -1 : i === x + w - 1 || j === y + h - 1 ? 1 : 0));
}

export function doors(s: Img, [x, y, w, h]: Rect, ramp: string, step: number): void {
  const half = w >> 1;
  for (const left of [x, x + half + 1]) {
    s.form(box(left, y, half - 1, h), ramp, step, { band: 0, rim: 0, edge: step - 2 });
    panel(s, [left + 3, y + 2, half - 7, h - 4], ramp, step);
  }
  knob(s, x + half - 4, y + 4);
  knob(s, x + half + 2, y + 4);
}

/** A carcass with a top that overhangs it. The rectangle is its front, and `deep` is how much of the top shows. */
export function cabinet(s: Img, [x, y, w, h]: Rect, deep: number, ramp: string, step: number): void {
  s.form(box(x, y, w, h), ramp, step, { band: 1 }).rect(x + 4, y + h - 2, w - 8, 2, 'wood', 0);
  board(s, [x - 1, y - 2, w + 2, 2], 'wood', 2, 2);
  board(s, [x - 1, y - 2 - deep, w + 2, deep], 'wood', 4);
}

export function legs(s: Img, xs: readonly number[], top: number, h: number, step = 3): void {
  for (const x of xs)
    s.rect(x, top, 3, h, 'wood', (i, j) => step + x + 1 - i - Number(j < top + 3 || (j - top) % 6 === 5));
}
