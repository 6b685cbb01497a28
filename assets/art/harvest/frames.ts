import { board, grain, nail } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash } from '../paint/noise.ts';
import { box, limb, poly } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

export const COMB_STATES = ['capped', 'wet', 'dry'] as const;
export type CombState = (typeof COMB_STATES)[number];

function cell(state: CombState, x: number, y: number, honey: string): [ramp: string, step: number] {
  if (isSoft()) {
    const cloud = Number(fbm(x / 14, y / 18, 3) > 0.45);
    return state === 'wet' ? [honey, 3 + cloud] : ['wax', (state === 'dry' ? 3 : 5) + cloud];
  }
  const column = Math.floor(x / 4);
  const down = y + (column & 1) * 2;
  const [u, v] = [x % 4, down % 4];
  const wall = u === 0 || v === 0;
  if (state === 'capped')
    return ['wax', (fbm(x / 14, y / 18, 3) > 0.45 ? 6 : 5) - Number(wall && u !== v && u + v > 1)];
  if (state === 'dry') return ['wax', wall ? 5 : u === 1 || v === 1 ? 1 : 2];
  if (wall) return ['honey', 4 + Number(fbm(x / 9, y / 12, 5) > 0.55)];
  return u === 2 && v === 2 && hash(column, down >> 2) > 0.45 ? [honey, 6] : [honey, u === 1 || v === 1 ? 2 : 3];
}

/** A super frame standing on its end, as it goes into the basket. */
export function frameOnEnd(state: CombState, w: number, h: number, honey = 'honey'): Img {
  const img = new Img(w, h);
  img.each(box(4, 8, w - 8, h - 16), (x, y) => img.px(x, y, ...cell(state, x, y, honey)));
  for (const y of [6, h - 9]) board(img, 3, y, w - 5, 3);
  board(img, w - 4, 6, 3, h - 12);
  return board(img, 1, 1, 4, h - 2, 5).anchor(w >> 1, h);
}

export const crateBack = (): Img => {
  const img = new Img(104, 56);
  img.fill(poly(8, 1, 96, 1, 102, 16, 102, 50, 2, 50, 2, 16), 'teal', (x, y) =>
    y < 4 ? 3 : 1 + Math.min(0, grain(1)(x, y)),
  );
  for (const [top, foot] of [
    [8, 3],
    [96, 101],
  ] as const)
    img.form(limb(1.5, top, 2, foot, 16), 'teal', 3, { band: 1 });
  return img.outline().anchor(52, 56);
};

export function crateFront(): Img {
  const img = new Img(104, 42);
  for (const y of [2, 15, 28]) board(img, 2, y, 100, 11, 2, 'teal');
  for (const x of [2, 93]) {
    board(img, x, 1, 9, 39, 3, 'teal');
    for (const y of [6, 19, 32]) nail(img, x + 4, y);
  }
  return img.form(limb(2.5, 42, 8, 62, 8), 'teal', 0, { rim: 0, band: 0, edge: 1 }).anchor(52, 42);
}
