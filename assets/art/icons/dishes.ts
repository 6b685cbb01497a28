import type { DishId } from '#shared/domain/kitchen.ts';
import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where, type Shape } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';

const speckled =
  (share: number, by = -1) =>
  (x: number, y: number): number =>
    hash(x, y, 3) < share ? by : 0;

const plate = (s: Img): Img =>
  s.form(oval(16, 24, 15, 6.5), 'white', 5, { band: 1 }).fill(oval(16, 23.5, 11.5, 4.2), 'white', 4);

const lowerHalf = (y: number, a: number, b: number): Shape => where(oval(16, y, a, b), (_, row) => row >= y);

function bowl(s: Img, ramp: string, tone: number): Img {
  turned(s, union(lowerHalf(16, 14, 13), box(10, 27, 12, 3)), ramp, tone);
  return s.fill(oval(16, 16, 14, 5.5), 'white', 5);
}

function bakingDish(s: Img, ramp: string, tone: number): Img {
  for (const x of [2.5, 29.5]) s.form(oval(x, 17, 2, 2.5), ramp, tone, { band: 1 });
  turned(s, union(box(3, 16, 26, 8), oval(16, 24, 13, 5)), ramp, tone);
  return s.fill(oval(16, 15, 13.5, 7.5), 'white', 5);
}

const sprig = (s: Img, x: number, y: number): Img => s.grid(x, y, 'Gg.gG ggkgg ..k..', key({ leaf: '..k.gG' }));

const berry = (s: Img, x: number, y: number): Img =>
  s.grid(x, y, '.g.g. RRgrr RyrRd .rrd. ..d..', key({ barn: '..d.rR', leaf: '....g', honey: '.....y' }));

function radishSandwich(s: Img): void {
  const slice = (y: number): Shape =>
    union(poly(6, y + 3, 26, y + 3, 29, y + 18, 3, y + 18), oval(11, y + 4, 7, 4), oval(21, y + 4, 7, 4));
  s.form(slice(10), 'wood', 3, { band: 1 }).form(slice(6), 'wax', 6, { rim: 0, band: 1, texture: speckled(0.08) });
  for (const [x, y] of [
    [11, 12],
    [20, 12],
    [9, 19],
    [16, 18],
    [23, 19],
  ] as const)
    s.fill(oval(x, y, 4.2, 3.6), 'barn', 4).fill(oval(x, y - 0.4, 3.1, 2.4), 'white', 5);
  for (const [x, y] of [
    [14, 10],
    [9, 16],
    [19, 16],
    [14, 21],
    [23, 13],
  ] as const)
    s.rect(x, y, 2, 1, 'leaf', 3);
}

function layerSalad(s: Img): void {
  const glass = union(box(4, 9, 24, 12), oval(16, 21, 12, 4));
  turned(s, union(box(14, 24, 4, 4), oval(16, 29, 7, 1.8)), 'glass', 2);
  const layers = [
    ['white', 4],
    ['barn', 4],
    ['grass', 2],
    ['leaf', 5],
  ] as const;
  s.each(glass, (x, y) => {
    const depth = y - 10 - Math.sin(((x - 3.5) / 24) * Math.PI) * 3;
    const [ramp, step] = layers[Math.min(3, Math.max(0, Math.floor(depth / 3)))]!;
    s.px(x, y, ramp, step + Number(depth > 6 && depth < 9 && (x + y) % 2 === 0) * 2 - Number(x > 24));
  });
  s.form(oval(16, 9, 12, 4.5), 'honey', 4, { band: 1, texture: speckled(0.35, 1) }).rect(6, 14, 1, 7, 'white', 5);
  for (const x of [10, 15, 21]) s.rect(x, 7 + (x % 3), 2, 2, 'barn', 3);
}

function creamedCucumbers(s: Img): void {
  bowl(s, 'water', 2).fill(oval(16, 16, 12, 4), 'wax', 6);
  for (const [x, y] of [
    [12, 11],
    [20, 11],
    [8, 15],
    [24, 15],
    [16, 16],
  ] as const)
    s.fill(oval(x, y, 4.6, 3.6), 'leaf', 2)
      .fill(oval(x, y - 0.4, 3.6, 2.6), 'leaf', 6)
      .rect(x - 1, y - 1, 2, 1, 'leaf', 5);
  s.grid(14, 3, 'g.g.g .ggg. g.g.g .ggg. ..g..', key({ leaf: '....g' }));
}

function blt(s: Img): void {
  const slice = (y: number): Shape => poly(2, y + 6, 15, y, 30, y + 4, 30, y + 8, 18, y + 14, 2, y + 10);
  s.form(slice(16), 'wood', 4, { band: 2, edge: 2 })
    .form(limb(2.2, 3, 22, 7, 22, 10, 25, 14, 24, 18, 26, 22, 22, 26, 22, 29, 19), 'leaf', 4, { band: 1 })
    .form(limb(1.8, 4, 19, 17, 23, 28, 17), 'barn', 4, { band: 1 })
    .form(limb(1.3, 2, 17, 7, 16, 12, 20, 18, 19, 24, 18, 30, 14), 'barn', 2, { band: 0 })
    .form(slice(5), 'wood', 4, { band: 2 })
    .fill(poly(4, 11, 15, 6, 28, 9.5, 18, 15), 'wax', (x, y) => 5 + speckled(0.2)(x, y))
    .rect(16, 3, 1, 8, 'wood', 2)
    .ball(16.5, 3, 2.4, 2.2, 'grass', 2, 5);
}

