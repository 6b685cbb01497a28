import type { Season } from '#shared/domain/calendar.ts';
import { canvas, stand } from '../land/canvas.ts';
import { crown, dotOver, type Mass } from '../land/crown.ts';
import { head, inBloom } from '../land/flowers.ts';
import { lantern } from '../land/joinery.ts';
import { boards, masonry } from '../land/surfaces.ts';
import { bench } from '../land/waymarks.ts';
import { moss, peel } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where, type Shape } from '../paint/shapes.ts';

const { abs, cos, floor, hypot, sin, PI } = Math;

/** Panes that take the sky, with the green of what is under them showing through. */
function glazing(s: Img, area: Shape, pitch: number): Img {
  return s.each(area, (x, y) => {
    const streak = (x + y) % 46;
    const isLeaf = noise(x / 6, y / 4, 3) + (y - area.box[1]) / (area.box[3] - area.box[1]) / 2 > 0.92;
    if (x % pitch < 2) s.px(x, y, 'white', x % pitch ? 3 : 5);
    else if (streak < 4 || streak === 7) s.px(x, y, 'water', 5);
    else s.px(x, y, 'teal', 4 - +isLeaf - +(x % pitch === 2 || (y + floor(x / pitch) * 5) % 17 === 0));
  });
}

export function glasshouse(season: Season): Img {
  const s = canvas(168, 136);
  s.rect(8, 66, 152, 48, 'teal', (x, y) => 2 + +(y < 84) + +((x + y) % 38 < 3));
  for (let x = 17; x < 156; x += 13) {
    for (let i = 0; i < 7; i++)
      s.form(oval(x + hash(x, i) * 10 - 5, 102 - hash(i, x) * 15, 3.5, 2.5), 'leaf', 3 + (i & 1), { edge: 1, band: 1 });
    s.form(box(x - 4, 105, 8, 8), 'brick', 3, { band: 2 });
    if (x % 3) head(s, inBloom(season === 'winter' ? 'spring' : season, x), x, 86 + hash(x) * 6);
  }
  for (let x = 8; x < 160; x += 25) s.form(box(x, 66, 3, 48), 'white', 4, { band: 1 });
  s.rect(8, 114, 153, 19, 'brick', masonry(9, 5, 2)).form(box(6, 112, 157, 3), 'white', 4, { band: 1, drop: 2 });
  moss(s, box(8, 122, 153, 11), 'brick', 0.4);
  glazing(s, poly(20, 18, 148, 18, 164, 66, 4, 66), 14);
  s.form(union(limb(1.4, 4, 66, 20, 18, 148, 18, 164, 66), box(3, 65, 162, 3)), 'white', 4, { band: 1, drop: 3 });
  s.rect(114, 22, 26, 16, 'teal', 1).form(poly(112, 20, 140, 20, 143, 32, 115, 32), 'water', 5, { edge: 2, band: 1 });
  for (let x = 22; x < 148; x += 6) s.grid(x, 11, '.a. aaa .a. .a. a.a aaa', key({ white: '....a' }));
  glazing(s, poly(62, 74, 84, 50, 106, 74), 7).rect(68, 76, 32, 57, 'white', 4);
  s.rect(72, 80, 24, 32, 'glass', (x, y) => (x === 84 || y === 95 ? 1 : 3 + +((x + y) % 19 < 3)));
  s.form(box(72, 116, 24, 14), 'white', 4, { edge: 2, band: 1 }).rect(96, 108, 2, 3, 'honey', 4);
  s.form(limb(1.8, 60, 75, 84, 49, 108, 75, 60, 75), 'white', 5, { band: 1, edge: 1, drop: 3 });
  return peel(s, box(4, 100, 160, 33), 'white', 0.2).outline(0);
}

export const coldFrame = (): Img =>
  glazing(canvas(62, 38).form(box(3, 4, 56, 32), 'wood', 0, { texture: boards(3) }), box(6, 6, 50, 18), 13).outline(0);

const GRAPES = 'abbab babbc .bbc. .abc. ..c..';

