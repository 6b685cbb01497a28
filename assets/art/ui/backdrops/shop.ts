import { letter } from '../../land/lettering.ts';
import { boards, cylinder } from '../../land/surfaces.ts';
import { Img, key } from '../../paint/img.ts';
import { noise } from '../../paint/noise.ts';
import { box, limb, oval, poly, where } from '../../paint/shapes.ts';
import { bar, grain, nail } from '../woodwork.ts';
import { basket, dimOutside, jar, leaning, panelling, place, sack } from './furnishing.ts';

/** The row on which goods stand, for each shelf from the top. */
const SHELVES = [116, 180, 244, 308];

const CANDY = [
  ['barn', 4],
  ['grass', 3],
  ['honey', 4],
  ['water', 3],
  ['bloom', 2],
] as const;

function shelving(img: Img): void {
  img.shade(box(50, 64, 366, 290)).rect(48, 60, 360, 280, 'teal', panelling(12, 1));
  for (const y of SHELVES) {
    img.shade(box(48, y - 56, 360, 7)).shade(box(52, y - 49, 5, 44));
    img.rect(48, y - 5, 360, 7, 'wood', (x, j) => 4 - Number(j < y - 3) + Math.min(0, grain(x, j)));
    bar(img, 48, y + 2, 360, 6, 4);
  }
  bar(img, 48, 322, 360, 24, 3);
  for (const x of [44, 404]) {
    bar(img, x, 56, 8, 292, 4);
    for (const y of SHELVES) nail(img, x + 3, y + 4);
  }
  bar(img, 40, 52, 376, 8, 4);
  const sign = new Img(250, 26).form(box(1, 1, 248, 24), 'barn', 3, { edge: 0, band: 1 });
  sign.rect(4, 4, 242, 18, 'honey', 4).rect(5, 5, 240, 16, 'barn', 3);
  place(img, letter(sign, 'FEED & SUPPLY', 125, 6, { hand: 'huge', ink: ['wax', 6], raised: true }), 103, 26);
}

/** A shelf's name board, painted to match the shop's sign. Its middle stretches to fit the words. */
export function shelfBoard(): Img {
  const img = new Img(24, 14).form(box(1, 1, 22, 12), 'honey', 4, { edge: 0, band: 1 });
  img.rect(2, 2, 20, 10, 'barn', (_, y) => 3 - Number(y === 2));
  for (const x of [3, 19]) img.grid(x, 6, 'cb ba', key({ honey: '..a.bc' }));
  return img;
}

function seedDrawers(img: Img): void {
  img.shade(box(577, 142, 150, 80)).form(box(573, 138, 150, 84), 'wood', 2, { edge: 1 });
  for (let y = 143; y < 215; y += 19) {
    for (let x = 577; x < 720; x += 29) {
      img.form(box(x, y, 25, 15), 'wood', 3, { band: 1, edge: 1 }).rect(x + 8, y + 3, 9, 4, 'wax', 5);
      img.grid(x + 10, y + 9, 'bbbba .aaa.', key({ honey: '..a.b' }));
    }
  }
  bar(img, 569, 134, 160, 5, 4);
  CANDY.forEach(([ramp, tone], i) =>
    place(img, jar(15, 18 + (i % 2) * 5, ramp, tone), 580 + i * 20, 114 - (i % 2) * 5, 2),
  );
}

/** What the rest of the town comes in for. It fills whatever room on the shelves the bee goods leave. */
export function oddments(): Img[] {
  const [tins, rope, potatoes, paint] = Array.from({ length: 4 }, () => new Img(50, 40)) as [Img, Img, Img, Img];
  for (const [x, y] of [
    [1, 21],
    [17, 21],
    [33, 21],
    [9, 3],
    [25, 3],
  ] as const)
    tins.stamp(jar(14, 17, 'barn', 4), x, y);
  const twist = (x: number, y: number): number => 4 - Number((x + y) % 4 === 0);
  for (let i = 0; i < 4; i++)
    rope.form(limb(3, 8 + (i & 1), 36 - i * 6, 42 - (i & 1), 36 - i * 6), 'straw', 1, { edge: 1, texture: twist });
  paint.stamp(jar(20, 26, 'water', 3), 2, 12).stamp(jar(20, 26, 'grass', 3), 26, 12);
  return [tins, rope, potatoes.stamp(basket('soil', 3), 1, 4), paint];
}

function seedPoster(): Img {
  const img = new Img(34, 46).form(box(1, 1, 32, 44), 'wax', 7, { edge: 2, band: 1 }).rect(3, 3, 28, 31, 'water', 4);
  img.form(oval(17, 18, 5, 12), 'honey', 4, { edge: 2, texture: (x, y) => (x + y) & 1 });
  for (const side of [-1, 1])
    img.form(poly(17, 33, 17 + side * 8, 27, 17 + side * 12, 13, 17 + side * 3, 22), 'grass', 3, { edge: 1, band: 1 });
  return letter(img, 'SEED', 17, 36, { hand: 'plain', ink: ['barn', 3] });
}

