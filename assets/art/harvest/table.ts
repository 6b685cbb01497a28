import { grain, nail, upright } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, where } from '../paint/shapes.ts';

const LENGTH = 1960;
const SEAMS = [0, 11, 24, 40, 58];

function trestle(img: Img, x: number): void {
  const texture = upright(grain(x));
  for (const way of [-1, 1]) {
    img.form(poly(x + way * 6, 66, x + way * 20, 66, x + way * 52, 170, x + way * 37, 170), 'wood', 3, {
      edge: 1,
      texture,
    });
  }
  img.form(box(x - 38, 112, 76, 9), 'wood', 3, { edge: 1, drop: 3, texture: grain(x) });
  for (const way of [-1, 1]) nail(img, x + way * 28, 115);
  img.shade(box(x - 40, 66, 80, 22));
}

function cloth(img: Img, left: number, right: number): void {
  const spread = where(
    poly(left + 12, 3, right - 12, 3, right, 58, right, 90, left, 90, left, 58),
    (x, y) => y < 80 + Math.sin(x / 9) * 2,
  );
  img.each(spread, (x, y) => !spread(x + 1, y + 3) && img.shift(x + 1, y + 3, -1));
  img.each(spread, (x, y) => {
    const across = ((x - (left + right) / 2) / (right - left - 24 + Math.min(y, 58) * 0.42)) * 34 + 40;
    const threads = (Math.floor(across) & 1) + (Math.floor(y < 58 ? y / 5.8 : y / 8 + 0.8) & 1);
    const shade = Number(y > 58) + Number(y > 62 && Math.sin(x / 9) < -0.75);
    if (threads === 0) img.px(x, y, 'white', 5 - shade);
    else img.px(x, y, 'teal', 5 - threads - shade);
  });
}

/** Four long planks on trestles. The anchor is the back edge, where the first station begins. */
export function table(): Img {
  const img = new Img(LENGTH, 174);
  for (let x = 110; x < LENGTH; x += 435) trestle(img, x);
  img.fill(poly(22, 1, LENGTH - 22, 1, LENGTH - 2, 58, 2, 58), 'wood', (x, y) => {
    const plank = SEAMS.findLastIndex((seam) => y >= seam);
    if (y === SEAMS[plank] || (x + plank * 211) % 640 === 0) return 2;
    if (y === SEAMS[plank]! + 1 && noise(x / 20, plank) > 0.3) return 5;
    return 4 + grain(plank)(x * 0.7, y * 1.5);
  });
  img.rect(2, 58, LENGTH - 4, 11, 'wood', (x, y) => (y === 58 ? 5 : y > 66 ? 2 : 3 + grain(9)(x, y)));
  for (let x = 110; x < LENGTH; x += 435) for (const seam of SEAMS.slice(0, 4)) nail(img, x, seam + 6);
  for (let i = 0; i < 16; i++) {
    const [x, y] = [60 + hash(i, 1) * 1400, 40 + hash(i, 2) * 14];
    if (i & 1) img.shade(limb(0.5, x, y, x + 12, y - 3));
    else img.form(oval(x, y, 3 + hash(i) * 4, 2), 'honey', 4, { edge: 2, band: 1 }).px(x - 2, y - 1, 'honey', 6);
  }
  cloth(img, 1440, 1660);
  return img.outline().anchor(20, 0);
}
