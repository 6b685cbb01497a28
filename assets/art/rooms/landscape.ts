import { Img, key } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';
import { farTree } from './outlook.ts';

const FIELDS = [
  ['teal', 2],
  ['grass', 4],
  ['honey', 5],
  ['grass', 3],
] as const;

/** Rolling fields under a big sky, as a painter of murals would have them. */
export function landscape(w: number, h: number, sky: readonly [ramp: string, step: number]): Img {
  const s = new Img(w, h).rect(0, 0, w, h, sky[0], (x, y) => sky[1] + Number(noise(x / 16, y / 4, 5) > 0.62));
  s.form(oval(w * 0.14, h * 0.3, 7), 'wax', 7, { band: 0, edge: 6 });
  FIELDS.forEach(([ramp, step], i) => {
    s.each(box(0, 0, w, h), (x, y) => {
      const under = y - h * (0.4 + i * 0.15) - Math.sin(x / (17 + i * 5) + i * 2.2) * h * 0.08;
      if (under > 0)
        s.px(
          x,
          y,
          ramp,
          step + Number(under < 1) - Number(i > 0 && Math.floor(under * 1.4 + x * (i - 1.6)) % 5 === 0 && i < 3),
        );
    });
  });
  for (const share of [0.05, 0.36, 0.93]) farTree(s, Math.round(w * share), Math.round(h * 0.78), 'summer');
  return s;
}

export function farmstead(s: Img, x: number, y: number): Img {
  return s
    .form(union(box(x + 22, y - 22, 8, 22), oval(x + 26, y - 22, 4)), 'white', 3, { edge: 1 })
    .form(poly(x, y, x, y - 11, x + 4, y - 17, x + 11, y - 20, x + 18, y - 17, x + 22, y - 11, x + 22, y), 'barn', 4, {
      edge: 1,
    })
    .grid(
      x + 7,
      y - 15,
      '...ww... ...ww... ........ ........ ........ ........ wwwwwwww ww....ww w.w..w.w w..ww..w w..ww..w w.w..w.w ww....ww wwwwwwww',
      key({ white: '.....w' }),
    );
}
