import { letter } from '../land/lettering.ts';
import { cylinder } from '../land/surfaces.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { dimOutside, jar, leaning, place } from '../ui/backdrops/furnishing.ts';
import { dish, MOUTHFULS } from './dishes.ts';

const chrome = (img: Img, x: number, y: number, w: number, h: number): Img =>
  img.form(box(x, y, w, h), 'white', 3, { edge: 0, band: 2, texture: (i, j) => Number((i + j * 2) % 61 < 9) });

function neon(img: Img): void {
  const sign = new Img(190, 30).form(limb(14, 15, 15, 175, 15), 'teal', 1, { band: 1 });
  sign.fill(limb(11.5, 15, 15, 175, 15), 'bloom', 4).fill(limb(10.5, 15, 15, 175, 15), 'teal', 0);
  place(img, letter(sign, 'GOOD EATS', 95, 8, { hand: 'huge', ink: ['honey', 5] }).outline(0), 366, 26);
}

/** The hatch to the kitchen, on whose shelf the dishes stand. */
function hatch(img: Img): void {
  chrome(img, 240, 62, 446, 100);
  img.rect(246, 68, 434, 90, 'teal', (x, y) => 1 - Number(y % 10 === 0 || (x + Math.floor(y / 10) * 10) % 20 === 0));
  for (let x = 284; x < 680; x += 73) {
    img.shade(
      where(poly(x - 7, 82, x + 7, 82, x + 35, 146, x - 35, 146), (i, j) => j < 128 || (i + j) % 2 === 0),
      1,
    );
    img.rect(x - 1, 68, 2, 6, 'stone', 1).fill(oval(x, 82, 5, 3), 'honey', 5);
    turned(
      img,
      where(oval(x, 82, 10, 9), (_, y) => y < 82),
      'barn',
      3,
    );
  }
  img.rect(240, 142, 446, 15, 'white', (_, y) => 3 - Number(y < 146));
  chrome(img, 236, 157, 454, 6).shade(box(240, 164, 454, 4));
}

function urn(): Img {
  const img = new Img(44, 70);
  turned(img, union(box(7, 16, 30, 44), oval(22, 16, 15, 7)), 'white', 3);
  for (const y of [17, 56]) img.rect(6, y, 32, 2, 'white', 1);
  img.rect(19, 5, 6, 5, 'stone', 1).rect(20, 24, 4, 22, 'snow', 3).rect(21, 32, 2, 14, 'wood', 1);
  img.rect(19, 47, 6, 4, 'stone', 1).rect(21, 51, 2, 4, 'white', 5);
  for (const x of [8, 32]) img.rect(x, 60, 4, 8, 'stone', 2);
  return img.outline(0);
}

function mug(): Img {
  const img = new Img(20, 14).fill(oval(14, 7, 5, 4), 'white', 3).fill(oval(14, 7, 3, 2), null, 0);
  return img
    .rect(1, 1, 12, 12, 'white', cylinder(1, 12, 4))
    .rect(1, 4, 12, 1, 'teal', 3)
    .outline(1);
}

function clock(): Img {
  const img = new Img(40, 40).form(oval(20, 20, 18), 'barn', 4).form(oval(20, 20, 14), 'wax', 7, { edge: 1, band: 1 });
  for (let hour = 0; hour < 12; hour++)
    img.px(20 + Math.sin(hour / 1.91) * 11.5, 20 + Math.cos(hour / 1.91) * 11.5, 'stone', 2);
  return img.line('stone', 1, 14, 16, 20, 20, 27, 13).outline(0);
}

function pieSign(): Img {
  const img = new Img(92, 62).form(box(1, 1, 90, 60), 'water', 2, { edge: 0, band: 1 });
  img.rect(4, 4, 84, 54, 'wax', 6).rect(5, 5, 82, 52, 'water', 2).stamp(dish('pie', MOUTHFULS[0]!), 10, 9);
  return letter(img, 'SAVE ROOM', 46, 8, { hand: 'plain', ink: ['wax', 6] });
}

