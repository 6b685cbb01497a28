import type { Season } from '#shared/domain/calendar.ts';
import { POLE_SPAN } from '#shared/maps/county-road.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { canvas, whole } from '../land/canvas.ts';
import { letter } from '../land/lettering.ts';
import { cylinder, masonry } from '../land/surfaces.ts';
import { creeper, moss, peel, rust } from '../land/weathering.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';

const { PI, round, sin } = Math;

/** Where each wire is tied, from the foot of the pole. */
const INSULATORS = [
  [-15, -88],
  [14, -94],
] as const;

export function pole(): Img {
  const s = canvas(44, 106).fill(
    poly(20, 4, 25, 4, 26, 104, 19, 104),
    'wood',
    (x, y) => cylinder(19, 7, 3)(x, y) - +(noise(x, y / 9) > 0.7 || y > 90),
  );
  s.line('stone', 2, 12, 20, 22, 32, 32, 17)
    .form(limb(1.8, 4, 22, 40, 15), 'wood', 3, { band: 1, drop: 2 })
    .rect(21, 68, 3, 4, 'stone', 5);
  for (const [x, y] of INSULATORS) s.grid(21 + x, 103 + y, '.a. aab abb .b.', key({ teal: '..b.a' }));
  return s.outline(0);
}

const BLACKBIRD = [
  '..kk... .kkkky. .krkk.. kkrkk.. kkkk... k.k....',
  '....... k..kk.. kkkkkky .krrkk. ..kkk.. ..k....',
];

/** The wires from one pole to the next, with red-winged blackbirds on them until the snow. */
export function wires(season: Season, gust: number): Img {
  const span = POLE_SPAN * TILE_PX;
  const s = new Img(span + 32, 104).anchor(16, 102);
  const droop = (x: number): number => sin((x / span) * PI) * (15 + sin(gust) * 0.8);
  for (const [left, top] of INSULATORS) {
    for (let x = 0; x < span; x++) s.px(16 + left + x, round(103 + top + droop(x)), 'shadow', 1 + +(x % 23 < 4));
  }
  for (const x of season === 'winter' ? [] : [84, 97, 171]) {
    s.grid(
      x,
      round(10 + droop(x)),
      BLACKBIRD[+(sin(gust + x) > 0.8)]!,
      key({ shadow: 'k', barn: '....r', honey: '....y' }),
      x === 97,
    );
  }
  return s;
}

export function billboard(season: Season): Img {
  const s = canvas(152, 116);
  for (const x of [18, 74, 130]) s.form(box(x, 70, 5, 44), 'wood', 2, { band: 1 });
  s.fill(union(limb(1.2, 20, 108, 76, 84), limb(1.2, 132, 108, 76, 84)), 'wood', 2);
  s.form(box(4, 6, 144, 74), 'teal', 2, { edge: 0, drop: 5 }).rect(
    8,
    10,
    136,
    66,
    'wax',
    (x, y) => 6 - +(y % 11 === 0 && noise(x / 9, y) > 0.3),
  );
  s.rect(8, 61, 136, 15, 'barn', (_, y) => 3 + +(y === 61))
    .fill(oval(42, 49, 29, 8), 'water', 4)
    .fill(oval(42, 48, 24, 5.5), 'white', 5);
  s.form(poly(19, 38, 62, 33, 61, 47, 20, 50), 'barn', 3, {
    edge: 1,
    texture: (x, y) => +(hash(x >> 1, y >> 1) > 0.6),
  });
  s.fill(limb(1.5, 20, 50, 62, 47, 63, 33), 'wax', 3).form(poly(17, 38, 48, 22, 64, 33), 'wax', 4, {
    edge: 2,
    texture: (x, y) => -Number((x + y * 2) % 9 < 2 || (x - y + 90) % 9 < 1),
  });
  s.form(limb(2.4, 48, 22, 63, 32), 'wax', 3, { band: 1 });
  for (const x of [28, 36]) s.line('white', 3, x, 26, x - 2, 22, x + 1, 18, x - 1, 14);
  letter(s, 'PIE', 107, 17, { hand: 'huge', ink: ['barn', 3], raised: true });
  letter(s, 'IS STILL', 107, 38, { hand: 'plain', ink: ['teal', 1] });
  letter(s, 'AHEAD', 107, 48, { hand: 'bold', ink: ['teal', 1] });
  letter(s, 'CEDAR BEND DINER', 76, 65, { hand: 'bold', ink: ['wax', 7] });
  peel(s, box(4, 6, 144, 10), 'teal', 0.4).form(poly(132, 10, 144, 10, 144, 27, 139, 17), 'wood', 3, { band: 0 });
  return creeper(s.outline(0), season, 7, 132, 112, 133, 88, 145, 74, 146, 48);
}