export function pergola(season: Season): Img {
  const s = canvas(184, 132);
  const post = (x: number, top: number, step: number): Img => s.form(box(x, top, 6, 74), 'wood', step, { edge: 0 });
  for (const x of [22, 156]) post(x, 22, 2);
  stand(s, bench('wood', 2), 92, 104);
  s.form(box(70, 108, 4, 16), 'wood', 2).form(box(112, 108, 4, 16), 'wood', 2);
  s.form(box(62, 100, 62, 13), 'wood', 0, { edge: 1, texture: boards(4) });
  if (season !== 'winter') {
    s.each(box(72, 100, 42, 15), (x, y) =>
      s.px(x, y, (floor(x / 3) + floor(y / 3)) & 1 ? 'barn' : 'white', 5 - +(y > 111) * 2),
    );
    s.form(box(80, 93, 7, 10), 'honey', 5, { edge: 2 }).form(oval(104, 103, 6, 3), 'water', 3, { edge: 1 });
  }
  for (const x of [14, 164]) post(x, 56, 4);
  for (const y of [20, 54]) s.form(box(6, y, 172, 6), 'wood', 3, { edge: 0, band: 1 });
  for (let x = 16; x < 172; x += 19) s.form(box(x, 12, 4, 48), 'wood', 4, { edge: 1, band: 1 });
  for (const x of [17, 167]) {
    const vine = Array.from({ length: 11 }, (_, i) => [x + sin(i * 1.5) * 4, 129 - i * 8]).flat();
    s.form(limb(1.4, ...vine, 92 + (x - 92) / 2, 30, 92, 42), 'wood', 2, { band: 1, edge: 0 });
  }
  if (season !== 'winter') {
    const grown = season === 'spring' ? 0.62 : 1;
    const masses = [
      [-62, -90, 26, 20],
      [-24, -102, 30, 14],
      [60, -94, 26, 22],
      [20, -82, 36, 10],
      [-75, -58, 8, 14],
      [75, -52, 8, 18],
    ].map(([x, y, a, b]): Mass => [x!, y!, a! * grown, b! * grown]);
    s.stamp(crown(canvas(184, 132), { masses, ramp: 'maple', lobe: 7 }, rng(6)).outline(), 0, 0);
    const ripeness = season === 'fall' ? key({ bloom: 'cba' }) : key({ grass: '...c.ba' });
    if (season !== 'spring')
      for (let x = 26; x < 160; x += 15)
        s.grid(x, 56 + hash(x) * 7, GRAPES, ripeness).grid(x + 4, 24 + hash(x, 1) * 20, GRAPES, ripeness);
  }
  for (const x of [48, 136]) lantern(s.line('stone', 1, x, 60, x, 68), x, 73);
  return s;
}

const ROSES: Record<Season, string> = {
  spring: '.a. abb .c.',
  summer: '.aab. aacab abbbc .bcc.',
  fall: 'bb bc',
  winter: '',
};

export function roseArch(season: Season): Img {
  const s = canvas(128, 116);
  const out = (x: number, y: number): number => (y < 58 ? hypot(x - 63.5, y - 58) : abs(x - 63.5));
  const hoop = where(box(0, 0, 128, 114), (x, y) => out(x, y) > 34 && out(x, y) < 49);
  s.each(hoop, (x, y) => {
    if (out(x, y) < 37 || out(x, y) > 46) s.px(x, y, 'white', 5 - +(x > 64));
    else if ((x + y) % 6 === 0 || (x - y + 120) % 6 === 0) s.px(x, y, 'white', 4);
  }).outline(1);
  const along = [-1.75, -1.3, -0.95, -0.6, -0.25, 0.1, 0.45, 0.8, 1.15, 1.5].map((turn) => [
    sin(turn) * 42,
    -56 - cos(turn) * 42,
  ]);
  const canes = [[-44, -8], [-42, -26], ...along, [43, -38], [44, -9]];
  if (season === 'winter')
    return s.line('wood', 2, ...canes.flatMap(([x, y], i) => [64 + x! + cos(i * PI) * 5, 114 + y!]));
  const leaves = crown(
    canvas(128, 116),
    { masses: canes.map(([x, y]): Mass => [x!, y!, 10, 9]), ramp: 'shrub', lobe: 6 },
    rng(2),
  );
  const paints = season === 'fall' ? key({ barn: '...cb' }) : key({ bloom: '..cba' });
  dotOver(leaves.outline(), 'shrub', 7, rng(3), (x, y) => leaves.grid(x - 2, y - 2, ROSES[season], paints));
  return s.stamp(leaves, 0, 0);
}

/** Drilled logs and bundled canes, for the bees that live alone. */
export function beeHotel(): Img {
  const s = canvas(52, 78);
  for (const x of [12, 36]) s.form(box(x, 54, 4, 22), 'wood', 2, { band: 1 });
  s.form(poly(8, 22, 26, 8, 44, 22, 44, 58, 8, 58), 'wood', 4).fill(
    poly(11, 23, 26, 12, 41, 23, 41, 55, 11, 55),
    'wood',
    0,
  );
  for (let y = 27; y < 40; y += 4)
    for (let x = 12; x < 39; x += 4)
      s.grid(x, y, hash(x, y) > 0.7 ? '.a. aca .b.' : '.a. a.b .b.', key({ wax: '..c.ba' }));
  for (const x of [16, 26, 36]) s.fill(oval(x, 49, 4.8), 'wood', (i, j) => (i % 3 === 0 && j % 3 === 0 ? 0 : 5));
  for (const y of [24, 41]) s.rect(10, y, 32, 2, 'wood', 4);
  return s
    .fill(oval(26, 19, 6, 4), 'straw', (x, y) => 3 + ((x + y) % 3))
    .form(limb(2.6, 5, 24, 26, 6, 47, 24), 'teal', 3, { drop: 2 })
    .outline(0);
}
