import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { isSoft } from '../paint/soft.ts';

export function feeder(s: Img): void {
  s.form(poly(2, 25, 6, 21, 29, 21, 26, 25), 'wood', 5, { band: 0 }).form(box(2, 25, 24, 5), 'wood', 3, { band: 1 });
  s.fill(poly(26, 25, 30, 21, 30, 26, 26, 30), 'wood', 2).rect(6, 27, 16, 2, 'wood', 0);
  turned(s, union(box(8, 4, 16, 14), oval(16, 4, 8, 3), oval(16, 17, 8, 3)), 'glass', 3);
  turned(s, union(box(9, 8, 14, 9), oval(16, 17, 7, 2.4)), 'wax', 5);
  turned(s, box(10, 20, 12, 4), 'steel', 3);
  s.rect(11, 5, 2, 10, 'white', 5).grid(18, 10, '.w .. .. w. .. .w', key({ wax: '.......w' }));
}

export function entranceReducer(s: Img): void {
  s.form(poly(1, 15, 5, 10, 31, 10, 28, 15), 'wood', 5, { band: 0 })
    .form(box(1, 15, 27, 8), 'wood', 4, { band: 1, texture: (x, y) => -Number(noise(x / 6, y) > 0.7) })
    .fill(poly(28, 15, 31, 10, 31, 19, 28, 23), 'wood', 2)
    .rect(6, 18, 9, 5, 'shadow', 0)
    .grid(9, 22, '..ww... .wwww.. kYkYkYk kYkYkYk .k.k...', key({ honey: '....Y', shadow: 'k', white: '.....w' }));
}

export function winterWrap(s: Img): void {
  s.form(poly(12, 7, 30, 9, 29, 27, 12, 28), 'stone', 2, { texture: (x, y) => Number(hash(x, y) > 0.92) });
  turned(s, union(box(3, 5, 13, 22), oval(9.5, 27, 6.5, 3)), 'stone', 2);
  s.fill(oval(9.5, 5, 6.5, 3), 'stone', 4)
    .fill(oval(9.5, 5, 4, 1.8), 'stone', 2)
    .fill(oval(9.5, 5, 2, 1), 'stone', 0);
  s.fill(limb(0.7, 3, 16, 9, 18, 15, 16), 'straw', 5);
  s.grid(19, 13, '...w... .w.w.w. ..www.. www.www ..www.. .w.w.w. ...w...', key({ snow: '....w' }));
}

export function pollenPatty(s: Img): void {
  s.form(poly(1, 14, 20, 6, 31, 19, 11, 29), 'white', 5, { band: 1 });
  s.form(blob(5, 14, 19, 7, 28, 18, 12, 27), 'honey', 3, {
    band: 3,
    edge: 1,
    texture: (x, y) => Number(hash(x, y) > 0.72),
  });
  s.form(poly(13, 9, 20, 4, 29, 15, 23, 14), 'white', 4, { band: 1, edge: 2 });
}

/** A deep frame: stores in its corners, and in the middle either capped brood or open comb. */
const deepFrameOf = (brood: boolean) => (s: Img) => {
  const nest = oval(16, 19, 10, 8);
  s.rect(4, 5, 24, 23, 'wax', (x, y) => {
    if (isSoft()) return nest(x, y) ? (brood ? 3 : 4) : y < 14 ? 6 : 5;
    const wall = y % 3 === 0 || (x + (Math.floor(y / 3) & 1) * 2) % 4 === 0;
    if (!nest(x, y)) return y < 14 ? 6 - Number(wall) : 4 - 2 * Number(!wall);
    return brood ? 3 - Number(wall) : 4 - 3 * Number(!wall);
  });
  if (brood)
    for (const [x, y] of [
      [9, 16],
      [19, 13],
      [15, 22],
      [21, 19],
    ] as const)
      s.grid(x, y, isSoft() ? 'w.w www .w.' : 'www wk. .ww', key({ white: '.....w', wood: '.k' }));
  for (const x of [3, 27]) s.form(box(x, 5, 2, 24), 'wood', 4, { band: 1 });
  s.form(box(3, 28, 26, 2), 'wood', 3, { band: 1 }).form(box(1, 2, 30, 3), 'wood', 5, { band: 1 });
};

export const broodFrame = deepFrameOf(true);
export const deepFrame = deepFrameOf(false);