export function mailboxes(): Img {
  const s = canvas(96, 48);
  for (const x of [12, 79]) s.form(box(x, 24, 5, 22), 'wood', 3, { band: 1 });
  s.form(box(3, 23, 90, 4), 'wood', 4, { band: 1, drop: 2 }).outline(0);
  (
    [
      ['stone', 4],
      ['barn', 4],
      ['white', 4],
      ['teal', 2],
      ['stone', 2],
    ] as const
  ).forEach(([paint, step], n) => {
    const [x, top] = [7 + n * 17, 9 - (n === 2 ? 3 : n & 1)];
    s.form(union(oval(x + 6, top + 1, 6, 5), box(x, top, 12, 9)), paint, step + 1, { edge: 0, band: 3 });
    s.form(union(oval(x + 6, top + 7, 6, 5), box(x, top + 7, 12, 16 - top)), paint, step, { band: 1 });
    s.shade(box(x + 5, top + 5, 2, 2), -2).shade(box(x + 3, 19, 6, 1), -2);
    if (n % 3 === 0) s.rect(x + 12, top - 6, 1, 14, 'barn', 2).rect(x + 13, top - 6, 3, 3, 'barn', 4);
  });
  return rust(s, box(0, 0, 24, 24), 'stone', 0.4);
}

export function stopSign(): Img {
  const s = canvas(30, 64).form(box(14, 20, 3, 42), 'stone', 3, { band: 1 });
  const plate = (r: number): number[] =>
    Array.from({ length: 8 }, (_, i) => [
      15.5 + r * sin(((i + 0.5) * PI) / 4),
      14.5 + r * Math.cos(((i + 0.5) * PI) / 4),
    ]).flat();
  s.form(poly(...plate(13.5)), 'white', 4, { drop: 2 }).fill(poly(...plate(12.2)), 'barn', (x, y) => 3 + +(x + y < 24));
  return letter(s, 'STOP', 15.5, 12, { hand: 'small', ink: ['white', 5] })
    .grid(18, 20, 'a.. ..a', key({ shadow: 'a' }))
    .outline(0);
}

export function barricade(): Img {
  const s = canvas(76, 50);
  for (const x of [10, 66])
    s.form(union(limb(1.6, x, 14, x - 5, 47), limb(1.6, x, 14, x + 5, 47)), 'wood', 3, { band: 1 });
  for (const y of [16, 31])
    s.form(box(2, y, 72, 7), 'white', 4, { drop: 2 }).each(
      box(2, y, 72, 7),
      (i, j) => (i + j) % 16 < 8 && s.px(i, j, 'autumn', 4 - +(j === y + 6)),
    );
  s.form(box(22, 3, 32, 17), 'honey', 5, { edge: 1, band: 1, drop: 2 });
  ['MUD', 'ROAD'].forEach((word, n) => letter(s, word, 38, 6 + n * 6, { hand: 'small', ink: ['shadow', 1] }));
  return s.outline(0);
}

export function culvert(flow: number): Img {
  const s = canvas(104, 58, 14).form(blob(2, 46, 4, 22, 22, 8, 82, 8, 100, 22, 102, 46, 52, 46), 'limestone', 0, {
    band: 3,
    texture: masonry(13, 7, 3),
  });
  s.form(box(18, 6, 68, 7), 'limestone', 4, { edge: 1, drop: 3 });
  moss(s, whole(s), 'limestone', 0.35)
    .form(oval(52, 31, 15, 14), 'stone', 4, { edge: 1 })
    .fill(oval(52, 31, 12, 11), 'shadow', (x, y) => +(y > 30 && Math.hypot(x - 52, y - 28) % 4 < 1))
    .outline(0);
  s.fill(
    poly(43, 37, 61, 37, 63, 52, 41, 52),
    'water',
    (x, y) => 3.9 + sin(y * 0.6 - flow + hash(x >> 1) * 6) * 0.9 - +(y < 40),
  );
  for (let x = 38; x < 66; x += 4) s.fill(oval(x, 52 + sin(flow + x * 2), 3, 2), 'water', 5);
  return s;
}
