import type { Season } from '#shared/domain/calendar.ts';
import type { Allotment } from '#shared/maps/community-garden.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { canvas, stand } from '../land/canvas.ts';
import { pail } from '../land/goods.ts';
import { letter } from '../land/lettering.ts';
import { boards, cylinder, masonry } from '../land/surfaces.ts';
import { moss } from '../land/weathering.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const { atan2, cos, floor, hypot, round, sin, PI } = Math;

/** Anchored at the plot's north-west corner. */
export function edging({ w, h, edging: kind }: Allotment): Img {
  const [right, bottom] = [w * TILE_PX + 10, h * TILE_PX + 12];
  const s = new Img(right + 10, bottom + 12).anchor(8, 10);
  const inside = box(10, 12, right - 14, bottom - 14);
  const frame = where(box(6, 6, right - 2, bottom - 1), (x, y) => !inside(x, y));
  const corners = [8, right + 1].flatMap((x) => [10, bottom + 3].map((y) => [x, y] as const));
  if (kind === 'stones') {
    const stone = (x: number, y: number): Img =>
      s.form(oval(x, y + hash(x, y) * 2, 3.5 + hash(y, x) * 2, 3.4), hash(x, y, 2) > 0.4 ? 'white' : 'limestone', 3, {
        edge: 0,
      });
    for (let y = 10; y < bottom; y += 7) for (const x of [8, right]) stone(x, y);
    for (let x = 8; x < right + 3; x += 9) for (const y of [9, bottom]) stone(x, y);
    return s;
  }
  if (kind === 'brick') return s.form(frame, 'brick', 0, { band: 1, edge: 0, texture: masonry(6, 7, 3) });
  if (kind === 'timber') s.form(frame, 'wood', 0, { band: 2, edge: 1, texture: boards(4, 50) });
  else s.line('wax', 6, 8, 5, right + 1, 5, right + 1, bottom - 2, right / 2, bottom + 1, 8, bottom - 2, 8, 5);
  for (const [x, y] of corners) s.form(box(x - 2, y - 8, 4, 11), 'wood', 4, { band: 1, edge: 1 });
  return s;
}

export function sundial(): Img {
  const s = canvas(56, 62, 5).form(union(oval(28, 51, 24, 9), oval(28, 48, 24, 9)), 'white', 3, { band: 3 });
  s.fill(
    blob(20, 22, 36, 22, 31, 30, 37, 42, 32, 46, 41, 53, 15, 53, 24, 46, 19, 42, 25, 30),
    'white',
    cylinder(18, 20, 3),
  );
  moss(s, box(4, 38, 48, 24), 'white', 0.36).form(oval(28, 20, 17, 9), 'white', 4, { edge: 1, band: 3, drop: 3 });
  s.fill(oval(28, 18, 13, 6), 'honey', 3);
  for (let hour = 0; hour < 12; hour++)
    s.px(28 + cos((hour * PI) / 6) * 11, 18 + sin((hour * PI) / 6) * 4.6, 'honey', 6);
  return s
    .line('honey', 1, 28, 19, 37, 16)
    .form(poly(23, 20, 30, 6, 30, 19), 'teal', 3, { band: 1, edge: 0 })
    .outline(0);
}

export function pump(season: Season, drip: number): Img {
  const s = canvas(68, 62).form(box(26, 40, 38, 19), 'limestone', 3, { edge: 0, band: 3 });
  s.rect(29, 42, 32, 7, season === 'winter' ? 'snow' : 'water', (x, y) =>
    y < 44 ? 2 : 3 + +(sin(Math.abs(x - 35) - drip) > 0.6),
  );
  s.form(box(8, 54, 20, 6), 'concrete', 3).fill(
    union(box(14, 18, 9, 36), oval(18.5, 17, 6, 5), box(12, 50, 13, 4)),
    'barn',
    cylinder(13, 11, 3),
  );
  s.form(limb(2.2, 23, 26, 32, 26, 35, 30), 'barn', 3, { band: 1 }).form(
    limb(1.3, 19, 9, 11, 11, 6, 22, 4, 36),
    'stone',
    2,
    { band: 1 },
  );
  s.rect(18, 9, 2, 5, 'stone', 3).outline(0);
  return s.rect(35, 33 + round(drip * 1.5), 1, season === 'winter' ? 7 : 2, 'water', 5);
}

export function compostBins(): Img {
  const s = canvas(104, 64);
  s.rect(4, 14, 94, 24, 'wood', boards(2, 6));
  (['straw', 'soil', 'soil'] as const).forEach((ramp, n) => {
    const x = 20 + n * 31;
    s.form(oval(x, 38, 15, 19 - n * 3), ramp, 3 - n, { texture: (i, j) => round(noise(i / 2, j / 1.5, n) * 2 - 0.7) });
  });
  s.grid(
    12,
    25,
    'gg...rr.. .g.ww.r.g ...w...gg oo...g... .o.gg..ww',
    key({ grass: '....g', barn: '....r', white: '.....w', honey: '...o' }),
  );
  s.line('wood', 5, 84, 32, 91, 3).line('wood', 2, 85, 32, 92, 3);
  for (const y of [40, 47, 54]) s.form(box(4, y, 94, 6), 'wood', 0, { band: 1, edge: 1, texture: boards(3, 40) });
  for (let x = 3; x < 100; x += 31) s.form(box(x, 12, 4, 50), 'wood', 4, { band: 1, edge: 1 });
  return moss(s, box(0, 46, 104, 18), 'wood', 0.3).outline(0);
}

