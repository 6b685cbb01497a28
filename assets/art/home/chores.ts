import type { Season } from '#shared/domain/calendar.ts';
import { canvas, stand } from '../land/canvas.ts';
import { blades, head, inBloom } from '../land/flowers.ts';
import { crate } from '../land/goods.ts';
import { cylinder } from '../land/surfaces.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { abs, floor, hypot, round, sin, PI } = Math;

const lineAt = (x: number): number => 7 + round(sin(((x - 4) / 118) * PI) * 5);

function laundry(): Img {
  const s = canvas(128, 62);
  s.each(
    where(box(14, 0, 44, 46), (x, y) => y > lineAt(x) && y < lineAt(x) + 32),
    (x, y) => {
      const isPatch = abs(((x - 14) % 11) - 5) + abs(((y - 1) % 11) - 5) < 4;
      s.px(x, y, isPatch ? ((floor((x - 14) / 11) + floor((y - 1) / 11)) & 1 ? 'barn' : 'honey') : 'white', 4);
    },
  );
  s.form(poly(64, 12, 79, 12, 81, 44, 75, 44, 72, 23, 69, 44, 63, 44), 'water', 3).line('water', 2, 64, 15, 78, 15);
  s.form(poly(86, 11, 103, 10, 108, 19, 102, 20, 102, 31, 88, 32, 88, 21, 83, 21), 'bloom', 4);
  return s.form(poly(111, 9, 115, 9, 115, 19, 118, 22, 111, 22), 'teal', 3, { band: 1 });
}

/** The line is bare in winter, and otherwise a ripple runs along whatever hangs on it. */
export function washing(season: Season, gust: number): Img {
  const s = canvas(128, 62);
  if (season !== 'winter') {
    const cloth = laundry();
    s.each(box(8, 0, 114, 52), (x, y) => {
      const hang = Math.max(0, y - lineAt(x)) / 30;
      const wave = sin(x / 6 - gust + y / 14);
      const [i, j] = [x - round(hang * (1.5 + sin(gust - x / 40) * 2)), y + round(hang * wave * 1.3)];
      s.px(x, y, cloth.rampAt(i, j), cloth.stepAt(i, j) + (cloth.rampAt(i, j) === 'white' ? wave * 0.8 + 0.1 : 0));
    });
  }
  for (const x of [2, 122]) s.form(box(x, 3, 4, 57), 'wood', 3, { band: 1 });
  s.outline(1, 1);
  for (let x = 6; x < 122; x++) s.px(x, lineAt(x), 'wax', season === 'winter' ? 2 : 6);
  for (const x of [16, 36, 55, 66, 77, 89, 100, 113]) s.rect(x, lineAt(x) - 2, 1, 4, 'wood', 3);
  return s;
}

export function woodpile(): Img {
  const s = canvas(68, 50);
  const logs = [0, 1, 2, 3].flatMap((row) =>
    Array.from({ length: 7 - row - +(row > 2) }, (_, i) => ({
      x: 9 + i * 8 + row * 4 + hash(i, row),
      y: 43 - row * 7,
      luck: hash(row, i),
    })),
  );
  for (const { x, y } of logs) s.form(limb(4, x, y - 11, x, y), 'wood', 2, { edge: 1 });
  for (const { x, y, luck } of logs) {
    s.form(oval(x, y, 3 + luck), 'wood', 5 - +(luck > 0.6), { edge: 1, band: 1, rim: 0 })
      .px(x - 1, y - 1, 'wood', 3)
      .px(x, y, 'wood', 3);
  }
  return s.outline(0);
}

export function choppingBlock(): Img {
  const s = canvas(32, 38).form(poly(7, 22, 23, 22, 23, 31, 27, 36, 17, 35, 14, 37, 3, 35, 7, 30), 'wood', 3, {
    band: 4,
    texture: (x) => -Number(x % 4 === 0),
  });
  s.fill(oval(15, 22, 8, 4.5), 'wood', (x, y) => 5 - (round(hypot(x - 14.5, (y - 21.5) * 1.8) / 2) & 1));
  return s
    .form(limb(1.2, 14, 16, 28, 5), 'wood', 4, { band: 1 })
    .form(poly(10, 14, 15, 12, 19, 21, 12, 22), 'stone', 4, { band: 1 })
    .outline(0);
}

