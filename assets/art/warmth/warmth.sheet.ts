import { FRAMES_A_BOX, ROWS, type Depth } from '#shared/domain/comb.ts';
import { SECTION } from '#shared/domain/warmth.ts';
import { whole } from '../land/canvas.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, shape, where } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';

const { pitch, wall, inside, left, floor, dotsARow } = SECTION;
const WIDTH = inside + 2 * wall;
const MOON = [236, 56] as const;
const checker = (x: number, y: number): number => (((x + y) & 1) - 0.5) * 0.3;

function sky(s: Img): void {
  s.fill(whole(s), 'night', (x, y) => {
    const halo = Math.max(0, 1 - Math.hypot(x - MOON[0], y - MOON[1]) / 70);
    return Math.min(3, 0.5 + y / 105 + halo * 1.9 + (fbm(x / 90, y / 14) - 0.5) * 0.8 + checker(x, y));
  });
  s.each(box(0, 0, 720, 170), (x, y) => hash(x, y, 3) > 0.9975 && s.px(x, y, 'snow', hash(y, x) > 0.7 ? 4 : 1));
  s.fill(
    where(oval(...MOON, 13), (x, y) => !oval(MOON[0] + 7, MOON[1] - 3, 11)(x, y)),
    'wax',
    (x, y) => 7 - Number(noise(x / 2, y / 2) > 0.6),
  );
}

function spruce(s: Img, x: number, foot: number, height: number, snowy: boolean): void {
  for (let tier = 0; tier < 5; tier++) {
    const [base, half] = [foot - height * tier * 0.17, height * 0.27 * (1 - tier * 0.17)];
    const bough = where(
      poly(x - half, base, x, base - height * 0.34, x + half, base),
      (i, j) => j < base - noise(i / 2, tier) * 4,
    );
    s.fill(bough, 'leaf', 0);
    s.each(bough, (i, j) => {
      if (i < x + 2 && !bough(i - 2, j - 2) && noise(i / 3, j / 2) > 0.3) s.px(i, j, 'night', snowy ? 4 : 3);
    });
  }
}

function bareTree(s: Img, x: number, y: number, turn: number, length: number): void {
  if (length < 4) return;
  const [i, j] = [x + Math.sin(turn) * length, y - Math.cos(turn) * length];
  s.fill(limb(Math.max(0.55, length / 14), x, y, i, j), 'night', 0);
  for (const way of [-1, 1])
    bareTree(s, i, j, turn + way * (0.25 + hash(i, j, way) * 0.4), length * (0.64 + hash(j, i, way) * 0.16));
}

function yard(snowy: boolean): Img {
  const s = new Img(720, 400);
  const below = (line: (x: number) => number) => shape((x, y) => y > line(x), [0, 150, 720, 400]);
  sky(s);
  s.fill(
    below((x) => 196 + noise(x / 40, 1) * 16 + noise(x / 3, 2) * 5),
    'night',
    1,
  );
  s.fill(
    below((x) => 218 + noise(x / 110, 5) * 16),
    'night',
    snowy ? 3 : 2,
  );
  // The farmhouse, with one lamp lit.
  s.rect(456, 212, 30, 20, 'night', 0).fill(poly(451, 213, 471, 198, 491, 213), 'night', snowy ? 4 : 3);
  s.rect(480, 198, 4, 8, 'night', 0).rect(462, 218, 5, 6, 'honey', 4).rect(475, 218, 5, 6, 'night', 1);
  bareTree(s, 520, 250, -0.08, 44);
  bareTree(s, 110, 250, 0.05, 38);
  for (const [x, foot, height] of [
    [252, 246, 74],
    [222, 254, 104],
    [180, 246, 70],
    [40, 256, 120],
    [610, 248, 84],
    [672, 256, 124],
  ] as const)
    spruce(s, x, foot, height, snowy);
  const bank = (x: number): number => 246 + noise(x / 70, 9) * 18;
  s.fill(below(bank), 'night', (x, y) => {
    const drift = fbm(x / 80, y / 11, 6) + checker(x, y) * 0.12;
    if (!snowy) return y < bank(x) + 2 || drift > 0.62 ? 3 : 2;
    return y < bank(x) + 3 ? 5 : drift > 0.6 ? 5 : drift > 0.3 ? 4 : 3;
  });
  s.each(box(0, 266, 720, 134), (x, y) => {
    if (hash(x, y, 8) > 0.9985) s.px(x, y, 'snow', 2);
    if (hash(x, y, 9) > (snowy ? 0.9993 : 0.997)) s.line('night', snowy ? 2 : 3, x - 2, y - 4, x, y, x + 1, y - 6);
  });
  s.shade(poly(left - 16, 304, left + 150, 296, left + 260, 312, left + 60, 318));
  for (const x of [left + 2, left + inside - 18]) s.form(box(x, floor + 12, 16, 17), 'plank', 2, { edge: 0 });
  s.form(box(left - wall - 10, floor + 7, WIDTH + 20, 6), 'plank', 3, { edge: 0, band: 1 });
  s.rect(left - wall, floor, WIDTH, 6, 'plank', 0);
  for (const x of [left + 10, left + inside - 10])
    s.form(oval(x, floor + 31, 17, 4), 'night', snowy ? 4 : 2, { band: 0 });
  return s;
}

