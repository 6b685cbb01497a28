import { RACK } from '#shared/domain/upkeep.ts';
import { lantern, shedWall, twine } from '../books/shed-wall.ts';
import type { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, where } from '../paint/shapes.ts';
import { panel } from '../rooms/joinery.ts';
import { dimOutside, jar, panelling, place } from '../ui/backdrops/furnishing.ts';
import { bar, nail } from '../ui/woodwork.ts';
import { oddments } from './oddments.ts';
import { rag } from './tools.ts';

function benchTop(img: Img, x: number, y: number, w: number, h: number): void {
  img.rect(x, y, w, h, 'wood', (i, j) =>
    (j - y) % 15 === 0 ? 3 : 4 + Number(noise(i / 44 + Math.floor((j - y) / 15) * 9, j * 0.7, 6) > 0.76),
  );
  bar(img.shade(box(x, y, w, 3)), x - 2, y + h, w + 4, 12, 3);
}

function sawhorse(img: Img, x: number, top: number): void {
  img.form(limb(3, x + 36, top - 14, x + 46, top + 36), 'wood', 2, { edge: 0 });
  img.form(poly(x - 7, top, x + 33, top - 20, x + 45, top - 20, x + 45, top - 12, x + 7, top + 9), 'wood', 3, {
    edge: 0,
  });
  for (const way of [-1, 1])
    img.form(limb(3.4, x + way * 3, top + 6, x + way * 17, top + 52), 'wood', 4, { edge: 0, drop: 3 });
  bar(img, x - 15, top + 28, 30, 6, 4);
  nail(bar(img, x - 8, top, 16, 10, 5), x - 1, top + 4);
  for (let i = 0; i < 9; i++)
    img.rect(
      x - 12 + hash(i, x) * 24,
      top + 28 + hash(x, i) * 5,
      2,
      1 + (i & 1),
      ['teal', 'white', 'honey'][i % 3]!,
      4,
    );
}

/** A rack of deep shelves, and a pair of sawhorses behind a trestle. */
export function sortingScene(): Img {
  const img = shedWall(236);
  const { x, y, columns, rows, width, height } = RACK;
  const [w, h] = [columns * width, rows * height];
  img.shade(box(x, y, w + 14, h + 14)).rect(x, y, w, h, 'wood', panelling(29, 1));
  for (let row = 0; row < rows; row++) {
    const shelf = y + row * height + RACK.shelf;
    img
      .shade(box(x, y + row * height, w, 5))
      .rect(x, shelf - 11, w, 12, 'wood', (i, j) => 3 + Number(noise(i / 30, j) > 0.4) - Number(j < shelf - 8));
    bar(img, x, shelf, w, height - RACK.shelf, 3);
  }
  bar(img, x - 8, y - 8, w + 16, 8, 4);
  for (const post of [x - 8, x + w]) {
    bar(img, post, y, 8, h + 22, 4);
    for (let row = 0; row < rows; row++) nail(img, post + 3, y + row * height + RACK.shelf + 8);
  }
  for (const left of [478, 566]) sawhorse(img, left, 218);
  place(img, twine(), 646, 140);
  place(img, jar(22, 24, 'teal', 3), 640, 226, 2);
  place(img, jar(18, 18, 'honey', 4), 426, 234, 2);
  benchTop(img, 416, 274, 310, 30);
  img.rect(416, 317, 310, 90, 'wood', panelling(20, 2)).shade(box(416, 317, 310, 4));
  return dimOutside(img, 400, 190, 440, 280);
}

/** A drawer for each job, over an open shelf of stores. */
function underBench(img: Img): void {
  img.rect(0, 237, 720, 106, 'teal', panelling(24, 1)).shade(box(0, 237, 720, 6));
  for (const [x, w] of [
    [50, 284],
    [346, 156],
    [514, 158],
  ] as const) {
    img.form(box(x, 290, w, 48), 'teal', 2, {
      edge: 0,
      drop: 3,
      texture: (i, j) => Number(noise(i / 12, j / 1.5) > 0.88),
    });
    panel(img, [x + 5, 295, w - 10, 38], 'teal', 2);
  }
  img.rect(0, 343, 720, 57, 'wood', panelling(24, 1));
  bar(img.shade(box(0, 343, 720, 8)), -2, 341, 724, 5, 3);
  oddments().forEach((stores, i) => place(img, stores, 150 + i * 76, 338, 2));
  bar(img, -2, 378, 724, 8, 3);
  for (const x of [34, 676]) bar(img, x, 237, 12, 170, 3);
}

/** The pegboard over the long bench. */
export function toolScene(): Img {
  const img = shedWall(290);
  img.form(box(54, 42, 262, 158), 'teal', 2, {
    edge: 0,
    drop: 4,
    texture: (x, y) => (x % 8 === 3 && y % 8 === 1 ? -2 : 0),
  });
  for (const x of [58, 310]) for (const y of [46, 188]) nail(img, x, y);
  benchTop(img, 0, 194, 720, 30);
  underBench(img);
  for (const x of [127, 266]) img.form(oval(x, x > 200 ? 56 : 63, 2.5), 'honey', 4, { band: 1, edge: 1 });
  for (let i = 0; i < 12; i++) {
    const [x, y, r] = [50 + hash(i, 4) * 620, 208 + hash(i, 5) * 11, 2.5 + hash(i, 6) * 1.5];
    const curl = where(oval(x, y, r + 1, r), (a, b) => !oval(x + 0.6, y + 0.6, r - 0.6, r - 1.4)(a, b));
    img.form(curl, 'wood', 6, { band: 0, rim: 0, drop: 1 });
  }
  place(img, twine(), 172, 128);
  place(img, rag(), 486, 190, 2);
  place(img, jar(16, 24, 'honey', 3), 322, 182, 2);
  place(img, jar(14, 14, 'barn', 3), 196, 194, 2);
  dimOutside(img, 360, 170, 430, 280);
  return place(img.rect(186, 22, 1, 36, 'stone', 3), lantern(), 171, 56);
}
