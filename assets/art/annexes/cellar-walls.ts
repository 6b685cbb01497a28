import { fermentationRoom } from '#shared/maps/annexes.ts';
import { crazyPaving } from '../land/relief.ts';
import { masonry } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';
import { layFloor, ragRug, spill } from '../rooms/floors.ts';
import { framed, print } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { faceWall, FLOOR_TOP } from '../rooms/walls.ts';

const FLOOR = box(32, FLOOR_TOP, 384, 160);

/** Old flags, mossy in the joints along the walls, with a brick walk from the steps to the ledge. */
function paintFloor(s: Img): void {
  layFloor(s, fermentationRoom, 'stone', () => 3);
  crazyPaving(s, FLOOR, 'stone', 24, () => true);
  s.each(FLOOR, (x, y) => {
    const step = s.stepAt(x, y);
    const damp = Math.hypot((x - 224) / 230, (y - 180) / 130) + noise(x / 16, y / 10) * 0.5;
    if (step < 3 && damp > 1.08) s.px(x, y, 'moss', step);
    else if (step < 3) s.px(x, y, 'stone', 2);
    else if (damp > 0.95) s.px(x, y, 'stone', 3);
  });
  for (const walk of [box(158, 128, 192, 24), box(194, 152, 60, 88)])
    s.form(walk, 'paver', 3, { edge: 1 }).each(walk, (x, y) => {
      const [column, row] = [Math.floor((x - 2) / 12), Math.floor((y - 8) / 12)];
      const [along, across] = (column + row) & 1 ? [(x - 2) % 12, (y - 8) % 12] : [(y - 8) % 12, (x - 2) % 12];
      const isJoint = along === 11 || across % 6 === 5;
      s.px(x, y, 'paver', isJoint ? 3 : 4 - +(hash(column, row, across / 6) > 0.86));
    });
  spill(s, 66, 194, 20, 7, 'bloom', 2);
  spill(s, 330, 226, 44, 16, 'straw', 4);
  ragRug(
    s,
    [84, 200, 76, 34],
    [
      ['barn', 2],
      ['honey', 3],
      ['barn', 3],
      ['wax', 4],
    ],
  );
  for (let step = 0; step < 4; step++)
    s.form(box(192, 240 + step * 12, 64, 12), 'soil', 3 + (step >> 1), { band: 2, drop: 1 });
}

function niche(s: Img, x: number): void {
  const arch = (radius: number) => union(oval(x, 52, radius), box(x - radius, 52, radius * 2, 44));
  s.form(arch(30), 'barn', 3, {
    band: 0,
    rim: 0,
    edge: 1,
    texture: (i, j) => {
      const course = (j < 52 ? Math.atan2(52 - j, Math.abs(i - x)) * -27 : j - 52) + 100;
      return course % 5 < 1 ? -1 : +(hash(course / 5, +(i > x), x) > 0.6);
    },
  });
  s.fill(arch(23), 'soil', (i, j) => masonry(18, 9, 2)(i, j) - Number(!arch(23)(i - 5, j - 5)));
  s.form(poly(x - 5, 20, x + 5, 20, x + 3, 31, x - 3, 31), 'soil', 5, { edge: 1, band: 1, drop: 2 });
}

/** Bines hung from the beam to dry. */
function hops(s: Img, left: number, right: number): void {
  for (let x = left; x < right; x += 4) {
    const y = 14 + Math.abs(Math.sin((x - left) / 13)) * 5 + hash(x) * 4;
    s.form(oval(x, y, 3.4, 2.6), 'leaf', 2 + +(hash(x, 1) > 0.5), { edge: 0, band: 1 });
    if (hash(x, 2) > 0.55)
      s.grid(x - 3, y + 2 + hash(x, 3) * 4, '.ab. aabb abab .ab. .b..', { a: ['leaf', 6], b: ['leaf', 4] });
  }
}

export function paintBare(s: Img): void {
  paintFloor(s);
  faceWall(s, 'soil', masonry(18, 9, 3));
  for (const x of [192, 256, 320]) niche(s, x);
  for (const x of [32, 411]) board(s, [x, 12, 6, 84], 'wood', 2, 3);
  board(s, [32, 14, 384, 6], 'wood', 2, 3);
  hops(s, 40, 164);
  hops(s, 350, 412);
  framed(s, [48, 36, 56, 26], 'wood', 'stone', 1);
  print(s, 'WAIT', 76, 40, 'white', 4);
  for (let i = 0; i < 11; i++) s.rect(56 + i * 4, 50, 1, 7, 'white', i % 5 === 4 ? 1 : 3);
  s.form(box(114, 36, 7, 26), 'white', 4, { edge: 1, band: 1, drop: 2 }).rect(117, 48, 1, 11, 'barn', 4);
}
