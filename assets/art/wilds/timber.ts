import type { Season } from '#shared/domain/calendar.ts';
import { canvas, whole } from '../land/canvas.ts';
import { gableRoof, lantern, sash } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { masonry, planks, shingle } from '../land/surfaces.ts';
import { creeper, moss, patches, sag, splash } from '../land/weathering.ts';
import { key, type Img, type Texture } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';

const { floor, hypot, round } = Math;

const logs: Texture = (x, y) => [4, 3, 3, 3, 3, 2, 2, 1, 0][y % 9]! - +(y % 9 < 5 && noise(x / 11, y / 1.2, 3) > 0.72);

function logEnd(s: Img, x: number, y: number, radius: number): void {
  s.form(oval(x, y, radius), 'wood', 4, {
    edge: 1,
    band: 1,
    texture: (i, j) => +(round(hypot(i + 0.5 - x, j + 0.5 - y)) % 3 === 0),
  });
}

export function cabin(season: Season): Img {
  const s = canvas(184, 184, 8);
  s.form(union(box(146, 22, 20, 90), poly(146, 104, 166, 104, 176, 126, 176, 174, 146, 174)), 'stone', 0, {
    band: 3,
    texture: masonry(9, 6),
  });
  s.form(box(143, 16, 26, 8), 'stone', 4, { edge: 1, drop: 3 }).rect(148, 18, 16, 3, 'stone', 0);
  const wall = poly(16, 104, 84, 62, 152, 104, 152, 170, 16, 170);
  s.fill(wall, 'wood', logs).each(
    wall,
    (x, y) => y > 104 && y % 9 === 8 && noise(x / 9, y) > 0.25 && s.px(x, y, 'limestone', 3),
  );
  s.fill(poly(18, 103, 84, 62, 150, 103), 'wood', planks(7, 3)).rect(14, 168, 140, 8, 'stone', masonry(12, 8));
  for (let y = 112; y < 170; y += 9) for (const x of [17, 151]) logEnd(s, x + (y & 1) * 2 - 1, y, 4.5);
  s.form(box(39, 110, 34, 62), 'wood', 4, { edge: 0, band: 1 }).form(box(43, 114, 26, 58), 'teal', 0, {
    edge: 0,
    texture: planks(6, 2),
  });
  s.form(union(box(44, 122, 24, 3), box(44, 160, 24, 3), limb(1.4, 46, 160, 66, 125)), 'teal', 2, {
    band: 0,
    drop: 2,
  }).rect(64, 142, 2, 4, 'honey', 4);
  s.form(box(35, 172, 42, 9), 'limestone', 3, { edge: 0 });
  lantern(sash(s, 104, 122, 24, 26, 'barn'), 82, 124);
  s.grid(
    75,
    82,
    'a.a...........a.a a.a.a.......a.a.a .aa.a.......a.aa. ..aaa.......aaa.. ....aaa...aaa.... ......abbba...... .......bbb....... ........b........',
    key({ wax: '....b.a' }),
  );
  gableRoof(s, { edge: [4, 106, 84, 54, 164, 106], depth: 48, ramp: 'roof', tones: [3, 2], trim: 'wood' });
  return creeper(moss(s, whole(s), 'roof', 0.5).outline(0), season, 6, 168, 174, 164, 140, 168, 120);
}

export function logPile(): Img {
  const s = canvas(96, 66, 4);
  [6, 5, 4].forEach((count, tier) => {
    for (let n = count - 1; n >= 0; n--) {
      const [x, y] = [10 + tier * 6.5 + n * 13, 55 - tier * 11];
      s.form(limb(6, x, y, x + 10, y - 20 - hash(n, tier) * 4), 'wood', 2, {
        edge: 0,
        band: 3,
        rim: 2,
        texture: (i, j) => -Number(noise((i + j / 2) / 1.4, j / 7) > 0.7),
      });
    }
    for (let n = 0; n < count; n++) logEnd(s, 10 + tier * 6.5 + n * 13, 55 - tier * 11, 5.4 + hash(n, tier + 4));
  });
  return s;
}

export function stump(): Img {
  const s = canvas(36, 30, 4).form(poly(9, 9, 27, 9, 28, 20, 34, 26, 23, 25, 18, 29, 13, 25, 2, 26, 8, 20), 'wood', 2, {
    band: 4,
    rim: 2,
    texture: (x, y) => -Number(noise(x / 1.4, y / 8) > 0.7),
  });
  s.fill(oval(18, 9, 9.5, 5.5), 'wood', (x, y) => 4 + (round(hypot(x - 17.5, (y - 8.5) * 1.7) / 1.5) & 1));
  return moss(s, box(0, 17, 36, 13), 'wood', 0.55).outline(0);
}

/** Boarded in barn red, with its lattice truss showing under the eave. */
export function coveredBridge(season: Season): Img {
  const s = canvas(188, 138, 22);
  for (const x of [8, 148])
    s.form(poly(x + 2, 112, x + 30, 112, x + 32, 134, x, 134), 'limestone', 0, { band: 3, texture: masonry(11, 6) });
  moss(s, whole(s), 'limestone', 0.45).rect(14, 112, 160, 6, 'wood', 1);
  const wall = poly(6, 54, 182, 54, 174, 113, 14, 113);
  splash(s.fill(wall, 'barn', planks(7, 3)), wall);
  patches(s, box(6, 92, 176, 22), 'barn', 'wood', 0.36, [2.5, 12, 0]);
  s.rect(28, 70, 132, 16, 'shadow', 0).each(
    box(28, 70, 132, 16),
    (x, y) => ((x + y) % 14 < 2 || (x - y + 140) % 14 < 2) && s.px(x, y, 'wood', 3 + +(y > 76)),
  );
  s.form(union(box(26, 86, 136, 2), limb(2, 8, 56, 16, 111), limb(2, 180, 56, 172, 111)), 'white', 4, {
    band: 1,
    drop: 2,
  });
  letter(s.form(box(62, 94, 64, 11), 'white', 4, { edge: 1, band: 1, drop: 2 }), 'WALK YOUR TEAM', 94, 97, {
    hand: 'small',
    ink: ['shadow', 1],
  });
  s.shade(box(0, 54, 188, 14));
  const roof = poly(10, 20, 178, 20, 186, 62, 2, 62);
  s.fill(poly(4, 6, 184, 6, 178, 20, 10, 20), 'roof', (x, y) => shingle(x, y * 2, 2)).fill(roof, 'roof', (x, y) =>
    shingle(x, y - 20, 3),
  );
  s.rect(10, 18, 168, 3, 'roof', (x, y) => (x % 12 === 0 || y === 20 ? 1 : 4 + (floor(x / 12) & 1)));
  moss(s, whole(s), 'roof', 0.36).form(box(2, 62, 184, 2), 'white', 4, { band: 0, edge: 1 });
  return creeper(sag(s, 2, 186, 100, 3).outline(0), season, 7, 168, 130, 170, 100, 174, 72, 162, 56);
}
