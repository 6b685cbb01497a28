// What is painted into the record of the keeper's calls.
import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { board, nail } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { fbm, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { sticker } from '../paint/sticker.ts';
import { pasture } from '../pause/pasture.ts';

function skep(s: Img, x: number, foot: number): void {
  sticker(s, (layer) => {
    board(layer, x - 16, foot - 4, 32, 3, 3);
    [11, 11, 10, 8, 4].forEach((half, i) =>
      layer.form(limb(2.6, x - half, foot - 8 - i * 5, x + half, foot - 8 - i * 5), 'wax', 4, { edge: 1, band: 1 }),
    );
    layer.fill(
      where(oval(x, foot - 5, 3, 5), (_, y) => y < foot - 5),
      'wax',
      0,
    );
  });
}

/** A watercolour under the chart, in which the score is a bee's flight. The sky is pale, for the ink's sake. */
function meadow(): Img {
  const [w, h] = [224, 134];
  const land = pasture(w, 66, 36, 6);
  const s = new Img(w, h).rect(
    0,
    0,
    w,
    h,
    'water',
    (x, y) => 4 + Number(y + fbm(x / 30, y / 8) * 22 + ((x + y) & 1) * 3 > 26),
  );
  land.each(
    box(0, 20, w, 46),
    (x, y) =>
      land.rampAt(x, y) !== 'water' &&
      land.rampAt(x, y) !== 'snow' &&
      s.px(x, y + 68, land.rampAt(x, y), land.stepAt(x, y) + 1),
  );
  s.fill(oval(196, 22, 14), 'honey', 6).ball(196, 22, 10, 10, 'honey', 4.6, 5.6);
  for (const [x, y] of [
    [62, 44],
    [176, 36],
    [128, 78],
  ] as const) {
    const heap = union(oval(x, y, 26, 6), oval(x - 9, y - 5, 10, 7), oval(x + 6, y - 7, 12, 9));
    s.fill(
      where(heap, (_, j) => j < y + 4),
      'snow',
      (i, j) => (heap(i + 3, j + 3) ? 4 : 2),
    );
  }
  skep(s, 26, 132);
  flowerBed(s, 140, 216, 135, (x) => 18 + (x - 140) / 3);
  return s.each(box(0, 0, w, h), (x, y) => Math.min(y, w - 1 - x) < noise(x / 5, y / 5) * 4 && s.px(x, y, null, 0));
}

/** A little frame, to hang ten cells in. */
function frame(): Img {
  const s = new Img(216, 32).rect(8, 5, 200, 24, 'wax', 5);
  for (const x of [4, 209]) board(s, x, 5, 3, 25, 4);
  board(board(s, 4, 29, 208, 2, 4), 1, 1, 214, 4, 4);
  return nail(nail(s, 5, 2), 209, 2);
}

/** A prize rosette, behind a question's emblem. */
function rosette(ramp: string): Img {
  const s = new Img(44, 54);
  for (const way of [-1, 1])
    s.form(poly(22, 30, 22 + way * 11, 28, 22 + way * 17, 50, 22 + way * 10, 47, 22 + way * 5, 53), ramp, 2, {
      band: 1,
    });
  s.fill(
    where(
      oval(22, 22, 21),
      (x, y) => Math.hypot(x - 21.5, y - 21.5) < 19.6 + Math.cos(Math.atan2(y - 21.5, x - 21.5) * 16),
    ),
    ramp,
    (x, y) => 3 + Number(x + y < 36) - Number(Math.cos(Math.atan2(y - 21.5, x - 21.5) * 16) < -0.3),
  );
  return s.form(oval(22, 22, 15), 'wax', 6, { edge: 3 }).outline();
}

function border(): Img {
  const s = new Img(256, 36).fill(oval(128, 33, 126, 3), 'grass', 4);
  return flowerBed(s, 14, 242, 34, (x) => 22 + Math.cos(x / 18) * 4);
}

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    meadow: meadow(),
    bee: flyingBee(new Img(9, 7), 0, 0),
    frame: frame(),
    border: border(),
    queen: rosette('bloom'),
    stores: rosette('barn'),
    swarm: rosette('water'),
    health: rosette('leaf'),
  }),
};
