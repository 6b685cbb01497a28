import { BOOK_IDS } from '#shared/domain/club.ts';
import { letter } from '../land/lettering.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { note } from '../rooms/hangings.ts';
import { dimOutside, jar, panelling, place } from '../ui/backdrops/furnishing.ts';
import { bar, grain, nail } from '../ui/woodwork.ts';
import { pinPosters } from './posters.ts';

const scene = (): Img => new Img(720, 400);

function corkboard(): Img {
  const img = scene().rect(
    0,
    0,
    720,
    400,
    'white',
    (x, y) => 4 - Number(y % 18 > 15) - Number(y % 18 === 17 || noise(x / 40, y) > 0.9),
  );
  img.shade(box(50, 40, 634, 318)).rect(50, 44, 620, 300, 'soil', (x, y) => {
    const crumb = hash(x >> 1, y, 4);
    return 3 - Number(crumb < 0.07 || x < 58 || y < 60) + Number(crumb > 0.95);
  });
  pinPosters(img);
  for (const x of [42, 668]) bar(img, x, 40, 10, 310, 3);
  bar(img, 42, 340, 636, 10, 3);
  bar(img, 34, 20, 652, 32, 2, 'leaf');
  letter(img, 'CEDAR BEND GRANGE', 360, 29, { hand: 'huge', ink: ['honey', 5], raised: true });
  for (const x of [44, 672]) for (const y of [34, 344]) nail(img, x, y);
  for (const [x, ramp] of [
    [560, 'bloom'],
    [590, 'water'],
  ] as const)
    note(img, [x, 322, 24, 30], ramp, 4);
  img
    .line('white', 5, 640, 344, 642, 356, 639, 366)
    .form(limb(1.6, 639, 366, 641, 386), 'honey', 4, { edge: 1, band: 1 });
  return img;
}

function roll(img: Img, x: number, y: number): void {
  img.shade(oval(x + 2, y + 3, 14, 11)).form(oval(x, y, 13, 11), 'wax', 3, { edge: 1, band: 3 });
  for (let turn = 0; turn < 14; turn += 0.05)
    img.px(x + Math.cos(turn) * turn * 0.75, y - 1 + Math.sin(turn) * turn * 0.6, 'wood', 2);
  img.line('wax', 7, x - 8, y - 3, x - 2, y - 7, x, y + 2, x + 6, y - 4);
}

function signInTable(): Img {
  const img = scene().rect(
    0,
    0,
    720,
    400,
    'teal',
    (x, y) => 1 + Number(x % 32 < 16) * 0.6 + Number(y % 32 < 16 && (x + y) % 2 === 0) * 0.9,
  );
  const leaf = (w: number, h: number): Img =>
    new Img(w, h).form(box(1, 1, w - 2, h - 2), 'wax', 7, {
      edge: 3,
      band: 2,
      rim: 0,
      texture: (x, y) => -Number(hash(x, y) < 0.006),
    });
  place(img, leaf(280, 296), 52, 30, 4);
  place(img, new Img(332, 330).form(box(1, 1, 330, 328), 'wood', 3, { edge: 0, band: 2 }), 342, 34, 4);
  place(img, leaf(316, 312), 350, 44, 2);
  place(
    img,
    new Img(84, 24)
      .form(union(box(2, 10, 80, 12), oval(42, 10, 16, 9)), 'stone', 4, { edge: 1, band: 2 })
      .fill(oval(42, 7, 4, 3), null, 0),
    466,
    24,
    2,
  );
  img
    .shade(oval(265, 369, 50, 34))
    .form(oval(262, 366, 50, 34), 'white', 4, { edge: 1, band: 3 })
    .fill(oval(262, 366, 40, 26), 'white', 5);
  for (const [x, y] of [
    [247, 354],
    [277, 356],
    [260, 374],
  ] as const)
    roll(img, x, y);
  img
    .form(limb(2, 322, 336, 328, 392), 'honey', 4, { edge: 1, band: 1, drop: 2 })
    .form(poly(320, 335, 325, 335, 321, 328), 'wax', 5, { band: 0 });
  return dimOutside(img, 360, 200, 460, 300);
}

