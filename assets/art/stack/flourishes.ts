import { board } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

/** A screened shipping box, with its cluster hanging inside. */
export function beePackage(): Img {
  const img = new Img(70, 44).rect(2, 2, 66, 40, 'stone', (x, y) => 1 + ((x + y) & 1));
  img.fill(oval(35, 10, 27, 26), 'honey', (x, y) => (hash(x >> 1, y) > 0.5 ? 0 : 2 + hash(x, y) * 2.4));
  img.rect(0, 0, 70, 2, null, 0);
  for (const y of [2, 37]) board(img, 2, y, 66, 5, 5);
  for (const x of [2, 63]) board(img, x, 2, 5, 40);
  return img.outline().anchor(35, 22);
}

export function spareFrame(): Img {
  const img = new Img(84, 36).rect(8, 4, 68, 28, 'wax', (x, y) =>
    !isSoft() && (x + (y & 2)) % 4 < 2 && y & 1 ? 2 : 4,
  );
  for (const x of [6, 75]) board(img, x, 4, 3, 30);
  board(img, 6, 31, 72, 3);
  return board(img, 1, 1, 82, 4, 5).outline().anchor(42, 35);
}

/** A mite strip, folded at the top to hang between two frames. It is white, to be tinted for each kind. */
export const strip = (): Img =>
  new Img(18, 30)
    .form(union(box(2, 4, 10, 24), poly(2, 2, 13, 2, 16, 8, 6, 8)), 'white', 4, {
      texture: (_, y) => -Number(y % 6 === 2),
    })
    .outline()
    .anchor(8, 29);

export function puff(radius: number): Img {
  const img = new Img(radius * 3, radius * 3);
  const c = radius * 1.5;
  img.ball(c + radius * 0.6, c + radius * 0.3, radius * 0.7, radius * 0.6, 'white', 3, 5);
  img.ball(c - radius * 0.6, c + radius * 0.3, radius * 0.7, radius * 0.6, 'white', 3, 5);
  return img.ball(c, c, radius * 0.9, radius * 0.85, 'white', 3, 5).anchor(Math.round(c), Math.round(c));
}

/** A tag on a string, hung on a hive that is short of winter stores: a jar, nearly empty. */
export function reserveTag(step: number): Img {
  const img = new Img(26, 46);
  img.form(poly(9, 12, 17, 12, 23, 19, 23, 44, 3, 44, 3, 19), 'autumn', step, { band: 1 });
  img.grid(
    7,
    20,
    `
    ..aaaaaaaa.. ..abbbbbba.. ..aaaaaaaa.. ...awwwwa... ..awwwwwwa.. .awwwwwwwwa. awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva
    awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva awwwwwwwwvva
    awwwwwwwwvva .aaaaaaaaaa.`,
    key({ stone: '.a..b', snow: '..vw' }),
  );
  img.rect(8, 43 - step * 2, 10, step * 2 - 4, 'honey', 3);
  img.outline().fill(limb(0.6, 13, 1, 13, 15), 'wax', 6);
  return img.ball(13, 2, 2, 2, 'stone', 1, 4).anchor(13, 2);
}

/** The shade that something `width` wide throws on the grass, to be drawn as a multiplier. */
export function groundShade(width: number): Img {
  const img = new Img(width + 8, Math.round(width / 4.5) + 8);
  const patch = oval(img.w / 2, img.h / 2, width / 2, width / 9);
  img.each(
    box(0, 0, img.w, img.h),
    (x, y) => patch(x, y + (noise(x / 1.5, y / 6) - 0.5) * 7) && img.px(x, y, 'snow', 2),
  );
  return img.anchor(img.w >> 1, img.h >> 1);
}
