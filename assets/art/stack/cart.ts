import { board, grain, hoop, nail } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, oval, poly, smooth, where } from '../paint/shapes.ts';

function wheel(img: Img, cx: number, cy: number, radius: number, light: number): void {
  for (let i = 0; i < 10; i++) {
    const [x, y] = [Math.cos(i * 0.628 + 0.2), Math.sin(i * 0.628 + 0.2)];
    img.form(limb(1.3, cx, cy, cx + x * (radius - 4), cy + y * (radius - 4)), 'barn', 4 + light, { band: 1, edge: 1 });
  }
  img.form(hoop(cx, cy, radius, radius, 6), 'barn', 4 + light, { band: 1, edge: 1 });
  img.form(hoop(cx, cy, radius + 1, radius + 1, 2.2), 'stone', 3 + light, { band: 0 });
  img.form(oval(cx, cy, 5), 'wood', 3, { edge: 1 }).ball(cx, cy, 2.5, 2.5, 'stone', 2, 5);
}

function shelf(img: Img, y: number): void {
  for (let row = 0; row < 3; row++) board(img, 16, y - 44 + row * 11, 208, 10, 2);
  img.shade(box(16, y - 45, 208, 6));
  const figure = grain(y);
  img.fill(poly(16, y - 11, 224, y - 11, 230, y, 10, y), 'wood', (x, j) => 4 + figure(x, j * 2) - Number(j < y - 8));
}

/** A two-decked yard cart under a striped awning. Things stand on its decks, at 76 and 132. */
export function cart(): Img {
  const img = new Img(262, 200);
  wheel(img, 72, 164, 24, -2);
  board(img, 196, 150, 7, 36, 2);
  img.form(limb(2.5, ...smooth([226, 142, 244, 136, 257, 122], false)), 'wood', 4, { band: 1, edge: 1 });
  for (const y of [80, 136]) shelf(img, y);
  for (const x of [8, 226]) board(img, x, 20, 6, 128, 3);
  for (const [y, h] of [
    [80, 11],
    [136, 17],
  ] as const) {
    const figure = grain(y);
    img.form(box(6, y, 228, h), 'teal', 2, { edge: 0, drop: 4, texture: figure });
    img.each(
      box(6, y, 228, h),
      (x, j) => noise(x / 8, j / 2, y) + Math.abs(j - y - h / 2) / h / 2.5 > 0.95 && img.px(x, j, 'soil', 3),
    );
    for (const x of [9, 229]) nail(img, x, y + h / 2 - 1);
  }
  board(img, 208, 154, 8, 42, 3);
  wheel(img, 56, 171, 26, 0);
  const stripe = (x: number, y: number): number => ((x - 120) / (204 + Math.min(y - 2, 20) * 1.7)) * 13 + 20.5;
  const awning = where(
    poly(18, 2, 222, 2, 239, 22, 239, 36, 1, 36, 1, 22),
    (x, y) => y < 28 + Math.sin((stripe(x, y) % 1) * Math.PI) * 6,
  );
  img.each(awning, (x, y) => !awning(x, y + 7) && img.shift(x, y + 7, -1));
  img.each(awning, (x, y) => {
    const across = stripe(x, y);
    const fold = Number(across % 1 > 0.8 && y > 8 + noise(x / 3, 0) * 10);
    img.px(
      x,
      y,
      Math.floor(across) & 1 ? 'white' : 'honey',
      (y > 22 ? 3.6 - Number(!awning(x, y + 2)) : y > 17 ? 5 : 4) - fold,
    );
  });
  return img.outline();
}