function melonCup(s: Img): void {
  bowl(s, 'teal', 2).fill(oval(16, 16, 12, 4), 'autumn', 3);
  for (const [x, y] of [
    [16, 8],
    [11, 11],
    [21, 11],
    [8, 16],
    [24, 16],
    [16, 16],
  ] as const)
    s.fill(oval(x, y, 4.8, 4.6), 'autumn', 3)
      .fill(oval(x - 0.5, y - 0.5, 4, 3.8), 'autumn', 4)
      .rect(x - 2, y - 2, 2, 2, 'skinFair', 4);
  sprig(s, 19, 5).form(limb(1.3, 22, 5, 24, 2), 'bloom', 2, { band: 0 });
}

function beanCasserole(s: Img): void {
  bakingDish(s, 'white', 3).fill(oval(16, 15, 11.5, 5.8), 'wax', 5);
  for (let i = 0; i < 16; i++) {
    const [x, y] = [15 + Math.cos(i * 2.4) * 8, 14.5 + Math.sin(i * 2.4) * 3.6];
    s.line('leaf', 3 + (i & 1), x - 1, y, x + 2, y + (i % 3) - 1);
  }
  s.form(oval(16, 12, 6, 3.6), 'honey', 3, { band: 1, texture: speckled(0.4, 1) });
  for (const x of [9, 15, 21]) s.grid(x, 24 + Number(x === 15), '.b. b.b .b.', key({ water: '..b' }));
}

function scallopedCorn(s: Img): void {
  bakingDish(s, 'barn', 3)
    .fill(oval(16, 15, 11.5, 5.8), 'honey', 3)
    .fill(
      oval(16, 14, 10.5, 5.4),
      'honey',
      (x, y) => 5 - Number(x % 3 === (y & 2) && y % 2 === 1) * 2 + speckled(0.2)(x, y),
    );
  sprig(s, 14, 10);
}

function chiliFlask(s: Img): void {
  turned(s, union(box(4, 9, 15, 19), oval(11.5, 28, 7.5, 2.4)), 'leaf', 2);
  turned(s, union(box(5, 3, 13, 7), oval(11.5, 3, 6.5, 1.8)), 'steel', 3);
  for (const y of [10, 24]) hoop(s, 4, y, 15, 'steel', 4);
  const cup = union(box(16, 20, 14, 8), oval(23, 28, 7, 2.4));
  turned(s.form(cup, 'steel', 3, { edge: 0 }), cup, 'steel', 3)
    .fill(oval(23, 20, 7, 3.4), 'steel', 5)
    .fill(oval(23, 19.6, 6, 2.8), 'barn', (x, y) => 4 + speckled(0.3, -2)(x, y))
    .line('white', 5, 24, 14, 25, 12, 24, 10, 25, 8);
}

function buckwheatCakes(s: Img): void {
  plate(s);
  for (const y of [21, 17, 13])
    s.fill(oval(16, y + 1.5, 11.5, 5), 'soil', 4).form(oval(16, y - 0.5, 11.5, 4.6), 'soil', 2, { band: 0, rim: 0 });
  s.form(union(oval(16, 12, 7.5, 3), limb(1.3, 11, 13, 11, 21), limb(1.3, 20, 13, 20, 24)), 'honey', 4, { band: 1 });
  s.form(box(13, 8, 6, 4), 'wax', 6, { band: 1, edge: 3 });
}

function herbTea(s: Img): void {
  s.fill(
    where(oval(24, 18, 6, 6.5), (x, y) => !oval(24, 18, 3.6, 4)(x, y)),
    'glass',
    3,
  );
  turned(s, union(box(5, 8, 18, 20), oval(14, 28, 9, 2.4)), 'glass', 2);
  turned(s, union(box(6, 13, 16, 14), oval(14, 27, 8, 2)), 'honey', 3);
  s.fill(oval(14, 13, 8, 2), 'honey', 5)
    .fill(oval(14, 8, 9, 2.2), 'glass', 4)
    .fill(oval(14, 8, 7, 1.2), 'glass', 1);
  s.line('leaf', 2, 12, 24, 16, 5);
  sprig(sprig(sprig(s, 11, 19), 13, 7), 14, 2);
}

