import { key, type Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';

// Small things are placed by their left edge and the line that they stand on.

export function jar(s: Img, x: number, floor: number, step: number, ramp = 'honey'): void {
  s.grid(x, floor - 10, '.kkkkk. .kLLlk. .oaabo. oAaaabo oGaaabo oAwwvbo oAwwvbo oaaaabo oaaabbo .ooooo.', {
    ...key({ white: 'k..l.L', wax: '.....vwG' }),
    o: [ramp, step - 3],
    b: [ramp, step - 1],
    a: [ramp, step],
    A: [ramp, step + 1],
  });
}

export function plate(s: Img, x: number, floor: number): void {
  s.form(oval(x + 5.5, floor - 5.5, 5.5), 'white', 5, { band: 1, drop: 2 })
    .fill(oval(x + 5.5, floor - 5.5, 3.8), 'water', 3)
    .fill(oval(x + 5.5, floor - 5.5, 2.8), 'white', 4)
    .px(x + 5, floor - 6, 'water', 3);
}

export const mug = (s: Img, x: number, floor: number, ramp: string): Img =>
  s.grid(x, floor - 7, '.oooo... oAkkao.. oAAaaooo oAaabo.o oAaabooo oAaabo.. .oooo...', {
    ...key({ [ramp]: '.obaA' }),
    k: ['wood', 1],
  });

export function crock(s: Img, x: number, floor: number, h: number): void {
  const body = union(box(x, floor - h, 9, h - 1), box(x + 1, floor - 1, 7, 1));
  turned(s.form(body, 'wax', 5, { edge: 1 }), body, 'wax', 5)
    .rect(x, floor - h + 3, 9, 1, 'water', 2)
    .rect(x + 3, floor - h + 5, 3, 2, 'water', 3);
}

export function skep(s: Img, x: number, floor: number): void {
  [16, 16, 14, 11, 6].forEach((w, i) =>
    s.form(limb(1.5, x + 9.5 - w / 2, floor - 1.5 - i * 3, x + 6.5 + w / 2, floor - 1.5 - i * 3), 'wax', 4, {
      band: 1,
    }),
  );
  s.grid(x + 6, floor - 3, '.aa. aaaa aaaa', key({ wax: 'a' }));
}

const BINDINGS = [
  ['barn', 3],
  ['teal', 2],
  ['water', 2],
  ['honey', 3],
  ['leaf', 3],
  ['wax', 5],
  ['barn', 4],
  ['bloom', 1],
] as const;

export function books(s: Img, left: number, floor: number, w: number, seed: number): void {
  const r = rng(seed);
  for (let x = left, i = seed; x < left + w - 2; i += 3) {
    const [ramp, step] = BINDINGS[i % BINDINGS.length]!;
    const thick = Math.min(Math.floor(r(3, 6)), left + w - x);
    const h = Math.floor(r(9, 14));
    s.rect(x, floor - h, thick, h, ramp, (at) => step + Number(at === x) - Number(at === x + thick - 1));
    s.rect(x, floor - h + 2, thick - 1, 1, 'honey', 5);
    if (r() < 0.5) s.rect(x, floor - 3, thick - 1, 1, 'honey', 4);
    x += thick;
  }
}

export function pile(s: Img, x: number, floor: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const [ramp, step] = BINDINGS[i]!;
    s.rect(x + (i & 1), floor - 3 - i * 3, 12, 3, ramp, step).rect(x + 2 + (i & 1), floor - 2 - i * 3, 10, 1, 'wax', 6);
  }
}

export function oilLamp(s: Img, x: number, floor: number): void {
  s.grid(
    x,
    floor - 21,
    `...ooo... ...oWo... ...oWo... ..oWWwo.. .oWWWWwo. .oWWYWwo. .oWYLYwo. .oWYLYwo. .oWWyWwo. ..oWywo.. ..kyyak.. ...kak... ..kyYak..
     .kyYyaak. .kyyyaak. .kayaaak. ..kaaak.. ...kak... ..kyyak.. .kyyyaak. .kkkkkkk.`,
    key({ wax: '...o.wWL', honey: '.k.ayY' }),
  );
}

