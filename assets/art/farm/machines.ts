import type { Season } from '#shared/domain/calendar.ts';
import { canvas, stand, whole } from '../land/canvas.ts';
import { awning, crate, wheel } from '../land/goods.ts';
import { letter } from '../land/lettering.ts';
import { boards, cylinder, planks } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';

/** A high-clearance sprayer, facing east, with its boom folded along its side. */
export function sprayer(): Img {
  const s = canvas(134, 82).form(box(14, 42, 104, 8), 'stone', 2);
  s.form(limb(13, 28, 28, 54, 28), 'white', 4, { band: 5, rim: 2, edge: 1, texture: (x) => -2 * +(x % 20 === 12) });
  s.form(box(37, 11, 9, 4), 'stone', 2).form(poly(96, 26, 124, 30, 126, 46, 96, 46), 'grass', 3, { edge: 0 });
  s.form(poly(72, 8, 94, 8, 100, 44, 70, 44), 'grass', 3, { edge: 0 });
  s.fill(poly(75, 11, 92, 11, 96, 34, 74, 34), 'water', (x, y) => 2 + +((x + y) % 15 < 4) * 2);
  s.form(box(70, 5, 27, 4), 'honey', 4, { band: 1 }).rect(100, 35, 22, 2, 'honey', 5);
  for (const x of [30, 104]) wheel(s, x, 63, 17, 'honey');
  const truss = Array.from({ length: 10 }, (_, i) => [6 + i * 9, 46 - i - (i & 1 ? 11 - i * 0.6 : 0)]).flat();
  s.line('honey', 3, ...truss).form(limb(1, 88, 37, 5, 47, 5, 34, 88, 32), 'honey', 4, { band: 1 });
  for (let x = 12; x < 86; x += 10) s.rect(x, 48 - x / 8, 2, 3, 'barn', 4);
  return s.outline(0);
}

export function milkCans(): Img {
  const s = canvas(36, 36);
  for (const [x, y] of [
    [4, 2],
    [17, 7],
  ] as const) {
    const can = union(
      box(x, y + 11, 14, 16),
      poly(x + 4, y + 5, x + 10, y + 5, x + 14, y + 11, x, y + 11),
      box(x + 4, y + 2, 6, 4),
    );
    s.form(can, 'white', 0, {
      edge: 0,
      band: 0,
      rim: 0,
      texture: (i, j) => cylinder(x, 14, 3)(i, j) - +((j - y) % 12 === 0),
    });
    s.form(oval(x + 7, y + 2, 5, 2), 'white', 4, { edge: 0, band: 0 });
  }
  return s;
}

export function stockTank(season: Season): Img {
  const s = canvas(62, 40).fill(
    union(oval(31, 28, 28, 10), box(3, 14, 56, 14)),
    'stone',
    (x, y) => cylinder(3, 56, 4)(x, y) - +(y % 6 === 0),
  );
  s.fill(oval(31, 14, 28, 10), 'stone', 5);
  return s
    .fill(oval(31, 14, 25, 8), season === 'winter' ? 'snow' : 'water', (x, y) =>
      y < 10 ? 2 : 3 + +((x + y * 5) % 23 < 4),
    )
    .outline(0);
}

export function yardLight(): Img {
  const s = canvas(40, 112)
    .anchor(8, 110)
    .form(box(5, 3, 6, 107), 'wood', 2);
  s.form(limb(1, 10, 18, 18, 9, 28, 9), 'stone', 4, { band: 1 }).fill(oval(28, 17, 4.5), 'lamp', 6);
  return s.form(poly(25, 9, 31, 9, 37, 16, 19, 16), 'teal', 2, { band: 1 }).outline(0);
}

const FOR_SALE: Record<Season, readonly [string, (readonly [string, number])?]> = {
  spring: ['EGGS', ['white', 4]],
  summer: ['CHERRIES', ['barn', 3]],
  fall: ['APPLES', ['barn', 4]],
  winter: ['CLOSED'],
};

export function fruitStand(season: Season): Img {
  const [words, produce] = FOR_SALE[season];
  const s = canvas(72, 76);
  for (const x of [7, 61]) s.form(box(x, 14, 4, 60), 'wood', 3, { band: 1 });
  s.form(box(6, 46, 60, 25), 'wood', 0, { edge: 1, texture: boards(3, 6) });
  for (const x of [23, 49]) stand(s, crate(produce), x, 54);
  letter(s.form(box(15, 58, 42, 9), 'white', 5, { edge: 1, band: 0 }), words, 36, 60, {
    hand: 'small',
    ink: ['barn', 2],
  });
  return awning(s, 2, 4, 68, 22, 'grass', 2).outline(0);
}

/** Pipes over a pit, which people can cross and cattle will not. */
export const cattleGuard = (): Img =>
  canvas(74, 28, 0)
    .form(box(2, 2, 70, 24), 'concrete', 3, { edge: 0 })
    .rect(6, 4, 62, 20, 'stone', (_, y) => [5, 4, 2, 0][y % 4]!);

export function dock(): Img {
  const s = canvas(70, 36, 4);
  for (const x of [32, 60]) s.form(box(x, 18, 4, 13), 'wood', 1, { band: 1 });
  s.form(box(3, 6, 62, 17), 'wood', 0, { texture: planks(7, 4) });
  return s.form(box(60, 2, 4, 8), 'wood', 3, { band: 1, edge: 1 }).outline(0);
}

export function hayRing(): Img {
  const s = canvas(64, 48).form(oval(32, 22, 24, 16), 'limestone', 3, {
    band: 4,
    texture: (x, y) => Math.round(noise(x / 1.5, y / 3) * 2 - 0.9),
  });
  const bow = (x: number): number => Math.round(Math.sqrt(1 - ((x - 31.5) / 29) ** 2) * 8);
  for (let x = 3; x < 61; x++) {
    s.rect(x, 16 + bow(x), 1, x % 9 > 6 ? 16 : 2, 'barn', 4 - +(x > 40)).rect(
      x,
      30 + bow(x),
      1,
      8,
      'barn',
      cylinder(3, 58, 3),
    );
  }
  return s.outline(0);
}

/** A well-kept tractor, in the maker's blue. */
export const repainted = (s: Img): Img =>
  s.each(whole(s), (x, y) => {
    if (s.rampAt(x, y) === 'barn') s.px(x, y, 'water', Math.min(4, s.stepAt(x, y)));
    else if (s.rampAt(x, y) === 'rust') s.px(x, y, 'water', s.stepAt(x, y) + 1);
  });