function till(): Img {
  const img = new Img(62, 58)
    .form(box(2, 44, 58, 12), 'wood', 2, { band: 1 })
    .form(box(14, 2, 34, 14), 'honey', 3, { band: 2 });
  img.form(poly(10, 16, 52, 16, 58, 44, 4, 44), 'honey', 3, {
    band: 4,
    rim: 2,
    edge: 1,
    texture: (x, y) => Number(y < 24 && (x + y) % 4 === 0),
  });
  img
    .rect(18, 5, 26, 8, 'shadow', 1)
    .rect(21, 6, 8, 7, 'wax', 7)
    .rect(32, 6, 8, 7, 'wax', 7)
    .grid(23, 7, '.aa. a..a a..a a..a .aa.', key({ barn: '..a' }))
    .grid(34, 7, '.aa. a..a a..a a..a .aa.', key({ barn: '..a' }));
  for (let row = 0; row < 3; row++)
    for (let i = 0; i < 6 + row; i++)
      img.grid(13 - row * 3 + i * 6, 26 + row * 6, '.ww. wwwv .vv. .kk.', key({ white: '...v.w', honey: '.k' }));
  return img.grid(27, 48, 'bbbbbbbb .aaaaaa.', key({ honey: '...a.b' })).outline(0);
}

function lamp(): Img {
  const img = new Img(46, 70).rect(22, 0, 2, 48, 'stone', 1).ball(23, 63, 6, 6, 'honey', 5, 6);
  img
    .fill(
      where(oval(23, 62, 21, 14), (_, y) => y < 61),
      'grass',
      cylinder(2, 42, 2),
    )
    .rect(2, 60, 42, 2, 'white', 4);
  return img.rect(19, 44, 8, 5, 'honey', cylinder(19, 8, 4)).outline(0);
}

function counter(img: Img): void {
  img
    .shade(box(416, 236, 8, 164))
    .rect(424, 236, 296, 164, 'barn', panelling(9, 3))
    .shade(box(424, 236, 296, 6));
  img
    .rect(420, 216, 300, 16, 'wood', (x, y) => 5 - Number(y < 219 || noise(x / 26, y, 3) > 0.78))
    .rect(419, 216, 1, 16, 'wood', 1);
  bar(img, 420, 232, 300, 5, 4);
  bar(img, 422, 238, 7, 162, 3);
  const plate = new Img(168, 40)
    .form(box(1, 1, 166, 38), 'honey', 4, { edge: 0, band: 1 })
    .rect(4, 4, 160, 32, 'grass', 1);
  letter(plate, 'TANNER', 84, 8, { hand: 'huge', ink: ['honey', 5], raised: true });
  place(img, letter(plate, 'CEDAR BEND', 84, 26, { hand: 'plain', ink: ['wax', 6] }), 470, 330);
  img.form(oval(574, 224, 24, 5), 'grass', 2, { band: 1, edge: 1 });
  place(img, till(), 612, 170, 2);
  img
    .ball(440, 222, 6, 6, 'honey', 2, 6)
    .form(box(433, 223, 14, 4), 'stone', 2, { band: 1, edge: 0 })
    .rect(439, 214, 2, 2, 'honey', 5);
}

/** Feed & Supply from the customer's side: four shelves, and the counter. */
export function shop(): Img {
  const img = new Img(720, 400)
    .rect(0, 0, 720, 340, 'wood', panelling(18, 3))
    .rect(0, 340, 720, 60, 'wood', boards(3, 10));
  img.rect(0, 0, 720, 196, 'wax', (x, y) => 5 - Number(y % 14 === 0 || noise(x / 24, y * 0.8, 5) > 0.88));
  bar(img, -2, 196, 724, 5, 4);
  img.shade(box(0, 0, 720, 28)).shade(box(0, 340, 420, 14));
  bar(img, -2, 8, 724, 14, 2);
  shelving(img);
  seedDrawers(img);
  place(img, seedPoster(), 422, 134, 2);
  img
    .form(limb(1.5, 22, 150, 28, 330), 'wood', 4, { edge: 1, band: 1 })
    .form(poly(21, 322, 35, 322, 42, 354, 14, 354), 'straw', 5, { edge: 1, texture: (x) => -(x & 1) });
  counter(img);
  place(img, sack('barn', 1), 372, 330);
  place(img, sack('water', 2), 334, 338);
  place(img, sack('grass', 3), 296, 334);
  dimOutside(img, 370, 190, 430, 270);
  return place(img, lamp(), 634, 0);
}

export const tannerBelow = (): Img => {
  const img = leaning({
    half: 25,
    sleeve: ['white', 4],
    skin: ['skinDeep', 3],
    front: poly(26, -4, 62, -4, 61, 34, 28, 34),
    cloth: ['teal', 2],
  });
  img.rect(46, 0, 1, 30, 'teal', 0).form(poly(42, -2, 50, -2, 46, 8), 'white', 4, { edge: 1, band: 0 });
  for (const y of [11, 18, 25]) img.rect(47, y, 2, 2, 'honey', 4);
  return img.line('honey', 4, 44, 19, 40, 22, 36, 21, 33, 17).rect(31, 16, 7, 1, 'teal', 0);
};
