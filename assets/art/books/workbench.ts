import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, where } from '../paint/shapes.ts';
import { dimOutside, jar, place } from '../ui/backdrops/furnishing.ts';
import { bar, nail } from '../ui/woodwork.ts';
import { lantern, shedWall, twine } from './shed-wall.ts';

function saw(): Img {
  const img = new Img(34, 104).form(poly(7, 26, 31, 26, 22, 101, 12, 101), 'stone', 4, {
    band: 2,
    texture: (x, y) => Number((x + y) % 34 < 5),
  });
  for (let y = 28; y < 100; y += 3) img.px(6 + (y - 26) / 15, y, 'stone', 4);
  img.form(blob(5, 2, 30, 1, 32, 20, 29, 36, 12, 34, 4, 22), 'barn', 4).fill(oval(18, 13, 7, 4), null, 0);
  return nail(nail(img, 13, 25), 23, 27).outline();
}

function trySquare(): Img {
  const img = new Img(48, 62).form(box(2, 2, 9, 58), 'stone', 4, { band: 1 });
  for (let y = 16; y < 58; y += 4) img.rect(2, y, y % 16 ? 2 : 4, 1, 'stone', 1);
  return img
    .form(box(2, 2, 44, 10), 'wood', 2, { band: 1 })
    .rect(2, 10, 44, 2, 'honey', 4)
    .outline();
}

function chisel(length: number): Img {
  const img = new Img(11, length + 28).form(box(3, 24, 5, length), 'stone', 4, { band: 1 });
  return img
    .form(limb(3.4, 5.5, 5, 5.5, 20), 'honey', 3)
    .rect(3, 22, 5, 3, 'honey', 5)
    .outline();
}

function plane(): Img {
  const img = new Img(62, 34).form(limb(2, 26, 22, 36, 6), 'stone', 4, { band: 1 });
  img.form(limb(3.4, 50, 22, 46, 9), 'wood', 2).form(oval(10, 16, 4.5), 'wood', 2);
  return img
    .form(poly(2, 24, 18, 22, 28, 15, 40, 22, 60, 24, 60, 32, 2, 32), 'water', 2)
    .rect(2, 30, 58, 2, 'stone', 4)
    .outline();
}

/** A sheet of paper held to a board by a clip. */
function clipboard(img: Img, x: number, w: number): void {
  img.form(box(x, 50, w, 222), 'soil', 2, { edge: 0, drop: 5 });
  img.form(box(x + 6, 58, w - 12, 208), 'wax', 6, { rim: 1, band: 1, drop: 2 });
  img.each(box(x + 8, 62, w - 16, 202), (i, j) => (i - x) % 8 === 2 && j % 8 === 0 && img.px(i, j, 'wax', 5));
  img
    .fill(poly(x + w - 18, 266, x + w - 6, 254, x + w - 6, 266), 'soil', 2)
    .fill(poly(x + w - 18, 266, x + w - 6, 254, x + w - 18, 254), 'wax', 4);
  const middle = x + w / 2;
  img.form(oval(middle, 45, 8), 'stone', 4, { edge: 1 }).fill(oval(middle, 44, 3), 'wood', 1);
  img.form(poly(middle - 22, 49, middle + 22, 49, middle + 28, 61, middle - 28, 61), 'stone', 4, { edge: 1, drop: 2 });
}

/** Paint for the boxes, on a shelf under the pegboard. */
function paintShelf(img: Img): void {
  for (const x of [274, 412])
    img.form(poly(x, 222, x + 6, 222, x + 4, 238, x + 2, 238), 'stone', 2, { band: 1, drop: 2 });
  img.shade(box(264, 223, 170, 4));
  bar(img, 260, 218, 174, 6, 4);
  (['white', 'teal', 'honey', 'bloom', 'water'] as const).forEach((ramp, i) => {
    const [x, tall] = [268 + i * 25, 16 + (i % 2) * 3];
    place(img, jar(19, tall, ramp, 3), x, 217 - tall, 2);
    img.rect(x + 5 + i * 2, 218, 2, 3 + (i % 3) * 2, ramp, 3);
  });
  for (const [x, lean] of [
    [404, -4],
    [410, 1],
    [415, 6],
  ] as const)
    img
      .line('wood', 5, x, 206, x + lean, 196)
      .form(limb(1.8, x + lean, 196, x + lean * 1.3, 191), 'wax', 5, { edge: 1, band: 1 });
  place(img, jar(18, 13, 'barn', 3), 400, 204, 2);
}

