import { canvas } from '../land/canvas.ts';
import { boards, shingle } from '../land/surfaces.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { beam, dug, footing, post, type Building } from './parts.ts';

function bin(stage: number): Img {
  const s = dug(canvas(68, 56), 34, 43, 32, 11);
  const corners = [4, 32, 60];
  if (stage === 0) {
    for (const y of [38, 53]) for (const x of corners) footing(s, x + 2, y);
    return s.outline(0);
  }
  s.rect(5, stage > 1 ? 14 : 26, 58, stage > 1 ? 22 : 10, 'wood', boards(3, 6));
  for (const x of corners) post(s, x, 11, 36, 3);
  if (stage > 1) {
    s.form(oval(20, 35, 13, 15), 'straw', 3, { texture: (x, y) => Math.round(noise(x / 2, y / 1.5) * 2 - 0.7) });
    s.form(oval(48, 36, 13, 12), 'soil', 1, { texture: (x, y) => Number(hash(x >> 1, y) > 0.6) });
    s.grid(
      12,
      23,
      '...gg..rr... .g.ww..r.gg. gg..w....g.. ..oo..gg.... ..o..g...ww.',
      key({ leaf: '....g', barn: '....r', white: '.....w', honey: '...o' }),
    );
    s.form(limb(1, 49, 28, 55, 4), 'wood', 5, { band: 0 }).rect(52, 2, 7, 2, 'barn', 4);
    for (const y of [35, 41, 47]) s.form(box(5, y, 58, 4), 'wood', 4, { band: 1, edge: 1 });
  }
  for (const x of corners) post(s, x, 29, 53, 5);
  return s.outline(0);
}

export const compostBin: Building = { foundation: () => bin(0), frame: () => bin(1), complete: () => bin(2) };

/** Cut reeds above, and drilled blocks below. A few holes are already stopped with mud or with leaf. */
function nests(s: Img): void {
  for (let row = 0; row < 3; row++)
    for (let x = 10 + (row & 1) * 2; x < 28; x += 4)
      s.fill(oval(x + 2, 22 + row * 4, 2.2), 'straw', 5).rect(
        x + 1,
        21 + row * 4,
        2,
        2,
        hash(x, row) > 0.75 ? 'leaf' : 'shadow',
        hash(x, row) > 0.75 ? 4 : 1,
      );
  for (const left of [10, 21]) {
    s.form(box(left, 35, 9, 9), 'wood', 5, { band: 1 });
    for (const x of [2, 5])
      for (const y of [37, 40])
        s.rect(left + x, y, 2, 2, hash(left + x, y) > 0.7 ? 'stone' : 'shadow', hash(left + x, y) > 0.7 ? 4 : 1);
  }
}

function hotel(stage: number): Img {
  const s = dug(canvas(40, 62), 20, 57, 15, 4);
  for (const x of [10, 26]) post(footing(s, x + 2, 59), x, 44, 55, 3);
  if (stage === 0) return s.outline(0);
  if (stage > 1) s.fill(poly(8, 18, 20, 7, 32, 18, 32, 46, 8, 46), 'wood', 1);
  for (const y of [33, 45]) beam(s, 4, 8, y, 32, y);
  beam(s, 4, 8, 45, 8, 18, 20, 7, 32, 18, 32, 45);
  if (stage > 1) {
    if (isSoft()) s.rect(10, 20, 20, 24, 'straw', (x, y) => (y === 33 || y === 34 ? 1 : 4 + (x & 1)));
    else nests(s);
    s.form(poly(20, 11, 23, 13, 23, 16, 20, 18, 17, 16, 17, 13), 'honey', 4, { band: 1 });
    s.fill(poly(1, 18, 20, 1, 39, 18, 36, 22, 20, 8, 4, 22), 'teal', (x, y) => shingle(x, y, x < 20 ? 3 : 2));
  }
  return s.outline(0);
}

export const beeHotel: Building = { foundation: () => hotel(0), frame: () => hotel(1), complete: () => hotel(2) };
