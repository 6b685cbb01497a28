import type { Season } from '#shared/domain/calendar.ts';
import { canvas, warp, whole } from '../land/canvas.ts';
import { gableRoof, lantern, pane, wreath } from '../land/joinery.ts';
import { clapboard, masonry, planks, shingle } from '../land/surfaces.ts';
import { moss, patches, peel, splash } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval, poly, union, type Shape } from '../paint/shapes.ts';

const MIDDLE = 88;

const arch = (x: number, top: number, half: number, h: number): Shape =>
  poly(
    x,
    top,
    x + half * 0.7,
    top + half * 0.7,
    x + half,
    top + half * 1.7,
    x + half,
    top + h,
    x - half,
    top + h,
    x - half,
    top + half * 1.7,
    x - half * 0.7,
    top + half * 0.7,
  );

function lancet(s: Img, x: number, top: number): void {
  const glass = pane(canvas(s.w, s.h), x - 8, top, 16, 44);
  s.form(arch(x, top - 4, 11, 50), 'white', 5, { edge: 1, band: 1, drop: 3 });
  s.fill(arch(x, top, 8, 44), 'glass', (i, j) => glass.stepAt(i, j));
  s.fill(poly(x, top + 4, x + 4, top + 10, x, top + 15, x - 4, top + 10), 'barn', (i) => 4 + +(i < x));
  s.rect(x - 1, top + 16, 1, 28, 'white', 4)
    .rect(x - 8, top + 16, 16, 1, 'white', 4)
    .rect(x - 8, top + 30, 16, 1, 'white', 4);
  s.form(box(x - 13, top + 46, 26, 2), 'white', 5, { band: 0, edge: 1, drop: 3 });
}

function steeple(s: Img): void {
  s.shade(box(MIDDLE + 26, 110, 9, 150)).shade(
    poly(MIDDLE + 20, 70, MIDDLE + 36, 84, MIDDLE + 36, 130, MIDDLE + 20, 130),
  );
  s.rect(MIDDLE - 26, 112, 52, 150, 'white', clapboard).rect(MIDDLE - 20, 68, 40, 44, 'white', clapboard);
  for (const [half, top, h] of [
    [26, 112, 150],
    [20, 68, 40],
  ] as const) {
    for (const x of [MIDDLE - half, MIDDLE + half - 4]) s.form(box(x, top, 4, h), 'white', 4, { band: 1, edge: 2 });
  }
  s.form(arch(MIDDLE, 75, 11, 29), 'shadow', 0, { rim: 0, band: 0, edge: 2 });
  s.form(
    union(oval(MIDDLE, 91, 5, 6), poly(MIDDLE - 5, 91, MIDDLE + 5, 91, MIDDLE + 8, 99, MIDDLE - 8, 99)),
    'honey',
    3,
  ).rect(MIDDLE - 1, 99, 2, 2, 'honey', 1);
  s.form(poly(MIDDLE - 22, 106, MIDDLE + 22, 106, MIDDLE + 31, 117, MIDDLE - 31, 117), 'slate', 3, {
    edge: 0,
    drop: 5,
  });
  const spire = poly(MIDDLE, 14, MIDDLE + 17, 60, MIDDLE + 26, 70, MIDDLE - 26, 70, MIDDLE - 17, 60);
  s.fill(spire, 'slate', (x, y) => shingle(x * 2, y, x < MIDDLE + (y - 14) / 8 ? 4 : 2));
  s.form(box(MIDDLE - 25, 70, 50, 2), 'white', 5, { band: 0, edge: 1, drop: 4 });
  s.form(union(box(MIDDLE - 1, 2, 2, 15), box(MIDDLE - 5, 6, 10, 2)), 'honey', 4, { band: 0 });
  s.form(oval(MIDDLE, 146, 12), 'white', 5, { edge: 1, drop: 3 }).fill(
    oval(MIDDLE, 146, 9),
    'glass',
    (x, y) => 2 + +(x + y < MIDDLE + 143),
  );
  s.line('white', 4, MIDDLE - 9, 146, MIDDLE + 8, 146)
    .line('white', 4, MIDDLE, 137, MIDDLE, 154)
    .fill(oval(MIDDLE + 0.5, 146.5, 3), 'barn', 4);
}

export function church(season: Season): Img {
  const s = canvas(176, 280, 10);
  const wall = poly(14, 180, MIDDLE, 118, 162, 180, 162, 254, 14, 254);
  splash(s.fill(wall, 'white', clapboard), wall);
  for (const x of [14, 157]) s.form(box(x, 178, 5, 76), 'white', 4, { band: 1 });
  for (const x of [39, 139]) lancet(s, x, 190);
  s.rect(13, 252, 150, 12, 'limestone', masonry(13, 6));
  gableRoof(s, { edge: [5, 180, MIDDLE, 110, 171, 180], depth: 56, ramp: 'slate', tones: [4, 2] });
  moss(s, box(120, 90, 52, 90), 'slate', 0.25);
  steeple(s);
  peel(s, box(14, 236, 148, 18), 'white', 0.2);
  s.form(arch(MIDDLE, 186, 19, 74), 'white', 5, { edge: 1, band: 1 }).fill(
    arch(MIDDLE, 191, 15, 69),
    'barn',
    planks(5, 3),
  );
  s.rect(MIDDLE, 193, 1, 67, 'barn', 0).shade(box(MIDDLE - 15, 190, 30, 14), -1, 'barn');
  for (const y of [214, 246]) for (const x of [-15, 7]) s.rect(MIDDLE + x, y, 8, 2, 'stone', 1);
  s.grid(MIDDLE - 3, 232, 'a....a b....b', key({ honey: '...b.a' }));
  lantern(s, MIDDLE, 176);
  if (season === 'winter') wreath(s, MIDDLE, 216);
  for (const n of [0, 1, 2]) {
    s.rect(
      MIDDLE - 27 - n * 2,
      260 + n * 6,
      54 + n * 4,
      6,
      'limestone',
      (x, y) => [4, 4, 4, 5, 2, 1][(y - 260) % 6]! - +(noise(x / 6, y) > 0.75),
    );
  }
  return s.outline(0);
}

const HEADSTONES = [
  union(oval(14, 24, 8, 7), box(6, 24, 16, 17)),
  union(box(11, 12, 6, 26), box(5, 18, 18, 5), box(7, 36, 14, 5)),
  union(poly(14, 2, 18, 8, 19, 34, 9, 34, 10, 8), box(6, 33, 16, 8)),
  poly(4, 29, 9, 25, 19, 25, 24, 29, 24, 41, 4, 41),
];

/** No two lean alike, and somebody still brings flowers to the smallest. */
export function headstone(kind: number, season: Season): Img {
  const stone = kind === 3 ? 'stone' : 'concrete';
  const s = canvas(30, 46, 5).form(HEADSTONES[kind]!, stone, 3, { band: 3 });
  for (const y of kind === 1 ? [] : [29, 32, 35]) s.shade(box(10, y, 7 - (y & 1) * 2, 1), -2);
  patches(s, whole(s), stone, 'moss', 0.2 + kind * 0.04, [3, 3, 0]);
  const leaning = warp(s, (x, y) => [x - Math.round((41 - y) * [0.1, -0.07, 0, 0][kind]!), y]).outline(0);
  return kind === 3 && season !== 'winter'
    ? leaning.grid(15, 36, '.b..c. bab.bc .bcbab ..g.g. ..gg..', key({ bloom: '..abc', stem: '..g' }))
    : leaning;
}