/** The farm's cat, asleep in the shavings. */
function cat(): Img {
  const img = new Img(66, 32);
  const tabby = (x: number, y: number): number => -Number((x + Math.round(Math.sin(y / 3) * 1.5)) % 7 < 2 && y < 20);
  img.form(oval(38, 19, 24, 12), 'honey', 3, { band: 3, texture: tabby });
  for (const x of [5, 17])
    img.form(poly(x, 15, x + 2, 5, x + 9, 13), 'honey', 3, { band: 1 }).rect(x + 2, 10, 2, 3, 'bloom', 4);
  img.form(oval(15, 20, 11, 8.5), 'honey', 3, { edge: 1 }).fill(oval(15, 24, 5, 3), 'wax', 6);
  img.grid(8, 19, 'k...k....k...k .kkk......kkk. .............. ......nn......', key({ honey: 'k', bloom: '...n' }));
  return img
    .form(limb(2.6, 60, 24, 52, 28, 32, 28), 'honey', 3, { edge: 1, band: 1 })
    .fill(oval(31, 28, 3, 2.4), 'wax', 6)
    .outline();
}

function bench(img: Img): void {
  img.rect(0, 350, 720, 50, 'wood', 0);
  img.rect(0, 278, 720, 58, 'wood', (x, y) => {
    const plank = Math.floor((y - 278) / 15);
    if ((y - 278) % 15 === 0) return 3;
    return 4 + Number(noise(x / 44 + plank * 9, y * 0.7, 6) > 0.76) - Number(noise(x / 20, y * 0.9, 8) > 0.88);
  });
  img.shade(box(0, 278, 720, 4));
  bar(img, -2, 336, 724, 14, 3);
  for (const x of [150, 300, 450]) {
    bar(img, x, 354, 142, 40, 2);
    img.form(box(x + 58, 364, 26, 6), 'honey', 3, { band: 1, edge: 1, drop: 2 });
  }
  for (const x of [118, 602]) bar(img, x, 351, 22, 52, 3);
  img.form(box(612, 330, 56, 26), 'teal', 2, { edge: 0, drop: 4 }).ball(640, 346, 6, 6, 'stone', 2, 5);
  img.form(limb(1.6, 634, 334, 650, 376), 'stone', 4, { edge: 0, band: 1 }).ball(650, 377, 3.5, 3.5, 'stone', 2, 5);
  for (let i = 0; i < 22; i++) {
    const [x, y, r] = [150 + hash(i, 4) * 400, 296 + hash(i, 5) * 34, 2.5 + hash(i, 6) * 2];
    const curl = where(oval(x, y, r + 1, r), (a, b) => !oval(x + 0.6, y + 0.6, r - 0.6, r - 1.4)(a, b));
    img.form(curl, 'wood', 6, { band: 0, rim: 0, drop: 1 });
  }
  for (const x of [462, 470, 484]) img.grid(x, 318 + (x % 5), 'b...... bbbbbba a......', key({ stone: '..a.b' }));
}

export function workbenchScene(): Img {
  const img = shedWall(290);
  img.form(box(262, 44, 170, 150), 'teal', 2, {
    edge: 0,
    drop: 4,
    texture: (x, y) => (x % 8 === 3 && y % 8 === 1 ? -2 : 0),
  });
  place(img, saw(), 270, 54);
  place(img, trySquare(), 378, 56);
  [22, 18, 14].forEach((length, i) => place(img, chisel(length), 388 + i * 13, 124, 2));
  place(img, twine(), 334, 128, 2);
  paintShelf(img);
  bench(img);
  place(img, cat(), 192, 272, 2);
  clipboard(img, 48, 204);
  clipboard(img, 442, 230);
  place(img, plane(), 84, 286, 2);
  place(img, jar(20, 26, 'stone', 3), 56, 280, 2);
  place(img, jar(24, 24, 'teal', 3), 158, 276, 2);
  dimOutside(img, 360, 190, 420, 270);
  return place(img.rect(340, 22, 1, 30, 'stone', 3), lantern(), 326, 50, 0);
}
