// The hive taken apart, and what the keeper brought out to it. Lengths are a close-up's pixels.
import { BLEED, CLOSEUP } from '#shared/domain/closeup.ts';
import { type Depth, FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { BOARD_SET_OUT, SET_OUT } from '#shared/domain/remainsArt.ts';
import type { Paint } from '#shared/domain/woodenware.ts';
import { board, grain, hoop, nail } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { wall } from '../stack/box.ts';

const { width, top, rim, pitch, front } = SET_OUT;

/** With no frames in it. It is anchored on the far left corner of its rim. */
export function openBox(depth: Depth, paint: Paint): Img {
  const img = new Img(width + 2, top + front[depth] + 2).anchor(1, 1);
  img.rect(1, 1, width, top, 'wood', (x, y) => 4 + Number(x < 3 || y < 2) - Number(noise(x / 4, y / 4, 2) > 0.68));
  img.rect(1 + rim, 4, width - rim * 2, top - 7, 'wood', (_, y) => (y < 7 ? 2 : y < 14 ? 1 : 0));
  img.stamp(wall(width, front[depth], 7, paint, paint.length * 7 + front[depth], 0), 1, top + 1);
  return img
    .shade(box(1, top + 1, width, 1), 1)
    .shade(box(1, top + front[depth] - 1, width, 2))
    .outline();
}

export const topBar = (seed: number): Img =>
  new Img(pitch - 3, top - 6).rect(0, 0, pitch - 3, top - 6, 'wood', (x, y) => {
    const gummed = Math.min(y, top - 7 - y) < noise(x / 2, y, seed) * 5;
    if (x === pitch - 4 || y === top - 7) return 2;
    return gummed ? 3 : x === 0 ? 6 : 5 - Number(noise(x / 1.3, y / 9, seed) > 0.58);
  });

/** Capped honey, showing in the seam beside a top bar. */
export const honeySeam = (): Img =>
  new Img(3, 9).grid(0, 0, 'ba. cb. ba. .ab .bc .ab ba. cb. ba.', key({ honey: '...abc' }));

const DEAD = key({ shadow: 'k', honey: '.bo', wood: '....y', soil: '.fg', white: '...vw' });
const SMALL_BEES = [
  '..vw... .kyvfk. kokyfgk kk.k.k.',
  '.k.k.k. koykfgk .kyofk. ..wv...',
  '.kk. kfgk vyyw vkkw kook .kk.',
  '..kgk .vffk wvyk. kokk. kk...',
];

export function smallBee(pose: number): Img {
  const rows = SMALL_BEES[pose]!.split(' ');
  return new Img(rows[0]!.length, rows.length).grid(0, 0, SMALL_BEES[pose]!, DEAD).anchor(2, 2);
}

export function smallBoard(): Img {
  const { width: w, height: h } = BOARD_SET_OUT;
  const img = new Img(w + 2, h + 9).anchor(1, 1);
  const figure = grain(3);
  img.rect(1, 1, w, h, 'soil', (x, y) => (y % 14 === 0 ? 2 : 4 + Math.min(0, figure(x, y))));
  img.rect(1, h - 11, w, 12, 'white', (x, y) => 4 + Math.min(0, figure(x, y))).rect(1, h + 1, w, 5, 'white', 2);
  for (let seam = 2; seam < FRAMES_A_BOX - 1; seam++)
    img.each(box(seam * pitch + 4, 12, 4, 36), (x, y) => hash(x, y) > 0.72 && img.px(x, y, 'wax', 6));
  board(img, 2, 2, w - 2, 4);
  for (const x of [2, w - 5]) board(img, x, 2, 5, h + 2).rect(x, h, 5, 5, 'wood', 2);
  return img.outline();
}

/** Old planks that have stood out in all weathers. */
function planks(img: Img, left: number, up: number, w: number, count: number, wide: number): Img {
  for (let i = 0; i < count; i++) {
    const figure = grain(i + 11);
    const y = up + i * wide;
    img.rect(left, y, w, wide, 'weathered', (u, v) => {
      if (v === y + wide - 1) return 2;
      return 4 + Number(wide < 20) + (v === y ? 1 : v === y + wide - 2 ? -1 : figure(u, v));
    });
    for (let x = left + 34; x < left + w; x += 193) nail(img, x + hash(i) * 3, y + wide / 2 - 1);
  }
  return img;
}

export function trestle(): Img {
  const img = new Img(464, 112);
  for (const x of [34, 227, 420]) {
    for (const [lean, step] of [
      [9, 3],
      [-10, 4],
      [22, 4],
    ] as const)
      img.form(limb(4, x + lean / 4, 50, x + lean, step === 3 ? 88 : 104), 'weathered', step, { edge: 1 });
    img.form(box(x - 8, 78, 28, 5), 'weathered', 4, { band: 1, edge: 1 });
  }
  img.shade(box(0, 55, 464, 8));
  planks(img, 2, 2, 460, 4, 12);
  const figure = grain(4);
  return img.rect(2, 49, 460, 7, 'weathered', (x, y) => (y === 55 ? 2 : 4 + Math.min(0, figure(x, y)))).outline();
}

/** The bench from above, filling any window. */
export function benchTop(): Img {
  const [w, h] = [CLOSEUP.width + BLEED.x * 2, CLOSEUP.height + BLEED.y * 2];
  const img = planks(new Img(w, h), 0, 0, w, 10, h / 10).shade(box(0, 0, w, h));
  // Most of the figure has worn smooth, which keeps it quiet behind the work.
  img.each(box(0, 0, w, h), (x, y) => {
    const inPlank = y % (h / 10);
    const worn = inPlank > 0 && inPlank < h / 10 - 2 && fbm(x / 70, y / 9, 3) < 0.58;
    if (worn && img.rampAt(x, y) === 'weathered') img.px(x, y, 'weathered', 3);
  });
  return img.anchor(BLEED.x, BLEED.y);
}

/** A flask, its cup poured and forgotten, and the hive tool. */
export function flask(): Img {
  const img = new Img(62, 56).anchor(12, 48);
  turned(img, union(box(3, 14, 18, 32), oval(12, 46, 9, 3), oval(12, 14, 9, 4)), 'barn', 3);
  for (const y of [20, 27, 34, 41]) img.shade(box(3, y, 18, 2));
  for (const x of [7, 14]) img.shade(box(x, 14, 2, 33));
  turned(img, box(7, 4, 10, 8), 'stone', 3).fill(oval(12, 4, 5, 2), 'stone', 5);
  img.fill(hoop(41, 43, 5, 4, 2), 'white', 3);
  turned(img, union(box(26, 38, 13, 10), oval(32.5, 48, 6.5, 2)), 'white', 3);
  return img
    .fill(oval(32.5, 38, 6.5, 2.5), 'white', 5)
    .fill(oval(32.5, 38.4, 5, 1.5), 'wood', 1)
    .outline();
}

export const hiveTool = (): Img =>
  new Img(54, 14)
    .form(poly(2, 6, 14, 6, 40, 3, 50, 1, 52, 8, 40, 7, 14, 10, 2, 12), 'stone', 4, { band: 1 })
    .form(poly(12, 6, 38, 3, 38, 8, 12, 10), 'barn', 4, { band: 1 })
    .outline();

export const wisp = (): Img => new Img(4, 7).grid(0, 0, '.a.. a... aa.. .aa. ..aa ...a ..a.', key({ white: '.....a' }));

export const mist = (seed: number): Img =>
  new Img(260, 22).fill(
    where(
      oval(130, 11, 130, 11),
      (x, y) => fbm(x / 60, y / 4, seed) > 0.3 + Math.abs(x - 130) / 420 + Math.abs(y - 11) / 60,
    ),
    'snow',
    4,
  );

/** The long shadow under the trestle, frayed by the grass. */
export const trestleShade = (): Img =>
  new Img(480, 34).fill(
    where(
      box(0, 0, 480, 34),
      (x, y) => Math.abs(y - 17) + noise(x / 1.5, y / 6) * 7 < 15 && Math.abs(x - 228 - y) < 222,
    ),
    'snow',
    2,
  );

/** To be drawn as a multiplier. */
export const shadeOf = (w: number): Img =>
  new Img(w + 14, 30).fill(poly(0, 20, w, 0, w + 9, 0, w + 9, 22, w + 4, 30, 3, 30), 'snow', 2);
