import { canvas, warp } from '../land/canvas.ts';
import { lantern, sash } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import type { Species } from '../land/species.ts';
import { boards, corrugated, cylinder, planks } from '../land/surfaces.ts';
import { peel, rust, sag } from '../land/weathering.ts';
import type { Img, Texture } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { atan2, cos, floor, hypot, round, sin } = Math;

export const COTTONWOOD: Species = {
  masses: [
    [-64, -92, 38, 26],
    [64, -104, 40, 29],
    [-46, -138, 44, 32],
    [42, -156, 46, 32],
    [-12, -186, 42, 28],
    [2, -104, 42, 34],
    [0, -146, 30, 24],
  ],
  leaf: 'willow',
  lobe: 13,
  bark: 'soil',
  girth: 15,
  fork: 58,
  crook: 4,
};

export function shack(): Img {
  const s = canvas(164, 204, 6);
  for (const x of [30, 124]) s.form(box(x, 140, 5, 44), 'wood', 1, { band: 1 });
  s.form(union(limb(1.5, 14, 154, 70, 190), limb(1.5, 70, 154, 14, 190)), 'wood', 2, { band: 1 });
  for (const x of [10, 68, 146]) s.rect(x, 146, 7, 52, 'wood', (i, j) => cylinder(x, 7, 3)(i, j) - +(j > 176));
  const wall = box(20, 62, 120, 68);
  peel(s.fill(wall, 'teal', planks(8, 3)), wall, 'teal', 0.42);
  s.form(box(98, 72, 28, 58), 'wax', 5, { edge: 1 })
    .rect(102, 76, 20, 24, 'stone', (x, y) => 1 + ((x + y) & 1))
    .rect(102, 105, 20, 21, 'wax', planks(5, 4));
  lantern(sash(s, 34, 84, 26, 22), 133, 88);
  s.form(
    where(oval(79, 96, 10), (x, y) => hypot(x - 78.5, y - 95.5) > 5),
    'white',
    4,
    { edge: 1, drop: 2 },
  );
  s.each(
    oval(79, 96, 10),
    (x, y) => s.rampAt(x, y) === 'white' && x < 79 === y < 96 && s.px(x, y, 'barn', s.stepAt(x, y)),
  );
  s.shade(box(20, 62, 120, 13))
    .rect(6, 130, 152, 16, 'wood', (x, y) => boards(4)(x, y) - +(y < 134))
    .form(box(6, 146, 152, 5), 'wood', 2, { drop: 4 });
  for (const x of [7, 48, 88, 153]) s.form(box(x, 122, 4, 24), 'wood', 4, { band: 1, edge: 1 });
  s.form(limb(1.5, 8, 124, 90, 125), 'wood', 4, { band: 1, edge: 1 });
  s.each(
    blob(12, 122, 46, 122, 44, 152, 30, 168, 14, 150),
    (x, y) => ((x + y) % 4 === 0 || (x - y + 400) % 4 === 0) && y > 123 && s.px(x, y, 'wax', 5 - +(y > 146)),
  );
  for (const [x, y] of [
    [17, 146],
    [30, 160],
    [41, 148],
  ] as const)
    s.form(oval(x, y, 2.6), 'autumn', 4, { band: 1 });
  for (let y = 152; y < 198; y += 8) s.form(box(98, y, 30, 4), 'wood', 4, { edge: 1, band: 1 });
  for (const x of [96, 127]) s.form(box(x, 146, 3, 54), 'wood', 3, { band: 1 });
  letter(s.form(box(55, 128, 28, 11), 'white', 5, { edge: 1, band: 1, drop: 2 }), 'BAIT', 69, 131, {
    hand: 'small',
    ink: ['barn', 3],
  });
  const roof = where(poly(22, 20, 138, 16, 150, 70, 10, 70), (x, y) => y < 65 + hash(floor(x / 24), 5) * 5);
  rust(s.fill(roof, 'tin', corrugated(4)), roof, 'tin', 0.5);
  s.rect(114, 8, 7, 32, 'stone', cylinder(114, 7, 2)).form(poly(109, 9, 117, 2, 126, 9), 'stone', 3, { band: 1 });
  return warp(sag(s, 10, 150, 110, 3), (x, y) => [x - round((198 - y) / 70), y]).outline(0);
}

/** A post with a painted band at the height of each great flood. */
export function floodMarker(): Img {
  const s = canvas(44, 100).form(poly(8, 8, 12, 3, 16, 8, 16, 98, 8, 98), 'white', 4, { edge: 1 });
  for (let y = 12; y < 94; y += 4) s.rect(8, y, y % 16 ? 2 : 4, 1, 'shadow', 1);
  peel(s, box(8, 70, 8, 28), 'white', 0.6);
  for (const [year, y] of [
    ["'08", 12],
    ["'93", 34],
    ["'61", 52],
  ] as const) {
    letter(
      s.form(poly(15, y + 4.5, 20, y, 36, y, 36, y + 9, 20, y + 9), 'wax', 6, { edge: 1, band: 1 }),
      year,
      27,
      y + 2,
      { hand: 'small', ink: ['barn', 2] },
    );
    s.rect(8, y + 3, 8, 3, 'barn', (x) => 4 - +(x > 13));
  }
  return s.anchor(12, 98);
}

/** A bleached trunk. The first kind still has its plate of roots. */
export function driftwood(kind: number): Img {
  const s = canvas(84, 48, 6);
  const grain: Texture = (x, y) => -Number(noise(x / 11, y / 1.1, kind) > 0.62) - +(noise(x / 14, y, 5) > 0.85);
  const stub = kind === 0 ? limb(2.2, 50, 32, 55, 22) : limb(2.4, 40, 34, 56, 24, 70, 23);
  s.form(
    union(limb(7 - kind * 2, 18, 34, 48, 35), poly(46, 29, 80, 33, 72, 36, 78, 39, 46, 41), stub),
    'limestone',
    3,
    { band: 3, rim: 2, texture: grain },
  );
  const roots = where(
    oval(15, 27, 14, 21),
    (x, y) => hypot((x - 15) / 14, (y - 29) / 19) < 0.42 + noise(atan2(y - 29, x - 15) * 4, 0) * 0.6 && y < 43,
  );
  if (kind === 0)
    s.form(roots, 'limestone', 2, {
      edge: 0,
      band: 1,
      drop: 2,
      texture: (x, y) => round(sin(atan2(y - 29, x - 15) * 9) * 0.8),
    });
  return s.outline(0);
}

export function campfire(): Img {
  const s = canvas(40, 28, 8).fill(oval(20, 16, 12, 6), 'stone', (x, y) => 1 + +(hash(x, y) > 0.7));
  s.form(union(limb(1.8, 12, 17, 26, 11), limb(1.8, 15, 10, 27, 18)), 'wood', 1, { band: 1 });
  for (let i = 0; i < 9; i++)
    s.form(oval(20 + cos(i * 0.7) * 14, 16 + sin(i * 0.7) * 7, 3.6, 3), 'stone', 3 + (i & 1), { edge: 1, band: 1 });
  return s;
}