function readingDesk(): Img {
  const img = scene().rect(0, 0, 720, 116, 'wood', panelling(40, 1));
  img.shade(box(0, 0, 720, 34));
  img.rect(
    0,
    116,
    720,
    284,
    'wood',
    (x, y) => 3 + grain(x, y % 48, Math.floor(y / 48)) - Number(y % 48 === 0 || y < 122),
  );
  bar(img, -2, 104, 724, 12, 4);
  bar(img, -2, 10, 724, 14, 3);
  place(img, jar(30, 40, 'honey', 4), 606, 63, 3);
  const skep = new Img(52, 50);
  for (let n = 6; n >= 0; n--)
    skep.form(oval(26, 6 + n * 6.4, 9 + Math.sqrt(n) * 6.4, 4.6), 'straw', 5, { edge: 2, band: 2 });
  place(img, skep.fill(oval(26, 48, 5, 6), 'shadow', 0), 70, 54, 3);
  const book = new Img(600, 216).form(box(1, 4, 598, 210), 'barn', 2, { edge: 0, band: 2 });
  for (let layer = 3; layer >= 0; layer--)
    book.rect(10 - layer, 1 + layer * 2, 580 + layer * 2, 202, 'wax', (x) => {
      const out = Math.abs(x - 299.5);
      return layer ? 4 + (layer & 1) : out < 1 ? 3 : out < 5 ? 5 : out < 12 ? 6 : 7;
    });
  place(img, book, 60, 124, 4);
  img.form(poly(356, 326, 364, 326, 368, 366, 363, 361, 359, 367), 'honey', 4, { band: 1, drop: 2 });
  return dimOutside(img, 360, 210, 440, 280);
}

const BINDINGS = [
  ['barn', 3],
  ['water', 2],
  ['straw', 3],
  ['teal', 2],
  ['bloom', 1],
  ['wax', 4],
  ['leaf', 3],
] as const;
const BEE = '.ww.ww. .wwgww. ..ggg.. ..kkk.. ..ggg.. ...k...';

function spine(n: number): Img {
  const [ramp, step] = BINDINGS[n % BINDINGS.length]!;
  const [w, top] = [28 + ((n * 5) % 4) * 3, 2 + ((n * 7) % 5) * 3];
  const img = new Img(w + 2, 74).rect(
    1,
    top,
    w,
    73 - top,
    ramp,
    (x) => step + Number(x > 2 && x < 7) - Number(x > w - 5),
  );
  for (const y of [top + 4, top + 7, 52]) img.rect(1, y, w, 1, 'honey', (x) => 5 - Number(x > w - 5) * 2);
  img.form(
    n % 3 ? box(6, top + 12, w - 10, 16) : blob(5, top + 10, w - 3, top + 10, w - 3, top + 30, 5, top + 30),
    'shadow',
    1,
    { band: 0, rim: 0 },
  );
  for (const row of [0, 1, 2])
    img.rect(9 + (row & 1), top + 16 + row * 3, w - 16 - (row & 1) * 2, 1, 'honey', (x) =>
      hash(x, row, n) < 0.2 ? 1 : 5,
    );
  img.grid((w >> 1) - 2, 44, BEE, key({ honey: '.k...g', wax: '......w' }));
  note(img, [(w >> 1) - 6, 58, 14, 10], 'wax', 6);
  return img.outline(0);
}

const hole = (): Img => new Img(11, 11).form(oval(5.5, 5.5, 4.2), 'wax', 6, { edge: 3, band: 0, rim: 0 });
const cup = (): Img =>
  new Img(11, 11)
    .form(union(box(1, 2, 7, 7), box(8, 3, 2, 4)), 'barn', 4, { band: 1 })
    .rect(2, 2, 5, 2, 'wood', 1)
    .outline(0);

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    corkboard: corkboard(),
    table: signInTable(),
    desk: readingDesk(),
    unpunched: hole(),
    punched: cup(),
    ...Object.fromEntries(BOOK_IDS.map((id, n) => [`spine-${id}`, spine(n)])),
  }),
};