export function flowerpots(season: Season): Img {
  const s = canvas(40, 40);
  [
    [13, 33, 7],
    [27, 37, 5],
  ].forEach(([x = 0, y = 0, size = 0], n) => {
    const pot = canvas(20, 18).fill(
      poly(10 - size, 15 - size * 1.5, 10 + size, 15 - size * 1.5, 8 + size, 16, 12 - size, 16),
      'brick',
      cylinder(10 - size, size * 2, 3),
    );
    stand(
      s,
      pot.form(box(9 - size, round(14 - size * 1.5), size * 2 + 2, 3), 'brick', 4, { band: 1, drop: 1 }).outline(0),
      x,
      y,
    );
    if (season === 'winter') return;
    blades(s, x, y - size * 1.6 - 2, 10, 10, rng(n));
    head(head(s, inBloom(season, n), x - 3, y - size * 2 - 13), inBloom(season, n), x + 4, y - size * 2 - 9);
  });
  return s;
}

export function wheelbarrow(): Img {
  const s = canvas(54, 34)
    .form(limb(1.2, 3, 12, 42, 25), 'wood', 4, { band: 1 })
    .form(limb(1.2, 17, 19, 15, 31), 'wood', 2, { band: 0 });
  s.form(oval(43, 25, 7), 'stone', 1).form(oval(43, 25, 3), 'stone', 4, { band: 1 });
  s.form(poly(11, 9, 48, 9, 39, 23, 17, 22), 'teal', 2, { edge: 0 }).form(oval(29, 9, 19, 5), 'teal', 3, { band: 0 });
  return s
    .form(blob(12, 11, 22, 1, 36, 2, 46, 10, 30, 14), 'soil', 1, { texture: (x, y) => +(noise(x / 2, y / 1.5) > 0.55) })
    .outline(0);
}

export function scarecrow(gust: number): Img {
  const s = canvas(50, 72).form(box(23, 30, 4, 40), 'wood', 2, { band: 1 });
  const flap = round(sin(gust));
  for (const [x, side] of [
    [6, -1],
    [43, 1],
  ] as const)
    for (const dy of [-3, 0, 3]) s.line('straw', 5, x, 29, x + side * 4, 30 + dy + flap);
  const plaid = (x: number, y: number): number => -Number(x % 4 === 0) - +(y % 4 === 0);
  s.form(union(limb(3.5, 9, 29, 41, 28), box(17, 26, 16, 16)), 'barn', 4, { texture: plaid });
  s.form(
    poly(19, 32, 31, 32, 34, 42, 35 + flap, 57, 28 + flap, 56, 25, 46, 22 + flap, 58, 15 + flap, 56, 16, 42),
    'water',
    3,
  ).rect(28, 45, 4, 4, 'honey', 4);
  s.rect(19, 26, 2, 7, 'water', 3)
    .rect(29, 26, 2, 7, 'water', 2)
    .form(oval(25, 19, 7), 'wax', 4, { edge: 1 });
  s.grid(21, 17, 'kk....kk kk....kk ........ k......k .kk.kkk.', key({ wood: '.k' }));
  s.form(union(oval(25, 13, 13, 3), blob(17, 14, 19, 1, 31, 2, 33, 14)), 'straw', 5, { drop: 2 }).rect(
    19,
    10,
    12,
    2,
    'teal',
    2,
  );
  return s.outline(0);
}

export function rockingChair(): Img {
  const s = canvas(30, 42);
  for (let x = 9; x < 21; x += 3) s.rect(x, 6, 2, 18, 'teal', 2);
  for (const x of [5, 22])
    s.form(box(x, 3, 3, 35), 'teal', 3, { band: 1 }).form(box(x - 1, 20, 4, 7), 'teal', 3, { band: 1 });
  s.form(blob(4, 2, 15, 0, 26, 2, 26, 8, 4, 8), 'teal', 3, { band: 1 }).form(box(7, 24, 16, 7), 'barn', 4, {
    texture: (x, y) => ((x + y) % 4 ? 0 : 1),
  });
  return s.rect(6, 31, 18, 2, 'teal', 2).outline(0);
}

export function orchardCrates(season: Season): Img {
  const s = canvas(48, 72);
  for (let y = 12; y < 62; y += 9) s.form(box(round(31 - y / 10), y, round(8 + y / 9), 2), 'wood', 4, { band: 1 });
  s.form(union(limb(1.2, 31, 4, 24, 66), limb(1.2, 38, 4, 41, 66)), 'wood', 4, { band: 1 }).outline(0);
  return stand(s, crate(season === 'fall' ? ['barn', 4] : undefined), 17, 70);
}