export function geranium(s: Img, x: number, floor: number): void {
  s.form(poly(x + 2, floor - 6, x + 10, floor - 6, x + 9, floor, x + 3, floor), 'skinFair', 2, { band: 2, edge: 0 });
  for (const [i, j] of [
    [2, 8],
    [10, 8],
    [6, 10],
  ] as const)
    s.form(oval(x + i, floor - j, 3, 2.4), 'leaf', 3, { band: 1, edge: 1 });
  for (const [i, j] of [
    [1, 14],
    [7, 16],
  ] as const)
    s.grid(x + i, floor - j, '.RR. RRRr rRrr .rr.', key({ barn: '...r.R' }));
}

export function logEnd(s: Img, x: number, y: number): void {
  s.form(oval(x, y, 3.6), 'wood', 2, { band: 0, rim: 0, edge: 0 })
    .fill(oval(x, y, 2.6), 'wood', 5)
    .rect(x - 1, y - 1, 2, 2, 'wood', 4);
}

export function pumpkin(s: Img, middle: number, floor: number, radius: number, ramp = 'autumn'): void {
  const y = floor - radius * 0.8;
  for (const side of [-0.5, 0.5, 0])
    s.form(oval(middle + side * radius, y, radius * 0.52, radius * (side ? 0.72 : 0.8)), ramp, ramp === 'wax' ? 6 : 4, {
      edge: 2,
      band: 1,
    });
  s.rect(middle - 1, Math.round(floor - radius * 1.6) - 2, 2, 4, 'leaf', 2);
}

export const boot = (s: Img, x: number, floor: number, ramp: string): Img =>
  s
    .form(union(box(x, floor - 14, 6, 12), limb(2.2, x + 2, floor - 3, x + 8, floor - 3)), ramp, 2, {
      band: 1,
      edge: 0,
    })
    .rect(x, floor - 14, 6, 2, ramp, 4);

/** A can, a pot or a drum, with a label round it. */
export function tin(s: Img, x: number, floor: number, w: number, h: number, label: string, step = 3): void {
  const body = box(x, floor - h, w, h);
  turned(s.form(body, 'stone', 4, { edge: 1, drop: 2 }), body, 'stone', 4);
  turned(s, box(x, floor - h + 3, w, h - 4), label, step).fill(
    oval(x + w / 2, floor - h, w / 2, w / 7 + 0.5),
    'stone',
    5,
  );
  if (h > 8) s.rect(x + 2, floor - (h >> 1), w - 4, 2, 'wax', 6);
}

export function carton(s: Img, x: number, floor: number, w: number, h: number, ramp: string, step: number): void {
  s.form(box(x, floor - h, w, h), ramp, step, { band: 1, edge: step - 3, drop: 2 }).rect(
    x + 2,
    floor - h + 3,
    w - 4,
    3,
    'wax',
    6,
  );
}

export function smoker(s: Img, x: number, floor: number): void {
  s.form(poly(x + 8, floor - 11, x + 14, floor - 12, x + 11, floor, x + 8, floor), 'wood', 3, { edge: 0, band: 1 });
  const can = union(
    box(x + 1, floor - 10, 7, 10),
    poly(x + 1, floor - 10, x - 1, floor - 16, x + 3, floor - 16, x + 8, floor - 10),
  );
  turned(s.form(can, 'stone', 3, { edge: 0 }), can, 'stone', 3).rect(x + 1, floor - 10, 7, 1, 'stone', 1);
}

const WISPS = ['. . .w .w', '..w .ww ww. .w.', '.ww. wwww .ww. w...', 'w..w .... .w..'];

/** Four frames of it rise from the point given. Paint it after the outline. */
export const steam = (s: Img, x: number, y: number, frame: number): Img =>
  s.grid(x + (frame & 1), y - (frame % 4) * 3, WISPS[frame % 4]!, key({ white: '.....w' }));

export const TROPHY =
  'aaYYYyyaa a.YLYya.a a.YLYya.a .aYYYyaa. ...Yya... ....y.... ....y.... ...Yya... ..kkkkk.. ..kYYyk.. ..kkkkk..';
