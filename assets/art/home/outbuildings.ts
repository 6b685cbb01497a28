import type { Season } from '#shared/domain/calendar.ts';
import { canvas, warp } from '../land/canvas.ts';
import { gableRoof } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { boards, corrugated, cylinder, masonry, planks, shingle } from '../land/surfaces.ts';
import { creeper, moss, patches, peel, rust, sag, splash } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const BEE = '..ww.ww.. ..wwwww.. ..kkkkk.. .kykykkk. kkykykkkk .kykykkk. ..kkkkk..';

export function shed(): Img {
  const s = canvas(150, 176, 4);
  const wall = poly(12, 104, 34, 70, 74, 54, 114, 70, 136, 104, 136, 166, 12, 166);
  splash(s.fill(wall, 'barn', planks(7, 3)), wall);
  patches(s, box(12, 112, 124, 54), 'barn', 'wood', 0.36, [2.5, 12, 0]);
  for (const x of [12, 132]) s.form(box(x, 102, 4, 64), 'white', 4, { band: 1 });
  s.rect(74, 106, 32, 60, 'shadow', (_, y) => +(y > 152));
  for (let i = 0; i < 4; i++) {
    s.form(box(83 + (i & 1), 154 - i * 9, 18, 8), i === 1 ? 'teal' : 'white', 1, { band: 1 }).rect(
      89,
      157 - i * 9,
      6,
      1,
      'shadow',
      0,
    );
  }
  const panel = box(45, 109, 27, 54);
  const bracing = union(
    limb(1.6, 44, 109, 72, 163),
    limb(1.6, 72, 109, 44, 163),
    where(box(42, 106, 33, 60), (x, y) => !panel(x, y)),
    box(106, 106, 3, 60),
  );
  s.rect(42, 106, 32, 60, 'barn', planks(5, 3)).form(bracing, 'white', 4, { band: 0, drop: 2 });
  peel(s, box(12, 130, 124, 36), 'white', 0.3).form(box(28, 102, 92, 3), 'stone', 3, { band: 1, edge: 1, drop: 3 });
  s.form(poly(74, 70, 84, 76, 84, 87, 74, 93, 64, 87, 64, 76), 'honey', 4, { edge: 0, drop: 3 });
  s.grid(69, 77, BEE, key({ white: '.....w', honey: 'k....y' }));
  s.grid(116, 118, 'aa...aa ab...ab ab...ab ab...ab .abbbb. ..bbb..', key({ stone: '..b.a' }));
  s.line('wood', 4, 27, 120, 24, 160)
    .line('wood', 1, 28, 120, 25, 160)
    .form(poly(20, 156, 29, 156, 28, 168, 21, 168), 'stone', 4, { edge: 1 });
  s.rect(12, 166, 124, 6, 'stone', masonry(11, 6));
  gableRoof(s, { edge: [6, 104, 32, 65, 74, 48, 116, 65, 142, 104], depth: 44, ramp: 'slate', tones: [4, 4, 3, 2] });
  return moss(s, box(100, 10, 44, 90), 'slate', 0.28).outline(0);
}

function boardedWindow(s: Img, x: number, y: number): void {
  s.form(box(x - 2, y - 2, 26, 28), 'white', 3, { edge: 0, band: 1, drop: 3 }).rect(x, y, 22, 24, 'shadow', 0);
  s.fill(poly(x, y, x + 13, y, x + 6, y + 5, x + 4, y + 14, x, y + 17), 'water', 2).rect(x + 11, y, 1, 24, 'white', 2);
  s.form(limb(2.4, x - 5, y + 19, x + 27, y + 11), 'wood', 3, { edge: 0, band: 1, drop: 2 });
}

