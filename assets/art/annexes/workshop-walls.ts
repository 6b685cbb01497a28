import { workshop } from '#shared/maps/annexes.ts';
import { masonry } from '../land/surfaces.ts';
import type { Img, Texture } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { geranium, jar } from '../rooms/clutter.ts';
import { doormat, layFloor, spill, sunPatch } from '../rooms/floors.ts';
import { curtains, note, sash } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { faceWall, plaster, wainscot } from '../rooms/walls.ts';
import { candle } from './furniture.ts';
import { cellAt } from './honeycomb.ts';

const chevrons: Texture = (x, y) => {
  const column = Math.floor(x / 32);
  const down = y + ((column & 1 ? x % 32 : 31 - (x % 32)) >> 1);
  const cut = hash(column, Math.floor(down / 9));
  if (down % 9 === 0 || x % 32 === 0) return 2;
  return 3 + +(noise(x / 9, down, 2) > (cut > 0.7 ? 0.55 : 0.92));
};

/** Hooked from rags, in a pattern of comb. */
function combRug(s: Img): void {
  const rug = (inset: number) =>
    poly(
      100 + inset * 1.3,
      188,
      128 + inset / 2,
      154 + inset,
      212 - inset / 2,
      154 + inset,
      240 - inset * 1.3,
      188,
      212 - inset / 2,
      222 - inset,
      128 + inset / 2,
      222 - inset,
    );
  s.form(rug(0), 'teal', 1, { band: 1, drop: 2 }).fill(rug(3), 'wax', (x, y) => 5 + ((x + y) & 1));
  s.fill(rug(5), 'teal', 2).each(rug(8), (x, y) => {
    const { column, row, inset } = cellAt(x - 2, y + 2, 14);
    const isFull = hash(column, row, 5) > 0.45;
    if (inset < 1) s.px(x, y, 'teal', 1);
    else s.px(x, y, isFull ? 'honey' : 'teal', (isFull ? 4 : 2) - +(isFull && inset < 2));
  });
}

/** Herbs and flowers, hung head down. */
function dryingBunches(s: Img): void {
  ['bloom', 'leaf', 'barn', 'bloom', 'straw'].forEach((ramp, i) => {
    const [x, top] = [43 + i * 11, 25 + (i & 1) * 4];
    s.line('leaf', 2, x, 21, x, top + 5);
    for (const side of [-3, 3, 0]) {
      const sprig = limb(1.6, x + side / 3, top + 5, x + side, top + 15 - Math.abs(side));
      s.form(sprig, ramp, 3, { band: 1, drop: 2, texture: (a, b) => -Number(hash(a, b) > 0.6) });
    }
    s.rect(x - 1, top + 1, 3, 2, 'wax', 3);
  });
}

function chimneyBreast(s: Img): void {
  s.rect(286, 12, 66, 84, 'barn', masonry(10, 5))
    .shade(box(286, 12, 66, 6))
    .shade(oval(306, 70, 17, 34));
  s.form(box(284, 96, 68, 40), 'stone', 0, { edge: 1, band: 1, rim: 0, texture: masonry(17, 10) });
  board(s, [322, 50, 30, 4], 'wood', 4, 3);
  candle(s, 326, 50, 11);
  candle(s, 332, 50, 7);
  jar(s, 340, 50, 4);
}

export function paintBare(s: Img): void {
  layFloor(s, workshop, 'wood', chevrons);
  spill(s, 160, 134, 30, 6, 'wax', 6);
  spill(s, 62, 132, 24, 4, 'honey', 5);
  sunPatch(s, 186, 132);
  combRug(s);
  doormat(s, 166, 232, 'barn', 3);
  faceWall(s, 'wax', plaster(6));
  wainscot(s, 32, 320, 'bloom', 1);
  for (const x of [32, 222]) s.form(limb(2, x + 2, 44, x + 24, 20), 'wood', 2, { band: 1, drop: 2 });
  for (const x of [32, 218]) board(s, [x, 12, 5, 56], 'wood', 2, 2);
  board(s, [32, 14, 320, 6], 'wood', 2, 3);
  sash(s, 162, 44, 'white', 5);
  curtains(s, 162, 44, 'teal', 3);
  geranium(s, 186, 65);
  dryingBunches(s);
  chimneyBreast(s);
  for (const y of [44, 62]) board(s, [224, y, 32, 3], 'wood', 3, 2);
  for (const x of [236, 245]) jar(s, x, 44, 3, x > 240 ? 'bloom' : 'teal');
  [9, 13, 7, 11].forEach((h, i) => candle(s, 226 + i * 7, 62, h, 4));
  note(s, [134, 44, 12, 15]);
}