function prairieTea(s: Img): void {
  s.form(oval(15, 27, 14, 3.4), 'white', 4, { band: 1 }).fill(
    where(oval(25, 18, 5.5, 5), (x, y) => !oval(25, 18, 3, 2.6)(x, y)),
    'teal',
    3,
  );
  turned(
    s,
    where(oval(14, 13, 11, 15), (_, y) => y >= 13),
    'teal',
    3,
  );
  s.fill(oval(14, 13, 11, 3.4), 'white', 5).fill(oval(14, 13.5, 9, 2.2), 'honey', 2);
  s.line('leaf', 2, 13, 14, 10, 6);
  for (const x of [4, 7, 12, 15]) s.line('bloom', 4, 10, 5, x, 9).line('bloom', 3, 10, 6, x, 10);
  s.ball(10, 4, 2.6, 2.6, 'honey', 1, 4);
}

function honeyBiscuits(s: Img): void {
  plate(s);
  for (const [x, y] of [
    [9, 18],
    [23, 18],
    [16, 10],
  ] as const) {
    s.form(union(box(x - 6, y, 12, 5), oval(x, y + 5, 6, 2.6), oval(x, y, 6, 3.6)), 'wax', 6, { edge: 2, band: 2 });
    s.form(oval(x, y, 6, 3.6), 'wood', 4, { band: 1 }).rect(x - 5, y + 5, 9, 1, 'wax', 4);
  }
  s.form(union(oval(16, 9, 4, 2), limb(1.1, 18, 10, 18, 16)), 'honey', 4, { band: 1 });
}

function zucchiniBread(s: Img): void {
  s.form(poly(1, 25, 8, 19, 31, 19, 26, 30, 1, 30), 'wood', 4, { band: 1 })
    .form(union(poly(8, 10, 21, 4, 29, 8, 29, 18, 17, 26, 8, 22), oval(23, 8, 6.5, 4.5)), 'wood', 2, { edge: 0 })
    .line('wood', 4, 14, 9, 18, 8, 23, 5);
  const face = union(box(4, 14, 14, 13), oval(11, 14, 8, 4.6));
  s.form(face, 'soil', 4, { edge: 1, band: 1, texture: speckled(0.15) });
  s.each(box(5, 12, 12, 13), (x, y) => hash(x, y, 8) < 0.12 && s.px(x, y, 'leaf', 3));
}

function shortcake(s: Img): void {
  plate(s);
  const cake = (y: number): Shape => union(oval(16, y, 9.5, 3.6), oval(16, y + 3, 9.5, 3.6));
  s.form(cake(20), 'wax', 4, { edge: 2 })
    .form(oval(16, 18, 10.5, 4), 'barn', 4, { band: 1, texture: speckled(0.3) })
    .form(cake(12), 'wax', 4, { edge: 2 })
    .form(blob(7, 14, 11, 6, 16, 4, 22, 7, 25, 14, 16, 15), 'white', 5);
  berry(berry(berry(s, 14, 2), 4, 22), 22, 23);
}

function pumpkinBars(s: Img): void {
  plate(s);
  for (const [x, y] of [
    [13, 5],
    [3, 13],
  ] as const) {
    const side = poly(x, y + 3, x + 16, y + 3, x + 16, y + 10, x + 10, y + 14, x, y + 12);
    s.form(side, 'autumn', 4, { edge: 1, band: 0, rim: 0, texture: speckled(0.15) })
      .shade(poly(x + 10, y + 6, x + 16, y + 3, x + 16, y + 10, x + 10, y + 14))
      .form(poly(x, y + 3, x + 6, y - 1, x + 16, y + 1, x + 16, y + 4, x + 10, y + 8, x, y + 6), 'wax', 7, { band: 1 })
      .grid(x + 6, y + 1, 'a..a .a.. ...a', key({ wood: '...a' }));
  }
}

function shortbread(s: Img): void {
  plate(s);
  for (const [x, y] of [
    [20, 12],
    [11, 18],
  ] as const) {
    const cell = poly(x - 8, y, x - 4, y - 7, x + 4, y - 7, x + 8, y, x + 4, y + 7, x - 4, y + 7);
    s.form(cell, 'wax', 5, { edge: 2 }).grid(
      x - 4,
      y - 3,
      '.p...P. ....... P..p..p ....... .p..P..',
      key({ bloom: '.pP' }),
    );
  }
  s.line('leaf', 3, 15, 28, 24, 24).form(limb(1.6, 23, 24, 28, 21), 'bloom', 2, { band: 1 });
}

export const DISH_ICONS: Record<DishId, (s: Img) => void> = {
  'radish-sandwich': radishSandwich,
  'layer-salad': layerSalad,
  'creamed-cucumbers': creamedCucumbers,
  blt,
  'melon-cup': melonCup,
  'bean-casserole': beanCasserole,
  'scalloped-corn': scallopedCorn,
  'chili-flask': chiliFlask,
  'buckwheat-cakes': buckwheatCakes,
  'herb-tea': herbTea,
  'prairie-tea': prairieTea,
  'honey-biscuits': honeyBiscuits,
  'zucchini-bread': zucchiniBread,
  shortcake,
  'pumpkin-bars': pumpkinBars,
  shortbread,
};