/** Shut up for years: the ridge has sunk, the walls lean, and the creeper has moved in. */
export function honeyHouse(season: Season): Img {
  const s = canvas(164, 172, 4);
  const wall = box(18, 84, 126, 72);
  splash(peel(s.fill(wall, 'white', planks(8, 3)), wall, 'white', 0.48), wall);
  for (const x of [26, 106, 130]) s.rect(x, 138 + hash(x) * 10, 6, 20, 'shadow', 0);
  s.rect(16, 154, 130, 14, 'limestone', masonry(14, 7, 2));
  s.form(box(62, 104, 34, 62), 'wood', 2, { edge: 0 }).rect(65, 107, 28, 59, 'shadow', 0);
  s.form(poly(65, 108, 86, 111, 89, 167, 66, 165), 'teal', 0, { edge: 0, band: 1, texture: planks(6, 2) });
  for (const [a, b] of [
    [124, 132],
    [150, 142],
  ] as const)
    s.form(limb(2.4, 60, a, 98, b), 'wood', 3, { edge: 0, band: 1, drop: 2 });
  boardedWindow(s, 29, 110);
  boardedWindow(s, 109, 110);
  s.shade(box(18, 84, 126, 12)).shade(box(18, 84, 126, 8));
  const roof = where(poly(20, 28, 142, 28, 154, 90, 8, 90), (x, y) => y < 84 + hash(Math.floor(x / 24), 2) * 6);
  rust(s.fill(roof, 'tin', corrugated(4)), roof, 'tin', 0.6).rect(20, 26, 122, 3, 'tin', (_, y) => (y === 28 ? 2 : 4));
  const hole = poly(92, 44, 116, 44, 118, 58, 110, 68, 100, 62, 93, 66);
  s.form(hole, 'shadow', 0, { edge: 1, rim: 0 }).each(
    hole,
    (x, y) => (x % 9 < 2 || y === 54) && s.px(x, y, 'wood', 2 + +(x % 9 === 0)),
  );
  s.fill(poly(40, 10, 47, 9, 50, 46, 43, 47), 'rust', cylinder(41, 9, 2)).form(poly(35, 11, 43, 3, 52, 9), 'stone', 3, {
    band: 1,
  });
  const sign = canvas(64, 22).form(box(2, 2, 58, 13), 'wax', 4, {
    edge: 0,
    band: 1,
    texture: (x, y) => -Number(noise(x / 5, y) > 0.7),
  });
  letter(sign, 'HONEY', 31, 5, { hand: 'bold', ink: ['honey', 1] });
  s.stamp(
    warp(sign, (x, y) => [x, y - Math.floor(x / 12)]),
    49,
    84,
  );
  const leaning = warp(sag(s, 8, 154, 130, 7), (x, y) => [x - Math.round((168 - y) / 34), y]).outline(0);
  return creeper(
    creeper(leaning, season, 13, 142, 164, 146, 120, 146, 88, 132, 66, 128, 44),
    season,
    9,
    18,
    166,
    22,
    140,
    20,
    112,
  );
}

export function coop(): Img {
  const s = canvas(80, 92, 6);
  for (const x of [12, 60]) s.form(box(x, 66, 5, 20), 'wood', 2);
  const wall = box(10, 36, 58, 36);
  peel(s.fill(wall, 'teal', boards(3, 6)), wall, 'teal', 0.3);
  for (const x of [10, 65]) s.form(box(x, 36, 3, 36), 'white', 4, { band: 1 });
  s.form(union(oval(27, 56, 7), box(20, 56, 14, 15)), 'white', 4, { band: 0, edge: 1 }).fill(
    union(oval(27, 57, 5), box(22, 57, 10, 14)),
    'shadow',
    0,
  );
  s.form(box(44, 49, 14, 11), 'white', 4, { edge: 1, band: 0 }).rect(46, 51, 10, 7, 'stone', (x, y) =>
    (x + y) & 1 ? 0 : 3,
  );
  s.fill(poly(21, 70, 33, 70, 37, 90, 23, 90), 'wood', (_, y) => [5, 2, 4, 4][y % 4]!).fill(
    blob(20, 68, 34, 67, 35, 72, 20, 73),
    'straw',
    5,
  );
  s.shade(box(10, 36, 58, 10));
  const roof = poly(10, 8, 68, 8, 74, 41, 4, 41);
  moss(
    s.fill(roof, 'roof', (x, y) => shingle(x, y - 8, 3)),
    roof,
    'roof',
    0.45,
  ).form(box(4, 40, 70, 2), 'white', 4, { band: 0, edge: 1 });
  return sag(s, 4, 74, 60, 1.6).outline(0);
}