function condiments(): Img {
  const img = new Img(76, 46);
  for (const [x, ramp, tone] of [
    [2, 'barn', 3],
    [15, 'honey', 4],
  ] as const) {
    turned(img, union(box(x, 16, 11, 27), poly(x + 3, 16, x + 5, 4, x + 6, 4, x + 8, 16)), ramp, tone);
    img.rect(x, 15, 11, 3, 'white', cylinder(x, 11, 4));
  }
  chrome(img, 30, 18, 24, 26).form(box(34, 22, 16, 18), 'white', 5, { edge: 1, band: 1 });
  for (const [x, ramp] of [
    [57, 'white'],
    [66, 'stone'],
  ] as const)
    img
      .rect(x, 31, 7, 13, ramp, cylinder(x, 7, ramp === 'white' ? 4 : 2))
      .form(oval(x + 3.5, 30, 3.6), 'white', 3, { band: 1 });
  return img.outline(0);
}

function counter(img: Img): void {
  img.rect(0, 236, 720, 84, 'barn', (x, y) => 4 - Number(y < 240) + Number(hash(x >> 1, y, 2) > 0.975));
  img
    .rect(0, 235, 720, 1, 'barn', 1)
    .rect(0, 332, 720, 68, 'teal', (x, y) => 2 - Number(x % 16 === 0) - Number(y < 340) + Number(x % 16 === 3));
  chrome(img, -2, 320, 724, 12);
  for (const y of [323, 327]) img.rect(0, y, 720, 1, 'white', 5);
  const mat = where(
    box(0, 0, 140, 56),
    (x, y) => Math.min(y, 55 - y) >= Number(x % 5 === 0) && Math.min(x, 139 - x) >= Number(y % 5 === 0),
  );
  const setting = new Img(140, 56).fill(mat, 'wax', 6).rect(4, 4, 132, 48, 'teal', 3).rect(5, 5, 130, 46, 'wax', 6);
  setting.form(box(10, 12, 16, 34), 'white', 5, { edge: 3, band: 1 });
  setting.form(union(box(17, 22, 2, 22), oval(18, 19, 3, 5)), 'white', 3, { edge: 1, band: 1 });
  setting.form(union(box(119, 28, 3, 17), poly(118, 11, 122, 15, 122, 29, 118, 29)), 'white', 3, { edge: 1, band: 1 });
  place(img, setting, 216, 256, 1);
  place(img, condiments(), 146, 212, 2);
}

/** The diner from a stool: the kitchen hatch, the back bar, and a place laid at the counter. */
export function diner(): Img {
  const img = new Img(720, 400)
    .rect(0, 0, 720, 236, 'wax', (x) => 5 - Number(x % 12 === 0))
    .rect(0, 0, 720, 20, 'teal', 2)
    .rect(0, 20, 720, 2, 'white', 4);
  img.rect(0, 120, 720, 116, 'teal', (x, y) => 4 - Number(y % 12 === 0 || x % 12 === 0));
  img.rect(0, 108, 720, 12, 'stone', (x, y) => ((Math.floor(x / 6) + Math.floor(y / 6)) & 1 ? 1 : 5));
  neon(img);
  hatch(img);
  place(img, clock(), 80, 32, 2);
  place(img, pieSign(), 132, 28, 2);
  chrome(img, -2, 222, 724, 14);
  place(img, urn(), 176, 155, 2);
  for (let i = 0; i < 7; i++) place(img, mug(), 254 + (i % 4) * 20 + (i >> 2) * 10, 210 - (i >> 2) * 13, 1);
  for (let i = 0; i < 7; i++) img.form(limb(1, 352, 220 - i * 3, 388, 220 - i * 3), 'white', 5, { edge: 2, band: 1 });
  for (const [i, ramp] of ['grass', 'barn', 'honey'].entries()) place(img, jar(18, 26, ramp, 3), 410 + i * 24, 196, 2);
  counter(img);
  return dimOutside(img, 360, 190, 440, 280);
}

export function agnesBelow(): Img {
  const img = leaning({
    half: 28,
    sleeve: ['teal', 3],
    skin: ['skinFair', 4],
    front: poly(30, 8, 58, 8, 62, 34, 26, 34),
    cloth: ['white', 5],
  });
  return img
    .form(box(36, 16, 16, 10), 'white', 4, { edge: 2, band: 0 })
    .rect(39, 12, 7, 4, 'grass', 5)
    .rect(43, 2, 2, 2, 'white', 5);
}
