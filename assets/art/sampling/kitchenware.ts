// What is borrowed from the kitchen for a sugar roll.
import { flyingBee } from '../closeup/flower-bed.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, type Shape, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';

const { cos, sin, PI } = Math;

/** The pan's stencil: a skep in a wreath. It is pale blue, so that nothing in it can be taken for a mite. */
export function stencil(s: Img, x: number, y: number): void {
  const print = (part: Shape, step = 3) => s.form(part, 'snow', step, { edge: 2, band: 0, rim: 0 });
  s.fill(
    where(oval(x, y, 83), (i, j) => !oval(x, y, 82)(i, j)),
    'snow',
    2,
  );
  for (let i = 0; i < 36; i++) {
    const at = (turn: number, radius: number) =>
      [x + cos(((i + turn) * PI) / 18) * radius, y + sin(((i + turn) * PI) / 18) * radius] as const;
    for (const way of [-1, 1])
      print(blob(...at(-0.1, 82), ...at(0.1, 82 + way * 9), ...at(1.1, 82 + way * 13), ...at(0.7, 82 + way * 2)));
  }
  for (let i = 0; i < 6; i++) {
    const [cx, cy] = [x + cos((i * PI) / 3) * 82, y + sin((i * PI) / 3) * 82];
    for (let petal = 0; petal < 6; petal++)
      s.form(oval(cx + cos(petal * 1.05) * 8, cy + sin(petal * 1.05) * 8, 5), 'water', 4, { edge: 3, band: 0 });
    s.fill(oval(cx, cy, 4.4), 'honey', 5);
  }
  for (const way of [-1, 1]) print(limb(2.5, x + way * 24, y + 32, x + way * 30, y + 48));
  print(box(x - 40, y + 28, 80, 5));
  [28, 29, 28, 25, 21, 15, 7].forEach((half, i) => {
    const coil = limb(4.6, x - half, y + 22 - i * 8, x, y + 24 - i * 8, x + half, y + 22 - i * 8);
    s.form(coil, 'snow', 3, { edge: 2, band: 0, texture: (a, b) => -Number((a + i * 5 + (b >> 2)) % 9 === 0) });
  });
  s.fill(
    where(oval(x, y + 28, 7, 11), (_, j) => j < y + 28),
    'water',
    4,
  );
  const bee = flyingBee(new Img(9, 7), 0, 0);
  for (const [dx, dy] of [
    [-54, -34],
    [32, -46],
    [42, -8],
  ] as const)
    s.each(box(x + dx, y + dy, 18, 14), (i, j) => {
      const ramp = bee.rampAt((i - x - dx) / 2, (j - y - dy) / 2);
      if (ramp) s.px(i, j, ramp === 'honey' ? 'honey' : 'snow', ramp === 'honey' ? 5 : 2 + Number(ramp === 'water'));
    });
}

function cloth(s: Img): void {
  const towel = poly(132, 52, 484, 22, 512, 322, 330, 342, 158, 350);
  s.each(towel, (x, y) => s.px(x + 2, y + 3, 'cast', 0));
  s.each(towel, (x, y) => {
    const wave = fbm(x / 60, y / 60, 3) * 7;
    const stripes = (Math.floor((x - y * 0.09 + wave) / 11) & 1) + (Math.floor((y + x * 0.085 + wave) / 11) & 1);
    const hem = !towel(x + 2, y + 2) || !towel(x - 2, y - 2);
    if (hem || stripes === 2) s.px(x, y, 'barn', hem ? 3 : 4);
    else s.px(x, y, stripes ? 'skinFair' : 'wax', stripes ? 3 : 6);
  });
}

function sugarBag(s: Img): void {
  s.each(
    oval(548, 262, 46, 16),
    (x, y) => hash(x, y) * 0.9 > Math.hypot((x - 548) / 46, (y - 262) / 16) - 0.25 && s.px(x, y, 'white', 5),
  );
  s.fill(poly(566, 196, 576, 204, 578, 262, 520, 264), 'cast', 0);
  sticker(s, (bag) => {
    bag.form(poly(514, 188, 566, 186, 570, 256, 560, 260, 512, 258), 'wax', 6, { band: 5 });
    bag.fill(poly(514, 188, 522, 176, 534, 181, 548, 174, 562, 178, 566, 187, 540, 196), 'wax', 3);
    bag
      .ball(539, 187, 20, 8, 'white', 3.6, 5.6)
      .form(poly(512, 188, 540, 193, 567, 186, 568, 196, 540, 202, 512, 197), 'wax', 5, { drop: 2 });
    for (const y of [207, 246]) bag.rect(514, y, 54, 5, 'water', (x) => 3 - Number(x > 562));
    bag.form(oval(539, 229, 17, 13), 'water', 2, { band: 1 });
    bag
      .form(poly(531, 230, 547, 230, 544, 239, 534, 239), 'honey', 4, { band: 1 })
      .ball(539, 227, 9, 5, 'bloom', 3, 5)
      .ball(539, 221, 2.4, 2.4, 'barn', 3, 5);
  });
}

function mister(s: Img): void {
  s.fill(oval(618, 246, 22, 7), 'cast', 0);
  sticker(s, (layer) => {
    layer.form(
      where(oval(630, 212, 12, 14), (x, y) => !oval(630, 212, 9, 11)(x, y)),
      'honey',
      3,
      { band: 1 },
    );
    turned(layer, union(oval(612, 230, 19, 18), box(605, 204, 14, 12), box(602, 244, 20, 5)), 'teal', 2);
    layer
      .shade(
        where(oval(612, 230, 19, 18), (_, y) => y < 223),
        1,
      )
      .fill(limb(1, 600, 230, 602, 221), 'white', 5);
    layer.form(limb(1.6, 606, 199, 589, 194), 'honey', 4, { band: 1 }).ball(588, 194, 3, 3.4, 'honey', 2, 5);
    turned(layer, union(box(604, 196, 16, 10), box(610, 184, 4, 12), oval(612, 183, 7, 3)), 'honey', 3);
  });
}

/** Lies over the whole table, under the pan. */
export function kitchenware(): Img {
  const s = new Img(720, 400);
  cloth(s);
  sugarBag(s);
  mister(s);
  return s;
}