/** A box sawn across its frames, in the dark. */
function section(depth: Depth): Img {
  const h = ROWS[depth] * dotsARow;
  const s = new Img(WIDTH, h).rect(0, 0, WIDTH, h, 'night', 0);
  for (let frame = 0; frame < FRAMES_A_BOX; frame++) {
    const x = wall + frame * pitch + 3;
    s.rect(x, 6, 8, h - 11, 'night', (i, j) => (i === x + 4 || (j + (i > x + 4 ? 2 : 0)) % 4 === 0 ? 1 : 2));
    s.form(box(x - 1, 1, 10, 5), 'plank', 2, { band: 1 }).form(box(x + 1, h - 5, 6, 3), 'plank', 1, { band: 0 });
  }
  for (const x of [1, WIDTH - wall + 1])
    s.form(box(x, 1, wall - 2, h - 2), 'plank', x === 1 ? 3 : 2, {
      edge: 0,
      band: 1,
      texture: (i, j) => -Number(noise(i, j / 9, h) > 0.66),
    });
  return s;
}

const lid = (): Img =>
  new Img(WIDTH + 12, 12)
    .form(box(1, 4, WIDTH + 10, 7), 'plank', 2, {
      edge: 0,
      band: 1,
      texture: (x, y) => Number(noise(x / 14, y) > 0.62),
    })
    .form(box(1, 1, WIDTH + 10, 3), 'stone', 3, { edge: 0, band: 0 });

/** Snow on the lid, with icicles, or only a rime of frost. */
function cap(depth: number): Img {
  const s = new Img(WIDTH + 20, 44);
  const middle = s.w / 2;
  const top = (x: number): number =>
    22 -
    depth * Math.sqrt(Math.max(0, 1 - (Math.abs(x - middle) / (middle - 2)) ** 6)) * (0.75 + noise(x / 26, 2) * 0.3);
  const snow = shape(
    (x, y) => x > 2 && x < s.w - 3 && y > top(x) && y < 23 + noise(x / 7, 4) * depth * 0.25,
    [0, 0, s.w, 44],
  );
  s.fill(snow, 'snow', (x, y) =>
    !snow(x - 1, y - 2) ? 4 : !snow(x + 1, y + 2) ? 1 : y - top(x) + noise(x / 9, y / 2) * 6 < 10 ? 3 : 2,
  );
  if (depth > 5)
    for (const [x, long] of [
      [4, 17],
      [8, 12],
      [s.w - 6, 20],
      [s.w - 10, 13],
    ] as const)
      s.fill(poly(x - 1.5, 23, x + 2, 23, x + 0.5, 23 + long), 'snow', (i) => (i < x ? 3 : 2));
  return s;
}

const excluder = (): Img =>
  new Img(WIDTH + 8, 5).form(box(1, 1, WIDTH + 6, 3), 'stone', 4, {
    edge: 0,
    band: 1,
    texture: (x) => (x % 4 ? 0 : -3),
  });

export const sheet: Sheet = {
  output: 'files',
  materials: {
    night: ['shadow:0', 'shadow:1', 'water:1', 'water:2', 'snow:1', 'snow:2'],
    plank: ['shadow:0', 'soil:0', 'wood:1:3'],
  },
  paint: () => ({
    snow: yard(true),
    frost: yard(false),
    deep: section('deep'),
    super: section('super'),
    lid: lid(),
    'cap-snow': cap(19),
    'cap-frost': cap(3),
    excluder: excluder(),
  }),
};
