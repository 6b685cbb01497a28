import { honeyHouse } from '#shared/maps/annexes.ts';
import { masonry } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, oval, poly } from '../paint/shapes.ts';
import { jar } from '../rooms/clutter.ts';
import { doormat, layFloor, planks, sunPatch } from '../rooms/floors.ts';
import { calendar, framed, print, sash, valance } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { combFrame } from '../rooms/stores.ts';
import { DADO, faceWall, FLOOR_TOP, siding } from '../rooms/walls.ts';
import { cellAt } from './honeycomb.ts';

const TILE_W = 16;

/** The working half of the floor is tiled, so that it can be hosed, and the tiles run out raggedly into the boards. */
function tileFloor(s: Img): void {
  s.each(box(32, FLOOR_TOP, 384, 110), (x, y) => {
    const { column, row, inset } = cellAt(x, y, TILE_W);
    if (row > 14 + hash(column, 3) * 2.6) return;
    const luck = hash(column, row, 4);
    if (inset < 0.6) s.px(x, y, 'wax', 4);
    else if (luck > 0.9) s.px(x, y, 'honey', 4 + +(inset > 2));
    else s.px(x, y, 'wax', 6 - +(luck < 0.3));
  });
  s.form(oval(258, 152, 9, 6), 'stone', 4, { edge: 2, band: 1 }).fill(oval(258, 152, 6, 4), 'stone', (x) =>
    x & 1 ? 4 : 1,
  );
  s.form(blob(196, 130, 214, 128, 224, 135, 212, 141, 198, 138), 'honey', 4, { edge: 3, band: 1 }).rect(
    203,
    132,
    4,
    1,
    'honey',
    6,
  );
}

/** A bee, stencilled on the boards inside the door. */
function stencil(s: Img, x: number, y: number): void {
  const hexagon = (r: number) =>
    poly(
      x - r * 1.5,
      y,
      x - r * 0.75,
      y - r,
      x + r * 0.75,
      y - r,
      x + r * 1.5,
      y,
      x + r * 0.75,
      y + r,
      x - r * 0.75,
      y + r,
    );
  const paint = (step: number) => (_: number, j: number) => step - +(j % 12 === 11);
  s.fill(hexagon(29), 'wax', paint(5)).fill(hexagon(27), 'teal', paint(2));
  for (const side of [-1, 1]) {
    s.form(blob(x, y - 8, x + side * 20, y - 18, x + side * 30, y - 6, x + side * 8, y + 1), 'wax', 6, {
      band: 1,
      edge: 3,
    });
    s.line('shadow', 1, x + side * 2 - 0.5, y - 16, x + side * 6 - 0.5, y - 22);
  }
  s.form(oval(x, y + 8, 9, 12), 'honey', 4, { edge: 0, texture: (_, j) => -4 * Number((j - y) % 6 > 3) });
  s.form(oval(x, y - 5, 7, 5), 'honey', 3, { edge: 0, band: 1 }).fill(oval(x, y - 13, 5, 4), 'shadow', 1);
}

/** A jar of each year's crop, from water white to buckwheat. */
function referenceShelves(s: Img): void {
  s.form(box(244, 31, 72, 32), 'teal', 2, { edge: 0, band: 1, drop: 3 }).rect(246, 33, 68, 28, 'teal', 0);
  for (const y of [46, 61]) {
    board(s, [244, y, 72, 2], 'wood', 4, 1);
    for (let i = 0; i < 8; i++) jar(s, 248 + i * 8, y, 6 - Math.floor((i + (y > 50 ? 8 : 0)) / 3.4));
  }
  s.form(box(250, 18, 60, 10), 'barn', 3, { edge: 0, band: 1, drop: 2 });
  print(s, 'PURE HONEY', 280, 21, 'wax', 6);
}

function pegRail(s: Img): void {
  board(s, [326, 26, 84, 4], 'wood', 3, 2);
  s.line('barn', 2, 334, 38, 338, 27, 342, 38).form(
    poly(333, 37, 344, 37, 345, 46, 349, 49, 348, 68, 329, 68, 328, 49, 332, 46),
    'barn',
    4,
    { edge: 1, drop: 3 },
  );
  s.form(box(334, 53, 9, 7), 'wax', 6, { band: 1 });
  s.form(oval(363, 39, 9), 'stone', 5, { edge: 1, band: 1, drop: 3 }).fill(
    oval(363, 39, 6.5),
    'stone',
    (x, y) => 3 + ((x + y) & 1),
  );
  combFrame(s, 378, 31, 'honey', 4);
}

export function paintBare(s: Img): void {
  layFloor(s, honeyHouse, 'wood', planks(96, 12, 3));
  tileFloor(s);
  sunPatch(s, 76, 142);
  sunPatch(s, 168, 142);
  stencil(s, 224, 222);
  doormat(s, 198, 262, 'straw', 3);
  faceWall(s, 'white', siding(4));
  s.rect(32, DADO, 384, FLOOR_TOP - DADO, 'teal', masonry(12, 7)).rect(32, FLOOR_TOP - 4, 384, 4, 'teal', 1);
  s.rect(32, DADO - 1, 384, 4, 'honey', (x, y) => 4 + (((x >> 1) + ((y + 1) >> 1)) & 1) * 2);
  board(s, [32, 12, 384, 5], 'wood', 3, 2);
  for (const x of [72, 150]) {
    sash(s, x, 38, 'white', 5);
    valance(s, x, 38, 'honey', 4);
    [5, 4, 3].forEach((step, i) => jar(s, x + 2 + i * 8, 64, step));
  }
  calendar(s, 40, 28);
  referenceShelves(s);
  pegRail(s);
  // Silas at twenty-two, in front of the new building.
  framed(s, [198, 20, 22, 18], 'wood', 'wax', 5).fill(poly(203, 29, 209, 24, 215, 29, 215, 35, 203, 35), 'wax', 3);
  s.rect(208, 30, 2, 5, 'wax', 1);
}
