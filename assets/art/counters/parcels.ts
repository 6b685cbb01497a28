import type { LiveItem } from '#shared/domain/stocks.ts';
import { letter } from '../land/lettering.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import { bar } from '../ui/woodwork.ts';

const [W, H] = [92, 66];
const SIZES: Record<LiveItem, readonly [w: number, h: number]> = {
  'package-bees': [72, 46],
  nuc: [80, 52],
  'queen-bee': [46, 30],
};
const BEE = key({ honey: '.k.oy', snow: '...w' });

function carton(item: LiveItem, ramp: string, tone: number) {
  const [w, h] = SIZES[item];
  const [x, y] = [(W - w - 6) / 2, H - h - 1];
  const s = new Img(W, H)
    .fill(poly(x, y, x + 6, y - 7, x + w + 6, y - 7, x + w, y), ramp, tone + 1)
    .fill(poly(x + w, y, x + w + 6, y - 7, x + w + 6, y + h - 7, x + w, y + h), ramp, tone - 2)
    .form(box(x, y, w, h), ramp, tone, { band: 1 });
  return { s, x, y, w, h };
}

/** Wrapped, so that nothing can be told of what is inside. */
export function wrapped(item: LiveItem): Img {
  const { s, x, y, w, h } = carton(item, 'soil', 4);
  for (let i = 5; i < w - 4; i += 6)
    for (const row of h > 30 ? [4, h - 6] : []) s.rect(x + i, y + row, 2, 2, 'soil', 0);
  const [left, top] = [x + w / 2 - 18, y + h / 2 - 12];
  s.form(box(left, top, 36, 24), 'barn', 4, { band: 1, drop: 1 }).rect(left + 2, top + 2, 32, 20, 'wax', 7);
  for (const [i, word] of ['LIVE', 'BEES'].entries())
    letter(s, word, left + 18, top + 4 + i * 9, { hand: 'bold', ink: ['barn', 3] });
  return s.rect(x + w - 14, y - 5, 8, 4, 'water', 3).outline(0);
}

/** Living bees hang in a cluster from the top of the cage, and dead ones lie on its floor. */
export function unwrapped(item: LiveItem, alive: boolean): Img {
  const { s, x, y, w, h } = item === 'nuc' ? carton(item, 'white', 4) : carton(item, 'wood', 5);
  const screen = box(x + 4, y + 4, w - 8, h - 8);
  s.fill(screen, 'stone', (i, j) => 1 + ((i + j) & 1));
  if (item === 'nuc')
    s.fill(box(x + 7, y + 4, w - 14, h - 13), 'wax', (i, j) => 4 - Number((i + (j & 2)) % 4 === 0 || j % 2 === 0));
  const crowd = alive ? oval(x + w / 2, y + 4, w * 0.38, h * 0.72) : oval(x + w / 2, y + h - 2, w * 0.46, h * 0.26);
  const thick = item === 'queen-bee' ? 0.03 : 0.2;
  s.each(where(screen, crowd), (i, j) => {
    if (hash(i, j) < thick) s.grid(i - 2, j - 1, hash(i, j, 1) > 0.6 ? '..w.. kykyk .oko.' : '.k. koo kkk .o.', BEE);
  });
  if (item === 'queen-bee') s.grid(x + 16, y + h - (alive ? 14 : 9), '...www..... kkkkyyoyyo. kkkkoookooo', BEE);
  if (!alive) s.shade(screen, -1, 'honey').shade(screen, -2, 'snow');
  const frame = item === 'nuc' ? 'white' : 'wood';
  for (const top of [y + 1, y + h - 4]) bar(s, x + 1, top, w - 2, 3, 4, frame);
  if (item === 'package-bees') s.form(oval(x + w / 2 + 3, y - 4, 11, 2.4), 'white', 3, { edge: 1, band: 1 });
  return s.outline(0);
}

export const hitchhiker = (): Img => new Img(7, 5).grid(0, 0, '.ww.ww. ..www.. kkykyk. kkykykk ..oko..', BEE);
