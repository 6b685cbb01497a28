import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { grain } from '../ui/woodwork.ts';

// The things on the shelf, one to a page. Each wakes when its page is open.

const canvas = (): Img => new Img(64, 48);
const veneer = (x: number, y: number): number => Math.min(0, grain(y, x, 3));

export function radio(on: boolean): Img {
  const img = canvas();
  const arch = (inset: number, foot: number) =>
    union(
      where(oval(32, 22, 19 - inset, 20 - inset), (_, y) => y < 22),
      box(13 + inset, 22, 38 - 2 * inset, foot - 22),
    );
  img.form(arch(0, 44), 'wood', 2, { band: 1 }).form(arch(2, 44), 'wood', 3, { texture: veneer, band: 1 });
  img.fill(arch(5, 29), 'wood', 1).fill(arch(6, 28), 'straw', (x, y) => (y < 11 ? 3 : 4) + ((x + y) % 2));
  for (const x of [22, 32, 42])
    img.form(limb(1.1, 32, 29, (x + 32) / 2, 21, x, x === 32 ? 8 : 13), 'wood', 3, { band: 1 });
  img.form(oval(32, 35, 7, 5), 'honey', 2, { band: 1 }).fill(oval(32, 35, 5.5, 3.6), on ? 'honey' : 'wax', on ? 5 : 4);
  for (const x of [28, 30, 33, 35]) img.px(x, x % 7 ? 33 : 34, 'wood', 2);
  img.line('barn', 3, 32, 37, on ? 34 : 28, on ? 33 : 36);
  for (const x of [20, 44]) img.fill(oval(x + 1, 39, 3), 'wood', 2).ball(x, 38, 3, 3, 'wax', 3, 7);
  img.form(box(11, 43, 42, 4), 'wood', 2, { band: 1 }).outline(1, 0);
  const note = (x: number, y: number) =>
    img.rect(x, y + 5, 3, 3, 'wood', 1).line('wood', 1, x + 2, y + 5, x + 2, y, x + 5, y + 2);
  if (on)
    for (const [x, y] of [
      [4, 14],
      [53, 4],
      [56, 19],
    ] as const)
      note(x, y);
  return img;
}

export function television(on: boolean): Img {
  const img = canvas();
  img.ball(31, 13, 4, 3, 'stone', 1, 4);
  for (const x of [13, 48]) img.rect(x, 44, 3, 3, 'wood', 2);
  img.form(union(box(9, 13, 46, 31), box(8, 14, 48, 29)), 'teal', 2).form(box(11, 16, 42, 25), 'wax', 5, { band: 1 });
  const tube = union(box(15, 18, 26, 21), box(13, 20, 30, 17), box(14, 19, 28, 19));
  img.form(tube, 'stone', 2, { edge: 0, rim: 0 });
  if (on) {
    img.fill(tube, 'water', (_, y) => (y < 24 ? 4 : 5)).fill(oval(19, 23, 2.5), 'honey', 5);
    img.fill(where(tube, oval(18, 39, 18, 10)), 'grass', 5).fill(where(tube, oval(36, 41, 20, 9)), 'grass', 3);
    img
      .form(box(32, 27, 6, 7), 'white', 4, { band: 1 })
      .rect(31, 26, 8, 1, 'stone', 2)
      .rect(32, 30, 6, 1, 'white', 2);
    img.px(28, 27, 'honey', 1).px(26, 24, 'honey', 1);
  } else img.line('stone', 4, 16, 25, 16, 22, 18, 21, 21, 21);
  for (const y of [21, 28]) img.ball(48, y, 2.6, 2.6, 'wood', 1, 4);
  for (const y of [33, 35, 37]) img.rect(45, y, 6, 1, 'wax', 2);
  img.outline(1, 0).line('stone', 2, 30, 9, 21, 2).line('stone', 2, 32, 9, 42, 1);
  return img.rect(20, 1, 2, 2, 'barn', 4).rect(42, 0, 2, 2, 'barn', 4);
}

export function clock(on: boolean): Img {
  const img = canvas();
  const body = union(oval(32, 24, 16), poly(5, 43, 5, 38, 12, 36, 17, 29, 47, 29, 52, 36, 59, 38, 59, 43));
  img
    .form(body, 'barn', 3, { texture: (x, y) => Math.min(0, grain(x, y, 5)) })
    .form(box(3, 42, 58, 3), 'barn', 2, { band: 1 });
  for (const x of [7, 52]) img.form(box(x, 45, 5, 2), 'honey', 3, { band: 1 });
  img.ball(32, 6, 2.5, 2.5, 'honey', 2, 6).form(oval(32, 24, 13), 'honey', 3, { band: 1, drop: 1 });
  const face = oval(32, 24, 11);
  img.fill(face, 'wax', (x, y) => (face(x - 1, y - 2) ? 6 + Number(on) : 4));
  for (let hour = 0; hour < 12; hour++) {
    const turn = (hour * Math.PI) / 6;
    img.px(32 + Math.sin(turn) * 8.8, 24 - Math.cos(turn) * 8.8, 'wood', hour % 3 ? 3 : 0);
  }
  img.line('wood', 0, 28, 21, 32, 24, ...(on ? [37, 19] : [32, 31])).px(32, 24, 'barn', 4);
  for (const x of [10, 48]) img.line('honey', 3, x, 39, x + 5, 39);
  return img.outline(1, 0);
}

