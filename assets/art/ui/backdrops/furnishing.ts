import { cylinder } from '../../land/surfaces.ts';
import { Img, type Texture } from '../../paint/img.ts';
import { hash, noise } from '../../paint/noise.ts';
import { blob, box, limb, oval, poly, type Shape, union, where } from '../../paint/shapes.ts';
import { bar, nail } from '../woodwork.ts';

/** Wide, quiet boards that stand on end. */
export const panelling =
  (width: number, tone: number): Texture =>
  (x, y) =>
    tone - Number(x % width === 0 || noise(x * 0.8, y / 22 + Math.floor(x / width) * 7, 2) > 0.87);

/** Puts a thing in place, with its shadow on whatever is behind it. */
export function place(img: Img, thing: Img, left: number, top: number, drop = 3): Img {
  img.each(box(0, 0, thing.w, thing.h), (x, y) => thing.rampAt(x, y) && img.shift(left + x + drop, top + y + drop, -1));
  return img.stamp(thing, left, top);
}

/** Darkens everything outside a pool of light, with a dithered edge. */
export const dimOutside = (img: Img, x: number, y: number, a: number, b: number): Img =>
  img.each(
    box(0, 0, img.w, img.h),
    (i, j) => Math.hypot((i - x) / a, (j - y) / b) > 1 + ((i + j) & 1) * 0.04 && img.shift(i, j, -1),
  );

export function jar(width: number, height: number, ramp: string, tone: number): Img {
  const img = new Img(width + 2, height + 2).rect(1, 5, width, height - 4, ramp, cylinder(1, width, tone));
  img.rect(2, 1, width - 2, 4, 'stone', cylinder(2, width - 2, 4));
  return img
    .rect(3, height >> 1, width - 4, Math.round(height / 3), 'wax', 6)
    .rect(5, (height >> 1) + 2, width - 8, 1, ramp, 2)
    .outline();
}

export function sack(stripe: string, seed: number): Img {
  const body = union(blob(4, 10, 38, 10, 43, 34, 42, 54, 2, 54, 1, 32), poly(3, 4, 12, 9, 31, 9, 41, 3, 37, 16, 6, 16));
  const img = new Img(45, 56).form(body, 'soil', 4, {
    band: 5,
    rim: 2,
    texture: (x, y) => -Number(hash(x, y, seed) > 0.93),
  });
  for (const y of [22, 43])
    img.fill(
      where(body, (x, j) => Math.abs(j - y - Math.sin(x / 14) * 2) < 1.2),
      stripe,
      (x) => 3 - Number(x > 35),
    );
  return img
    .form(oval(21, 34, 6), stripe, 3, { band: 1 })
    .form(oval(21, 34, 2, 4), 'honey', 5, { band: 1 })
    .outline();
}

export function basket(ramp: string, tone: number): Img {
  const img = new Img(48, 36);
  for (const [x, y] of [
    [18, 7],
    [29, 7],
    [10, 12],
    [38, 12],
    [19, 13],
    [29, 13],
  ] as const) {
    img
      .form(oval(x, y, 5), ramp, tone, { edge: 1 })
      .px(x - 2, y - 3, 'wax', 7)
      .rect(x, y - 5, 1, 2, 'leaf', 2);
  }
  img.fill(
    poly(3, 16, 45, 16, 40, 35, 8, 35),
    'wax',
    (x, y) => 4 - (((x >> 2) + Math.floor(y / 3)) & 1) - Number(x > 36 || y < 20),
  );
  return img.form(limb(1.6, 3, 16, 45, 16), 'wax', 4, { band: 1 }).outline();
}

interface Figure {
  /** Half the width of the portrait where it meets its bottom edge. */
  half: number;
  sleeve: readonly [ramp: string, step: number];
  skin: readonly [ramp: string, step: number];
  front: Shape;
  cloth: readonly [ramp: string, step: number];
}

/** What lies below a 64-pixel portrait: chest, arms, and hands that rest on a counter at row 30. */
export function leaning({ half, sleeve, skin, front, cloth }: Figure): Img {
  const img = new Img(88, 44).form(box(52 - half, -4, half * 2 - 16, 36), ...sleeve, { band: 4 });
  img.form(
    where(front, (_, y) => y < 32),
    ...cloth,
    { edge: 0, band: 3 },
  );
  for (const side of [-1, 1]) {
    const [shoulder, elbow] = [44 + side * (half - 6), 44 + side * (half - 1)];
    img.form(limb(6, shoulder, -6, elbow, 24), ...sleeve, { edge: sleeve[1] - 3, band: 3 });
    img.form(limb(4.2, elbow - side * 3, 30, 44 + side * 13, 35), ...skin, { edge: 1 });
    img.form(limb(3.4, elbow + side * 3, 26, elbow - side * 4, 24), sleeve[0], sleeve[1] + 1, {
      edge: sleeve[1] - 3,
      band: 1,
    });
    img.form(oval(44 + side * 8, 36, 7, 4.6), ...skin, { edge: 1, band: 1 });
    for (const y of [35, 37]) img.rect(42 + side * 5, y, 4, 1, skin[0], skin[1] - 2);
  }
  return img;
}

/** A slatted crate, heaped with something round. */
export function crate(ramp: string, tone: number, size: number): Img {
  const img = new Img(84, 56);
  for (const y of [14, 21]) {
    for (let x = 4 + size + (y > 14 ? 0 : size); x < 82 - size; x += size * 1.9) {
      const top = y + hash(x, y) * 4 - size / 3;
      img
        .form(oval(x, top, size, size * 0.9), ramp, tone, { edge: 1, band: 2 })
        .rect(Math.round(x), Math.round(top - size), 2, 3, 'leaf', 2);
    }
  }
  img.rect(3, 24, 78, 31, 'wood', 1);
  for (const y of [23, 35, 47]) bar(img, 2, y, 80, 8, 5);
  for (const x of [2, 76]) for (const y of [26, 38, 50]) nail(img, x + 2, y);
  return img.outline(0);
}
