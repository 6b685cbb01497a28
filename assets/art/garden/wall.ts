import type { Season } from '#shared/domain/calendar.ts';
import { canvas, whole } from '../land/canvas.ts';
import { crown, dotOver } from '../land/crown.ts';
import { letter } from '../land/lettering.ts';
import { masonry } from '../land/surfaces.ts';
import { creeper, moss, splash } from '../land/weathering.ts';
import { Img, key } from '../paint/img.ts';
import { fbm, rng } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { atan2, cos, floor, hypot, sin, PI } = Math;
const bricks = masonry(11, 5, 3);

function paintedFlower(s: Img, x: number, y: number, size: number, ramp: string, step: number): void {
  s.fill(union(limb(1.5, x, y, x + 2, s.h), oval(x + 8, y + size + 9, 6, 3)), 'leaf', 2);
  for (let turn = 0; turn < 2 * PI; turn += PI / 4) {
    const petal = oval(x + cos(turn) * size * 0.7, y + sin(turn) * size * 0.7, size * 0.36);
    s.form(petal, ramp, step, { edge: step - 2, band: 0, rim: 0 });
  }
  s.fill(oval(x, y, size * 0.42), 'honey', ramp === 'honey' ? 1 : 4);
}

/** Sunrise over the fields, and a bee the size of a hog. */
function mural(): Img {
  const s = new Img(272, 76);
  s.each(whole(s), (x, y) => {
    const isRay = (floor(atan2(y - 50, x - 136) * 5.1) & 1) === 1;
    const out = hypot(x - 136, y - 50);
    if (out < 22) s.px(x, y, 'honey', out < 18 ? 5 : 4);
    else s.px(x, y, isRay && out < 74 ? 'wax' : 'water', isRay && out < 74 ? 6 : 4);
    const far = 47 + sin(x / 26) * 5;
    if (y > far) s.px(x, y, 'teal', 3 - +((y - far) % 6 > 4));
    const near = 59 + sin(x / 38 + 2) * 6;
    if (y > near) s.px(x, y, 'grass', 4 + (floor((x + (y - near) * 3) / 9) & 1));
  });
  s.fill(poly(168, 54, 168, 42, 177, 35, 186, 42, 186, 54), 'barn', 4).rect(174, 46, 6, 8, 'white', 5);
  paintedFlower(s, 20, 34, 15, 'honey', 4);
  paintedFlower(s, 50, 50, 10, 'bloom', 3);
  paintedFlower(s, 76, 58, 7, 'white', 5);
  paintedFlower(s, 254, 50, 12, 'barn', 4);
  paintedFlower(s, 228, 61, 7, 'bloom', 2);
  for (const x of [214, 227]) s.form(oval(x, 14, 7, 10), 'white', 5, { edge: 1, band: 0 });
  s.form(union(oval(224, 30, 19, 11), oval(203, 29, 8)), 'stone', 1, { edge: 0, rim: 0, band: 0 });
  s.fill(
    where(oval(224, 30, 18, 10), (x) => x > 209 && x % 11 < 6),
    'honey',
    4,
  );
  s.grid(198, 25, 'aa... aa... ..... ..... a...a .aaa.', key({ white: '.....a' })).line('stone', 1, 201, 21, 196, 14);
  return letter(s, 'ALL OF US GO TO SEED', 112, 6, { hand: 'bold', ink: ['water', 1] });
}

/** A pear trained flat in three tiers. */
function espalier(season: Season): Img {
  const s = canvas(104, 74);
  const tiers = [20, 38, 56];
  const arms = tiers.map((y) => limb(1.3, 30 - y / 2.4, y - 3, 52, y, 74 + y / 2.4, y - 3));
  s.form(union(limb(2.4, 52, 72, 52, 14), ...arms), 'wood', 2, { band: 1 });
  if (season === 'winter') return s.outline();
  const masses = tiers.flatMap((y) => [-1, 1].map((side) => [side * (12 + y / 5), y - 77, 10 + y / 5, 3] as const));
  crown(s, { masses, ramp: 'apple', lobe: 4 }, rng(3)).outline();
  const [mark, paints] =
    season === 'spring' ? ['.aa. aaab .bb.', key({ white: '....ba' })] : ['.a. .ab aab abb', key({ honey: '....ba' })];
  dotOver(s, 'apple', season === 'spring' ? 5 : 11, rng(4), (x, y) => s.grid(x - 1, y - 1, mark, paints));
  return s;
}

/** The last wall of the old creamery, which keeps the north wind off the plots. */
export function gardenWall(season: Season): Img {
  const s = canvas(1040, 124);
  const spans = [
    [8, 360, 44],
    [672, 360, 44],
    [368, 304, 22],
  ] as const;
  for (const [x, w, top] of spans) {
    splash(s.rect(x, top, w, 122 - top, 'paver', bricks), box(x, top, w, 122 - top));
    s.form(box(x - 2, top - 8, w + 4, 9), 'limestone', 3, { edge: 1, drop: 4, texture: (i) => -Number(i % 19 === 0) });
    moss(s, box(x, top - 8, w, 9), 'limestone', 0.4);
  }
  const picture = mural();
  picture.each(whole(picture), (x, y) => {
    const [i, j] = [384 + x, 33 + y];
    const isJoint = j % 5 === 4 && fbm(i / 9, j / 3, 2) > 0.56;
    if (fbm(i / 7, j / 4, 5) < 0.93 - (y / 76) ** 4 * 0.3)
      s.px(i, j, picture.rampAt(x, y), picture.stepAt(x, y) - +isJoint);
  });
  for (const x of [4, 236, 358, 668, 790, 1020]) {
    const top = x === 358 || x === 668 ? 12 : 32;
    s.form(box(x, top, 15, 123 - top), 'paver', 0, { edge: 0, band: 3, texture: bricks });
    s.form(box(x - 2, top - 6, 19, 7), 'limestone', 4, { edge: 1, drop: 3 });
  }
  s.outline(0).stamp(espalier(season), 252, 48).stamp(espalier(season), 686, 48);
  creeper(s, season, 16, 20, 120, 26, 70, 50, 44, 120, 40, 170, 46);
  return creeper(s, season, 18, 1016, 120, 1006, 70, 980, 46, 900, 42, 826, 48);
}

/** Asleep on the coping, with her tail over the edge. Anchored at the foot of the wall. */
export function wallCat(swish: number): Img {
  const s = canvas(40, 104);
  const tabby = (x: number): number => -Number(x % 5 === 0);
  s.form(limb(1.5, 28, 17, 30, 25, 30 + sin(swish) * 3, 33), 'honey', 3, { band: 1, texture: (_, y) => tabby(y) });
  s.form(oval(20, 14, 11, 6), 'honey', 3, { texture: tabby });
  s.form(union(oval(10, 14, 6, 5), poly(4, 12, 5, 5, 10, 10, 15, 5, 16, 12)), 'honey', 4, { edge: 1, band: 1 });
  return s.grid(6, 13, 'kk...kk ...p... ..www..', key({ honey: 'k', bloom: '...p', white: '.....w' })).outline(0);
}
