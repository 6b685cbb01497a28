import type { Season } from '#shared/domain/calendar.ts';
import { door, gableRoof, lantern, sash, windowBox, wreath } from '../land/joinery.ts';
import { boards, clapboard, masonry, shingle } from '../land/surfaces.ts';
import { creeper, moss, peel, sag, splash } from '../land/weathering.ts';
import { Img, type Texture } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, poly } from '../paint/shapes.ts';

const DOOR_X = 200;
const PORCH_EDGE = 252;

const fishScales: Texture = (x, y) => {
  const u = (x + (Math.floor(y / 5) & 1) * 3) % 6;
  return (y % 5 === 4 && u > 0 && u < 5) || (y % 5 > 1 && u === 0) ? 4 : 5;
};

function porch(s: Img, season: Season): void {
  s.rect(140, 130, 160, 92, 'white', clapboard);
  door(sash(s, 250, 172, 22, 30, 'teal'), DOOR_X, 222, 'barn', 4);
  if (season === 'winter') wreath(s, DOOR_X, 200);
  s.shade(box(140, 150, 160, 72)).shade(box(140, 150, 160, 18));
  lantern(s, 232, 180);
  s.rect(140, 222, 166, 30, 'wood', (x, y) => boards(4)(x, y) - +(y < 232 || x < 160 - (y - 222) * 0.5));
  s.rect(140, PORCH_EDGE, 166, 3, 'wood', (_, y) => (y === PORCH_EDGE ? 5 : 2));
  s.rect(140, 255, 166, 8, 'white', (x, y) => ((x + y) % 6 === 0 || (x - y + 600) % 6 === 0 ? 3 : 0));
  s.form(box(188, 225, 24, 8), 'straw', 4, { edge: 1, texture: (x, y) => -Number((x + y) % 3 === 0) });
  for (let top = PORCH_EDGE; top < 270; top += 6) {
    s.rect(
      180,
      top,
      40,
      6,
      'wood',
      (x, y) => [4, 4, 4, 5, 2, 1][y - top]! - +(noise(x / 8, y) > 0.75) + +(Math.abs(x - DOOR_X) < 8 && y - top < 3),
    );
  }
}

function mainRoof(s: Img): void {
  s.fill(poly(100, 66, 292, 66, 306, 129, 100, 129), 'roof', (x, y) => shingle(x, y - 66, 3));
  s.fill(poly(140, 129, 304, 129, 312, 157, 140, 157), 'roof', (x, y) => shingle(x, y - 129, 4) - +(y < 133) * 2);
  s.rect(100, 63, 193, 4, 'roof', (x, y) => (x % 12 === 0 || y === 66 ? 1 : y === 63 ? 5 : 4));
  s.form(box(140, 157, 172, 3), 'white', 5, { band: 1, edge: 1 });
  s.shade(poly(100, 63, 156, 63, 170, 156, 100, 156), -1, 'roof').shade(
    poly(254, 70, 268, 76, 272, 92, 240, 92, 236, 84),
  );
  moss(s, poly(146, 100, 176, 122, 210, 134, 176, 156, 146, 156), 'roof', 0.5);
  s.rect(234, 46, 22, 39, 'barn', (x, y) => masonry(7, 4)(x, y) - +(x > 251));
  s.form(box(232, 38, 26, 9), 'stone', 4, { edge: 1, drop: 3 }).rect(236, 40, 18, 3, 'stone', 0);
}

function wing(s: Img, season: Season): void {
  const wall = box(12, 140, 128, 106);
  s.fill(wall, 'white', clapboard).fill(poly(12, 140, 76, 92, 140, 140, 140, 158, 12, 158), 'wax', fishScales);
  splash(peel(s, box(12, 214, 128, 32), 'white', 0.25), wall);
  for (const x of [12, 135]) s.rect(x, 158, 5, 88, 'white', (i) => [4, 5, 5, 4, 2][i - x]!);
  s.form(box(12, 158, 128, 3), 'white', 5, { band: 0, edge: 1, drop: 4 });
  sash(s, 67, 122, 18, 26, 'teal');
  for (const x of [35, 95]) windowBox(sash(s, x, 178, 22, 34, 'teal'), season, x - 4, 218, 30);
  s.rect(12, 246, 128, 12, 'stone', masonry(11, 6));
  gableRoof(s, { edge: [4, 140, 76, 86, 148, 140], depth: 66, ramp: 'roof', tones: [4, 2] });
}

export function house(season: Season): Img {
  const s = new Img(320, 274).anchor(DOOR_X, 206);
  porch(s, season);
  mainRoof(s);
  wing(s, season);
  return creeper(sag(s, 150, 306, 150, 2.4).outline(0), season, 8, 13, 254, 12, 222, 15, 190, 14, 162, 26, 152);
}

/** A length of rail with its posts, apart from the house so that people can stand behind it. */
export function porchRail(from: number, to: number, posts: readonly number[]): Img {
  const s = new Img(320, 274).anchor(DOOR_X, PORCH_EDGE);
  for (let x = from + 3; x < to; x += 6) s.rect(x, 232, 3, 18, 'white', (i) => [5, 4, 1][i - x]!);
  for (const y of [230, 247]) s.form(box(from, y, to - from, 2), 'white', 5, { band: 0, edge: 1 });
  for (const x of posts) {
    for (const side of x < 290 ? [-1, 1] : [-1])
      s.fill(limb(1.2, x + 2, 175, x + 2 + side * 4, 167, x + 2 + side * 11, 163), 'white', 4);
    s.rect(x - 1, 162, 7, 91, 'white', (i, j) => [1, 5, 5, 4, 4, 3, 0][i - x + 1]! - +(j < 168));
  }
  return s;
}
