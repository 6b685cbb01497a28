import { cylinder, planks } from '../land/surfaces.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';

/** Seen from across the fields. Windows are `pane`, which is lit at night. */
export function farmhouse(): Img {
  const img = new Img(64, 46);
  img.rect(26, 26, 33, 18, 'white', (_, y) => 3 - Number(y < 30));
  img
    .form(box(43, 7, 5, 10), 'barn', 3, { band: 1 })
    .fill(
      poly(18, 13, 56, 13, 62, 27, 26, 27),
      'wood',
      (x, y) => 3 - Number(y % 3 === 0) + Number(noise(x / 3, y) > 0.75),
    );
  img.fill(poly(5, 21, 18, 7, 31, 21, 31, 44, 5, 44), 'white', (_, y) => 5 - Number(y % 3 === 0));
  img.fill(limb(1.3, 3, 22, 18, 6, 33, 22), 'wood', 2);
  for (const [x, y] of [
    [16, 16],
    [9, 30],
    [22, 30],
    [49, 31],
  ] as const)
    img.rect(x - 2, y, 8, 7, 'teal', 2).rect(x, y, 4, 7, 'pane', (_, j) => 2 + Number(j > y + 3));
  img.rect(37, 31, 5, 11, 'barn', 4).rect(31, 42, 29, 2, 'wood', 4);
  for (const x of [33, 45, 58]) img.rect(x, 28, 1, 14, 'white', 5);
  return img.outline(1, 1);
}

export function barn(): Img {
  const img = new Img(74, 56);
  img
    .rect(56, 12, 15, 42, 'stone', (x, y) => cylinder(56, 15, 4)(x, y) - Number(y % 6 === 0))
    .ball(63.5, 11, 8, 8, 'white', 2, 5)
    .rect(56, 13, 15, 7, 'stone', cylinder(56, 15, 4));
  img
    .fill(poly(22, 14, 46, 14, 55, 22, 60, 35, 36, 35), 'stone', (x, y) => 3 + Number(y < 22) - Number(x % 4 === 0))
    .rect(38, 35, 20, 19, 'barn', planks(4, 2));
  img
    .fill(poly(4, 35, 9, 22, 21, 15, 33, 22, 38, 35, 38, 54, 4, 54), 'barn', planks(4, 4))
    .fill(limb(1, 3, 35, 8, 22, 21, 14, 34, 22, 39, 35), 'white', 5);
  img
    .rect(13, 38, 17, 16, 'white', 5)
    .rect(14, 39, 15, 15, 'barn', 3)
    .line('white', 5, 14, 39, 28, 53)
    .line('white', 5, 28, 39, 14, 53);
  return img.rect(18, 24, 7, 8, 'white', 5).rect(19, 25, 5, 6, 'shadow', 1).outline(1, 1);
}

export function windmill(): Img {
  const img = new Img(34, 66)
    .line('stone', 2, 8, 65, 14, 12, 20, 65)
    .line('stone', 3, 9, 56, 19, 46, 11, 38, 17, 30)
    .line('stone', 3, 19, 56, 10, 46, 17, 38, 12, 30);
  img.line('stone', 2, 14, 12, 26, 12).fill(poly(25, 10, 33, 7, 33, 17, 25, 14), 'barn', 4);
  img.each(oval(14, 12, 10), (x, y) => {
    const blade = ((Math.atan2(y - 11.5, x - 13.5) / Math.PI + 1) * 6) % 1;
    if (blade < 0.6 && Math.hypot(x - 13.5, y - 11.5) > 3) img.px(x, y, 'stone', x + y < 26 ? 4 : 3);
  });
  return img.fill(oval(14, 12, 2), 'stone', 1);
}

/** Cedar Bend on the skyline: its grain elevator, its steeple and its water tower. */
export const skyline = (): Img =>
  new Img(90, 36).form(
    union(
      box(4, 12, 9, 24),
      box(6, 7, 5, 6),
      box(14, 18, 14, 18),
      poly(42, 36, 42, 22, 45, 9, 48, 22, 48, 27, 58, 28, 58, 36),
      oval(75, 11, 7, 5),
      poly(70, 8, 75, 3, 80, 8),
      limb(0.6, 70, 14, 68, 36),
      limb(0.6, 80, 14, 82, 36),
      box(74, 14, 2, 22),
    ),
    'town',
    2,
    { band: 0, texture: (x) => -Number(x % 7 > 4) },
  );
