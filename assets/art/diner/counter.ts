import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { crock, jar, steam } from '../rooms/clutter.ts';
import { print } from '../rooms/hangings.ts';
import { doors, piece } from '../rooms/joinery.ts';
import { breakfast, chrome, coffee, condiments, dish, pancakes, pie } from './chrome.ts';

function pieCase(s: Img, x: number): void {
  s.form(box(x, 4, 56, 36), 'white', 3, { edge: 0, band: 1, drop: 2 }).rect(x + 2, 10, 52, 27, 'water', (_, y) =>
    y % 14 === 9 ? 3 : 5,
  );
  (
    [
      ['barn', 3],
      ['white', 5],
      ['bloom', 1],
      ['honey', 4],
      ['autumn', 3],
      ['wood', 1],
    ] as const
  ).forEach(([ramp, step], i) => pie(s, x + 11 + (i % 3) * 17, i < 3 ? 18 : 32, ramp, step));
  s.rect(x + 1, 5, 54, 4, 'white', 5)
    .line('white', 5, x + 44, 16, x + 49, 11)
    .line('white', 5, x + 4, 29, x + 8, 25);
}

export const counter = (): Img =>
  piece(320, 76, (s) => {
    s.rect(1, 46, 318, 24, 'barn', (x, y) => (x % 8 === 0 ? 2 : x % 8 === 1 ? 4 : 3) - Number(y < 50)).rect(
      1,
      72,
      318,
      3,
      'stone',
      1,
    );
    chrome(s, [1, 67, 318, 5]);
    s.form(box(1, 23, 318, 20), 'wax', 7, { band: 0, texture: (x, y) => -2 * Number(hash(x, y) < 0.03) });
    chrome(s, [1, 42, 318, 5]);
    for (const x of [12, 108]) condiments(s, x, 32);
    breakfast(s, 66, 35);
    coffee(s, 78, 36);
    coffee(s, 136, 39);
    s.form(box(92, 33, 9, 7), 'barn', 4, { band: 1, edge: 2 }).rect(94, 35, 5, 1, 'wax', 7);
    // The register, and a honey bear beside it.
    s.form(poly(162, 17, 180, 17, 183, 38, 159, 38), 'teal', 2, { edge: 0, drop: 2 })
      .form(box(165, 11, 12, 6), 'white', 5, { edge: 0, band: 0 })
      .rect(168, 13, 6, 2, 'barn', 3)
      .rect(163, 21, 16, 9, 'teal', (x, y) => (x % 3 === 0 || y % 3 === 2 ? 1 : 4));
    chrome(s, [160, 33, 22, 4]);
    s.grid(
      240,
      26,
      '..rr... .o..o.. oYooYo. oYYYyo. okYkyo. .oYyo.. oYYyyo. oYwwyo. oYYyyo. .oooo..',
      key({ honey: 'ko.yY', barn: '....r', wax: '......w' }),
    );
    pieCase(s, 259);
  });

function steelBase(s: Img, w: number): void {
  s.form(box(1, 52, w - 2, 27), 'white', 3, { band: 1 })
    .rect(3, 76, w - 6, 3, 'stone', 1)
    .form(box(1, 36, w - 2, 15), 'white', 4, { band: 1 });
  for (let x = 3; x < w - 20; x += 31) doors(s, [x, 57, 29, 17], 'white', 3);
  chrome(s, [1, 50, w - 2, 4]);
}

export function griddle(frame: number): Img {
  const still = piece(96, 80, (s) => {
    steelBase(s, 96);
    s.form(box(4, 32, 66, 17), 'stone', 1, { edge: 0, band: 0 });
    for (const x of [13, 24])
      s.form(oval(x, 39 + (x & 1) * 4, 5, 3), 'white', 5, { band: 1 }).fill(
        oval(x, 39 + (x & 1) * 4, 1.8, 1.4),
        'honey',
        4,
      );
    for (const y of [36, 40, 44]) s.rect(33, y, 13, 2, 'barn', (x) => 3 + 2 * Number((x + y + frame) % 4 === 0));
    s.form(oval(54, 38, 5, 2.8), 'honey', 3, { band: 1 }).form(oval(61, 44 - [0, 0, 1, 0][frame]!, 5, 2.8), 'wax', 5, {
      band: 1,
    });
    turned(s, union(box(74, 28, 17, 15), oval(82.5, 43, 8.5, 3)), 'stone', 3)
      .form(oval(82.5, 28, 8.5, 3), 'stone', 5, { band: 0 })
      .fill(oval(82.5, 28, 7, 2), 'autumn', 3);
  });
  return steam(still, 80, 22, frame);
}

export const backBar = (): Img =>
  piece(160, 80, (s) => {
    steelBase(s, 160);
    for (const x of [12, 30]) for (let up = 0; up < 9 - x / 8; up += 2) dish(s, x, 44 - up);
    // A toaster and a malt mixer.
    s.form(union(limb(4, 48, 37, 58, 37), box(44, 37, 18, 9)), 'stone', 4, { edge: 1, drop: 2 }).form(
      box(48, 29, 10, 5),
      'wax',
      4,
      { edge: 1, band: 1 },
    );
    s.form(union(box(74, 22, 4, 24), limb(3.4, 70, 21, 76, 21), box(66, 43, 12, 3)), 'teal', 3, { edge: 0, band: 1 });
    turned(s, poly(66, 29, 73, 29, 72, 42, 67, 42), 'stone', 3);
    pancakes(s, 93, 43);
    crock(s, 126, 45, 12);
    for (const x of [138, 147]) jar(s, x, 46, 4);
  });

export function urn(frame: number): Img {
  const still = piece(64, 80, (s) => {
    steelBase(s, 64);
    turned(s, union(box(8, 18, 22, 26), oval(19, 18, 11, 5), oval(19, 44, 11, 3), box(17, 10, 4, 4)), 'white', 3);
    for (const y of [19, 39]) hoop(s, 8, y, 22, 'honey', 4);
    s.rect(18, 24, 2, 12, 'wood', (_, y) => (y < 28 ? 5 : 1))
      .form(box(17, 37, 4, 5), 'stone', 1, { band: 1 })
      .px(25, 34, 'barn', frame & 2 ? 5 : 3);
    for (const [x, floor] of [
      [35, 47],
      [43, 47],
      [51, 47],
      [39, 41],
      [47, 41],
      [43, 35],
    ] as const)
      coffee(s, x, floor);
  });
  return steam(still, 18, 8, frame);
}

export const cooler = (): Img =>
  piece(32, 76, (s) => {
    s.form(union(box(2, 8, 28, 66), limb(4, 6, 7, 26, 7)), 'barn', 4, { band: 3 }).form(
      box(6, 22, 19, 42),
      'water',
      5,
      { edge: 1, band: 0 },
    );
    print(s, 'POP', 16, 12, 'wax', 7);
    ['autumn', 'leaf', 'bloom'].forEach((ramp, row) => {
      for (const x of [8, 12, 16, 20])
        s.grid(x, 25 + row * 13, '.w. .a. .a. Aab Aab www Aab Aab', { ...key({ [ramp]: '..baA' }), w: ['white', 5] });
      s.rect(6, 33 + row * 13, 19, 1, 'white', 2);
    });
    chrome(s, [4, 67, 24, 5]);
  });
