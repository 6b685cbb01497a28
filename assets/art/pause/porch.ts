import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';
import { geranium } from '../settings/keepsakes.ts';
import { barn, windmill } from '../title/farmstead.ts';
import { byDay } from '../title/light.ts';
import { pasture } from './pasture.ts';

const [WIDTH, HEIGHT, RAIL] = [480, 68, 54];

/** A ginger cat asleep, with her tail hanging over whatever she lies on. Row 22 is its edge. */
export function sleepingCat(): Img {
  const s = new Img(50, 38);
  const tabby = (x: number, y: number): number => -Number((x + Math.sin(y / 3) * 1.5) % 6 < 1.8 && y < 16);
  s.form(limb(2.3, 42, 18, 45, 25, 44, 31, 40, 34), 'honey', 3, { band: 1, texture: (_, y) => -Number(y % 4 < 2) });
  s.form(blob(10, 24, 12, 4, 34, 1, 47, 9, 46, 24), 'honey', 4, { band: 3, texture: tabby });
  s.form(oval(36, 17, 7, 5), 'honey', 4, { edge: 2, band: 1 });
  s.form(union(oval(12, 15, 9, 7), poly(3, 13, 4, 3, 11, 9), poly(13, 9, 20, 3, 21, 13)), 'honey', 4, {
    edge: 1,
    band: 1,
  });
  s.fill(oval(12, 19, 4.5, 2.6), 'wax', 6)
    .rect(11, 17, 2, 1, 'bloom', 3)
    .px(5, 7, 'bloom', 4)
    .px(18, 7, 'bloom', 4);
  for (const x of [6, 14]) s.line('honey', 0, x, 14, x + 1, 15, x + 2, 15, x + 3, 14);
  for (const x of [10, 13]) s.rect(x, 9, 1, 3, 'honey', 2);
  return s.form(oval(22, 20.5, 4, 2), 'wax', 6, { edge: 2, band: 0 }).outline(1, 0);
}

export function strawHat(): Img {
  const weave = (x: number, y: number): number => -Number((x + y * 2) % 5 === 0);
  const crown = where(oval(23, 15, 11, 13), (_, y) => y < 15);
  return new Img(46, 21)
    .form(oval(23, 15.5, 22, 4.5), 'straw', 5, { texture: weave, band: 1 })
    .form(crown, 'straw', 6, { texture: weave, band: 3, drop: 2 })
    .fill(
      where(crown, (_, y) => y > 10),
      'barn',
      (x) => 4 - Number(x > 27),
    )
    .outline(1, 0);
}

function icedTea(s: Img, x: number): void {
  s.form(
    where(oval(x + 19, RAIL - 13, 6, 7), (i, j) => !oval(x + 19, RAIL - 13, 3.6, 4.6)(i, j)),
    'snow',
    3,
    { band: 1 },
  );
  const jug = union(
    poly(x - 2, RAIL - 25, x + 16, RAIL - 25, x + 16, RAIL - 14, x + 3, RAIL - 18),
    blob(x + 2, RAIL - 22, x + 16, RAIL - 22, x + 21, RAIL + 2, x - 3, RAIL + 2),
  );
  for (const vessel of [jug, box(x + 30, RAIL - 14, 9, 15)]) {
    const top = vessel.box[1];
    turned(s, vessel, 'snow', 3);
    turned(
      s,
      where(vessel, (i, j) => j > top + 4 && j < RAIL - 1 && vessel(i - 1, j) && vessel(i + 1, j)),
      'honey',
      2,
    );
  }
  for (const [i, j] of [
    [5, 19],
    [10, 17],
    [32, 9],
  ] as const)
    s.rect(x + i, RAIL - j, 3, 3, 'wax', 6);
  s.form(oval(x + 39, RAIL - 14, 3.6), 'honey', 5, { band: 1 }).px(x + 38, RAIL - 15, 'wax', 7);
}

/** A rest on the farmhouse porch, looking out over the rail. */
export function porch(): Img {
  const s = pasture(WIDTH, HEIGHT, 36, 8);
  s.stamp(byDay(windmill(), 'summer'), 286, 4).stamp(byDay(barn(), 'summer'), 206, 0);
  for (const [left, right] of [
    [0, 120],
    [360, WIDTH],
  ] as const)
    flowerBed(s, left, right, HEIGHT, () => 48);
  sticker(
    s,
    (layer) => {
      for (let x = 4; x < WIDTH; x += 12) turned(layer, box(x, RAIL + 4, 5, 12), 'white', 3);
      layer.form(box(-2, RAIL - 1, WIDTH + 4, 7), 'white', 4, { texture: (x, y) => -Number(noise(x / 9, y) > 0.86) });
      for (const x of [52, 418]) layer.form(box(x, -2, 10, HEIGHT + 4), 'white', 4, { band: 3, edge: 1 });
    },
    1,
  );
  sticker(s, (layer) => icedTea(layer, 92), 1);
  s.stamp(sleepingCat(), 150, RAIL - 22)
    .stamp(strawHat(), 310, RAIL - 19)
    .stamp(geranium(), 366, RAIL - 47);
  return flyingBee(flyingBee(s, 140, 16), 346, 14);
}
