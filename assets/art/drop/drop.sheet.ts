import { savedGame } from '../launcher/document.ts';
import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import { grain, nail } from '../ui/woodwork.ts';

const WIDTH = 128;
const HEIGHT = 84;

/** A hive with its lid off, from above and in front, and a gap among its frames. */
function inside(): Img {
  const img = new Img(WIDTH, HEIGHT)
    .form(poly(26, 8, 102, 8, 110, 28, 18, 28), 'wood', 4, { band: 0 })
    .fill(poly(29, 11, 99, 11, 105, 28, 23, 28), 'wood', 0);
  for (const [y, reach] of [
    [12, 35],
    [16, 37],
  ] as const) {
    img.rect(64 - reach, y, reach * 2, 2, 'wood', (x, row) => 5 - (row - y) + Math.min(0, grain(x, row)));
    img.rect(66 - reach, y + 2, reach * 2 - 4, 1, 'honey', (x) => 2 + Number(x % 4 < 2));
  }
  return img.rect(25, 20, 78, 8, 'honey', (x, y) => Math.min(4, (y - 20) / 2 + ((x + y) & 1) * 0.5)).outline();
}

/** Its near wall and its stand, which the page slides behind. */
function front(): Img {
  const img = new Img(WIDTH, HEIGHT).form(oval(64, 76, 62, 7), 'grass', 3, { band: 1 });
  for (const x of [24, 94]) img.form(box(x, 68, 10, 10), 'stone', 3, { band: 1, edge: 1 });
  img
    .form(box(18, 28, 92, 38), 'teal', 3, { band: 1, edge: 1, texture: (x, y) => Math.min(0, grain(x, y)) })
    .rect(18, 26, 92, 3, 'wood', (_, y) => (y === 26 ? 5 : 4));
  for (let y = 31; y < 62; y += 12) {
    for (const x of [19, 103]) {
      img.form(box(x, y, 6, 6), 'teal', 4, { band: 0, edge: 2 });
      nail(img, x + 2, y + 2);
    }
  }
  img
    .fill(
      where(oval(64, 38, 15, 8), (_, y) => y >= 38),
      'teal',
      (_, y) => (y < 40 ? 0 : y < 43 ? 1 : 2),
    )
    .rect(44, 62, 40, 4, 'wood', 0)
    .form(poly(16, 66, 112, 66, 116, 72, 12, 72), 'wood', 4, { band: 1, edge: 1 });
  for (const [x, y, ramp] of [
    [7, 70, 'bloom'],
    [15, 76, 'honey'],
    [44, 77, 'white'],
    [82, 78, 'bloom'],
    [112, 75, 'white'],
    [120, 71, 'honey'],
  ] as const) {
    img
      .rect(x, y, 1, 4, 'leaf', 2)
      .rect(x - 1, y - 1, 3, 1, ramp, 4)
      .rect(x, y - 2, 1, 3, ramp, 4)
      .px(x, y - 1, 'honey', 3);
  }
  return img.outline();
}

/** The hint that is shown while a file is held over the window. */
export const sheet: Sheet = {
  output: 'files',
  paint: () => ({ inside: inside(), front: front(), page: savedGame(64) }),
};