export function spectacles(on: boolean): Img {
  const img = canvas();
  for (const [x, y, width, ramp, tone] of [
    [8, 38, 48, 'leaf', 3],
    [13, 30, 42, 'barn', 3],
    [10, 23, 41, 'water', 2],
  ] as const) {
    const height = y === 38 ? 9 : y === 30 ? 8 : 7;
    img.form(box(x, y, width, height), ramp, tone, { band: 1, edge: 0 });
    for (const band of [3, 5, width - 6, width - 4]) img.rect(x + band, y, 1, height, 'honey', 3);
    img.rect(x + 13, y + 2, width - 26, height - 4, 'wax', (i, j) => (j === y + 3 && i % 4 ? 2 : 5));
  }
  img
    .line('honey', 3, 29, 13, 30, 12, 32, 12, 33, 13)
    .line('honey', 2, 13, 13, 8, 11, 6, 15)
    .line('honey', 2, 49, 13, 54, 11, 56, 15);
  for (const x of [21, 41]) {
    img.form(oval(x, 15, 8, 7.5), 'honey', 3, { band: 1 }).form(oval(x, 15, 6, 5.5), 'snow', on ? 3 : 2, { rim: 0 });
    img.line('snow', 4, x - 4, 15, x - 1, 12);
    if (on) img.line('snow', 4, x - 2, 17, x + 2, 13);
  }
  return img.outline(1, 0);
}

export function typewriter(on: boolean): Img {
  const img = canvas();
  const top = on ? 2 : 9;
  img.form(box(20, top, 24, 20 - top), 'white', 4, { band: 1 });
  if (on)
    for (const y of [5, 8, 11])
      for (let x = 23; x < (y > 10 ? 33 : 41); x++) if (hash(x, y) > 0.22) img.px(x, y, 'stone', 3);
  img.form(box(11, 16, 42, 5), 'stone', 1, { band: 1 }).line('stone', 5, 12, 16, 8, 12, 4, 12);
  for (const x of [9, 55]) img.ball(x, 18.5, 2.5, 3.5, 'stone', 1, 5);
  img.form(union(poly(14, 21, 50, 21, 57, 42, 7, 42), box(7, 41, 50, 4)), 'leaf', 3);
  img.fill(
    where(oval(32, 21, 10, 7), (_, y) => y > 20),
    'stone',
    (x) => (x % 2 ? 4 : 1),
  );
  img.fill(poly(15, 30, 49, 30, 53, 43, 11, 43), 'leaf', 0);
  for (let row = 0; row < 3; row++) {
    for (let x = 17 - row * 2; x < 46 + row * 2; x += 4) {
      img.rect(x, 31 + row * 3, 3, 2, on && hash(x, row) > 0.8 ? 'honey' : 'wax', (_, y) => (y % 3 === 1 ? 6 : 4));
    }
  }
  img.rect(22, 40, 20, 2, 'wax', (_, y) => 46 - y);
  for (const x of [10, 49]) img.rect(x, 45, 5, 2, 'stone', 1);
  return img.outline(1, 0);
}

export function geranium(): Img {
  const img = new Img(36, 48);
  for (const [x, y] of [
    [10, 12],
    [24, 8],
    [28, 19],
  ] as const)
    img.line('leaf', 3, 18, 32, x, y);
  for (const [x, y] of [
    [8, 26],
    [27, 28],
    [14, 21],
    [21, 24],
    [13, 29],
  ] as const)
    img.form(oval(x, y, 5, 3.6), 'leaf', 4, { edge: 2, band: 1 });
  for (const [x, y] of [
    [10, 11],
    [24, 7],
    [28, 18],
  ] as const)
    img.form(oval(x, y, 5, 4.4), 'barn', 4, { band: 1, texture: (i, j) => Math.round(hash(i, j) * 2 - 1) });
  img
    .form(poly(10, 35, 26, 35, 24, 47, 12, 47), 'skinFair', 2)
    .form(box(9, 32, 18, 4), 'skinFair', 2, { drop: 1, band: 1 });
  return img.outline(1, 0);
}

export function honeyJars(): Img {
  const img = new Img(36, 48);
  for (const [x, top, tone] of [
    [2, 20, 3],
    [19, 29, 4],
  ] as const) {
    img.form(
      blob(x, top + 2, x + 15, top + 2, x + 15, top + 8, x + 15, 45, x + 15, 47, x, 47, x, 45, x, top + 8),
      'honey',
      tone,
      { edge: 1 },
    );
    img
      .rect(x + 2, top + 7, 1, 36 - top, 'honey', 6)
      .form(box(x + 5, top + 9, 8, 6), 'wax', 6, { band: 1 })
      .rect(x + 7, top + 11, 4, 1, 'wood', 2);
    img
      .rect(x + 1, top, 13, 4, 'barn', 4)
      .each(box(x + 1, top, 13, 4), (i, j) => ((i >> 1) + (j >> 1)) % 2 && img.px(i, j, 'white', 4));
  }
  return img.outline(1, 0);
}