export function wateringCan(): Img {
  const s = canvas(34, 24)
    .form(limb(1.2, 20, 18, 29, 8), 'teal', 3, { band: 1 })
    .form(oval(30, 7, 2, 3), 'honey', 4);
  return stand(s.form(limb(0.9, 8, 9, 3, 10, 3, 16, 9, 19), 'teal', 2, { band: 0 }).outline(0), pail('teal'), 15, 22);
}

export function pinwheel(turn: number): Img {
  const s = canvas(26, 46).rect(12, 14, 2, 30, 'white', 4);
  for (let i = 0; i < 4; i++) {
    const at = (ahead: number, out: number): number[] => {
      const angle = (i * PI) / 2 + turn / 2 + ahead;
      return [13 + cos(angle) * out, 13 + sin(angle) * out];
    };
    s.form(poly(13, 13, ...at(0, 11), ...at(0.9, 7)), i & 1 ? 'honey' : 'barn', 4, { band: 1 });
  }
  return s.outline(0);
}

export function ladyScarecrow(gust: number): Img {
  const s = canvas(54, 76).form(box(25, 30, 4, 44), 'wood', 2, { band: 1 });
  const flap = round(sin(gust) * 1.6);
  const frock = union(limb(3, 10, 31, 44, 29), poly(21, 27, 33, 27, 32, 40, 40 + flap, 62, 15 + flap, 61, 22, 40));
  s.form(frock, 'bloom', 2, { texture: (x, y) => 2 * +(x % 5 === 0 && (y + x) % 4 === 0) });
  s.form(poly(23, 40, 31, 40, 34 + flap, 55, 21 + flap, 55), 'white', 4).form(oval(27, 20, 7), 'wax', 5, { edge: 1 });
  s.grid(23, 18, 'kk....kk kk....kk r......r ..rrrr..', key({ wood: '.k', barn: '....r' }));
  s.form(union(oval(27, 14, 15, 3), oval(27, 10, 7, 6)), 'teal', 3, { drop: 2 }).form(oval(33, 10, 3), 'honey', 5);
  for (const x of [7, 47]) s.line('wax', 5, x, 30, x + flap, 38).form(oval(x + flap, 42, 3 + flap / 2, 4), 'white', 4);
  return s.outline(0);
}

export function gardenSign(): Img {
  const s = canvas(62, 46);
  for (const x of [10, 48]) s.form(box(x, 4, 4, 40), 'wood', 3, { band: 1 });
  s.form(box(4, 7, 54, 21), 'teal', 1, { edge: 0, drop: 3 });
  ['COMMUNITY', 'GARDEN'].forEach((word, n) => letter(s, word, 31, 11 + n * 8, { hand: 'small', ink: ['wax', 6] }));
  return s.outline(0);
}

/** Bricks laid in rings round the sundial, whose shadow they carry. */
export function brickCircle(season: Season): Img {
  const s = new Img(184, 136).anchor(92, 68);
  s.each(oval(92, 68, 90, 66), (x, y) => {
    const [u, v] = [x - 91.5, (y - 67.5) * 1.36];
    const ring = floor(hypot(u, v) / 9);
    const along = (atan2(v, u) / (2 * PI) + 1) * (ring * 4 + 3) + ring / 2;
    const isJoint = hypot(u, v) % 9 < 1.3 || along % 1 < 0.08;
    const luck = hash(floor(along), ring);
    if (season === 'winter' && noise(x / 18, y / 7, 2) * 0.7 + ring / 14 + +isJoint * 0.12 > 0.72)
      s.px(x, y, 'snow', 4 - +isJoint);
    else if (isJoint && noise(x / 9, y / 6) > 0.72) s.px(x, y, 'lawn', 3);
    else s.px(x, y, ring === 9 || ring === 4 ? 'limestone' : 'brick', isJoint ? 2 : 3 + +(luck > 0.72));
  });
  return s.shade(union(oval(98, 73, 25, 9), oval(118, 62, 16, 6)));
}

/** A cupboard on a post: take a packet, leave a packet. */
export function seedLibrary(): Img {
  const s = canvas(38, 60).form(box(17, 34, 5, 24), 'wood', 3, { band: 1 });
  s.form(poly(5, 15, 19, 5, 33, 15, 33, 40, 5, 40), 'honey', 4).rect(8, 17, 22, 13, 'wood', 1);
  ['barn', 'grass', 'bloom', 'water'].forEach((ramp, n) =>
    s.rect(9 + n * 5, 21, 4, 8, 'white', 5).rect(10 + n * 5, 23, 2, 3, ramp, 3),
  );
  letter(s, 'SEEDS', 19, 32, { hand: 'small', ink: ['wood', 1] });
  return s.form(limb(2, 3, 16, 19, 4, 35, 16), 'barn', 3, { band: 1, drop: 2 }).outline(0);
}

export function toolRack(): Img {
  const s = canvas(42, 56);
  for (const x of [3, 35]) s.form(box(x, 16, 4, 38), 'wood', 2, { band: 1 });
  s.form(box(2, 20, 38, 4), 'wood', 3, { band: 1 });
  for (const x of [12, 21, 30]) s.form(box(x, 8, 2, 44), 'wood', 5, { band: 1 });
  s.form(poly(9, 41, 17, 41, 17, 50, 13, 54, 9, 50), 'stone', 4, { edge: 1 }).form(box(27, 5, 8, 5), 'barn', 3, {
    band: 1,
  });
  return s.grid(16, 3, 'a.a.a.a.a.a a.a.a.a.a.a a.a.a.a.a.a bbbbbbbbbbb', key({ stone: '...ba' })).outline(0);
}
