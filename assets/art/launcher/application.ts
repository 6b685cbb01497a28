import { Img } from '../paint/img.ts';
import { box, limb, oval, shape, union, type Shape } from '../paint/shapes.ts';
import { mascot, tinyMascot } from './mascot.ts';

const { round } = Math;

/** Where each drip hangs, how far and how thick, as parts of the tile. */
const DRIPS = [
  [0.1, 0.3, 0.05],
  [0.27, 0.14, 0.05],
  [0.68, 0.14, 0.05],
  [0.88, 0.19, 0.05],
] as const;

const PUFFS = [
  [0.02, 0.76, 0.15],
  [0.99, 0.74, 0.14],
  [0.83, 0.9, 0.14],
  [0.2, 0.92, 0.15],
  [0.62, 1, 0.13],
  [0.41, 1.02, 0.13],
  [0, 1.02, 0.14],
  [1, 1.02, 0.14],
] as const;

function honey(s: Img, n: number): void {
  const sag = (x: number): number =>
    Math.max(...DRIPS.map(([at]) => 0.085 + Math.max(0, 0.11 - Math.abs((x + 0.5) / n - at)) ** 2 * 11));
  const pour = union(
    shape((x, y) => y < sag(x) * n, [0, 0, n, n]),
    ...DRIPS.map(([x, y, r]) => limb(r * n, x * n, 0, x * n, y * n)),
  );
  s.form(pour, 'honey', 4, { band: n > 40 ? 2 : 1, ...(n > 40 && { edge: 1, drop: 3 }) });
  if (n > 40) for (const [x, y] of DRIPS) s.rect(round(x * n) - 1, round(y * n) - 3, 1, 3, 'honey', 6);
}

/** Honey above, smoke below and a bee between, filling a square of `n` pixels. The smallest has only the bee. */
export function scene(n: number): Img {
  const s = new Img(n, n).rect(0, 0, n, n, 'teal', 2);
  if (n < 20) {
    s.rect(0, n - 2, n, 2, 'teal', 1);
    return tinyMascot(s, (n - 12) / 2, n / 2 - 5);
  }
  s.fill(oval(n / 2, n * 0.52, n * 0.4), 'teal', 3);
  honey(s, n);
  for (const [x, y, r] of PUFFS) {
    s.form(oval(x * n, y * n, r * n), 'white', 4, n > 40 ? { rim: 2, band: 2, edge: 2 } : { band: 1 });
  }
  mascot(s, n * 0.51, n * 0.56, n * 0.305);
  return s;
}

function tile(inset: number, n: number): Shape {
  const r = n * 0.2 - inset;
  const [near, far] = [inset + r, n - inset - r];
  return union(
    limb(r, near, near, far, near, far, far, near, far, near, near),
    box(near, near, far - near, far - near),
  );
}

/** The icon for Windows, Linux and the page: the scene on an outlined tile. */
export function application(n: number): Img {
  const s = scene(n);
  const inside = tile(1, n);
  return s.each(box(0, 0, n, n), (x, y) => !inside(x, y) && s.px(x, y, null, 0)).outline(0);
}
