import type { Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';
import { canvas } from './canvas.ts';

const { round } = Math;

/** A cone of drooping sprays, laid from the skirt up. */
export function spruce(h: number, seed: number): Img {
  const r = rng(seed);
  const s = canvas(round(h * 0.76), h + 4);
  const c = s.anchorX;
  s.form(box(c - 4, h - 24, 8, 26), 'wood', 1);
  for (let y = h - 30; y > 0; y -= 11) {
    const half = (y + 10) * 0.28 * r(0.88, 1.1);
    s.shade(oval(c + 2, y + 16, half + 4, 8), -1, 'pine');
    for (let i = 0; i < half * 3; i++) {
      const u = r(-1, 1);
      const root = c + u * half * 0.35;
      const spray = poly(root - 3, y - 2, root + 3, y - 2, c + u * (half + 4), y + 12 + (1 - u * u) * 5 + r(-3, 3));
      s.form(spray, 'pine', round(3.7 - u * 1.3 + r(-0.3, 0.3)), {
        band: 1,
        rim: 0,
        texture: (_, j) => +(j > y + 8 && u < 0.5),
      });
    }
  }
  return s.outline();
}

/** White pine: level shelves of needles, with the trunk showing between them. */
export function whitePine(h: number, seed: number): Img {
  const r = rng(seed);
  const s = canvas(round(h * 0.8), h + 12);
  const c = s.anchorX;
  s.form(poly(c - 2, 18, c + 2, 18, c + 5, h + 2, c + 9, h + 10, c - 9, h + 10, c - 5, h + 2), 'wood', 2, { band: 3 });
  for (let y = h - 34, side = 1; y > 10; y -= r(9, 13), side = -side) {
    const half = 6 + y * 0.2;
    const middle = c + side * half * 0.55;
    s.shade(oval(middle + 2, y + 7, half, 6));
    for (let i = 0; i < half * 5; i++) {
      const u = r(-1, 1);
      const v = 1 - i / half / 2.5;
      const step = round(3.7 - v * 1.4 - u * 0.6);
      s.grid(
        middle + u * half - 4,
        y + v * 6 * Math.sqrt(1 - u * u) - side * u * 3 - 3,
        'a..a..a .aaaaa. aaaaaaa .bbabb. ..b.b..',
        {
          a: ['pine', step],
          b: ['pine', step - 1],
        },
      );
    }
  }
  return s.outline();
}
