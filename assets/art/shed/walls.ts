import { shed } from '#shared/maps/shed.ts';
import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { curve } from '../paint/turned.ts';
import { doormat, layFloor, planks, spill, sunPatch } from '../rooms/floors.ts';
import { print, sash } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { combFrame } from '../rooms/stores.ts';
import { faceWall, siding } from '../rooms/walls.ts';

const STEEL = { band: 1, edge: 1, drop: 2 };

function pegboard(s: Img): void {
  s.form(box(138, 22, 86, 50), 'teal', 2, {
    edge: 0,
    band: 1,
    drop: 3,
    texture: (x, y) => -Number(x % 4 === 1 && y % 4 === 1),
  });
  // A saw, a hammer, a square, two hive tools and a bee brush.
  s.form(poly(143, 36, 153, 36, 149, 65, 144, 65), 'stone', 4, STEEL)
    .form(box(143, 26, 10, 10), 'wood', 3, STEEL)
    .rect(146, 29, 4, 3, 'teal', 1);
  s.form(box(162, 30, 2, 20), 'wood', 4, STEEL).form(
    poly(157, 27, 167, 27, 170, 32, 166, 30, 157, 31),
    'stone',
    4,
    STEEL,
  );
  s.form(poly(174, 26, 191, 26, 191, 29, 177, 29, 177, 48, 174, 48), 'stone', 5, STEEL);
  for (const [x, ramp] of [
    [182, 'barn'],
    [189, 'honey'],
  ] as const)
    s.form(box(x, 34, 3, 14), ramp, 4, STEEL).form(box(x - 1, 48, 5, 5), 'stone', 5, STEEL);
  s.form(box(198, 26, 2, 26), 'wood', 4, STEEL).rect(200, 36, 6, 16, 'honey', (_, y) => 4 + (y & 1));
  s.form(oval(215, 33, 5.5), 'wax', 4, { ...STEEL, texture: (x, y) => -((x + y) & 1) }).fill(
    oval(215, 33, 2),
    'teal',
    1,
  );
  // The outline of a tool that someone borrowed.
  s.line('teal', 4, 212, 43, 212, 47, 214, 49, 214, 62, 217, 62, 217, 49, 219, 47, 219, 43);
}

function cobweb(s: Img, x: number, y: number, side: number): void {
  for (const [i, j] of [
    [18, 2],
    [12, 11],
    [2, 17],
  ] as const)
    s.line('white', 2, x, y, x + side * i, y + j);
  for (const r of [8, 14]) curve(s, 'white', 3, x + side * r, y + 1, x + side * r * 0.6, y + r * 0.5, x + side, y + r);
}

export function paintBare(s: Img): void {
  const boards = planks(120, 16, 2);
  layFloor(s, shed, 'soil', (x, y) => boards(y, x));
  spill(s, 176, 138, 58, 16, 'wood', 5);
  spill(s, 140, 228, 30, 7, 'teal', 3);
  spill(s, 368, 134, 18, 8, 'honey', 4);
  spill(s, 376, 300, 46, 16, 'straw', 5);
  sunPatch(s, 246, 150);
  doormat(s, 198, 294, 'straw', 3);
  // A trapdoor, to a cellar where bees were once wintered.
  s.form(box(316, 238, 50, 30), 'soil', 2, { edge: 0, band: 1, texture: (_, y) => -Number(y % 8 === 5) });
  for (const y of [242, 261]) s.form(box(314, y, 14, 3), 'stone', 2, { band: 1 });
  s.fill(oval(357, 253, 3.6), 'stone', 3).fill(oval(357, 253, 2), 'soil', 1);
  faceWall(s, 'wood', siding(2));
  for (const y of [16, 76]) board(s, [32, y, 416, 5], 'wood', 3, 3);
  for (const x of [32, 127, 228, 284, 352, 443]) board(s, [x, 12, 5, 84], 'wood', 3, 2);
  pegboard(s);
  sash(s, 239, 38, 'wood', 4);
  (
    [
      ['honey', 5],
      ['honey', 2],
      ['wax', 6],
      ['honey', 3],
      ['honey', 1],
      ['honey', 4],
    ] as const
  ).forEach(([ramp, step], i) => {
    const [x, y] = [291 + (i & 1) * 30, 25 + (i >> 1) * 17 + (i & 1)];
    combFrame(s, x, y, ramp, step);
  });
  s.form(box(386, 19, 50, 11), 'honey', 5, { edge: 1, band: 1, drop: 2 });
  print(s, 'PURE HONEY', 411, 22, 'barn', 2);
  s.form(limb(1, 106, 28, 106, 38, 110, 42, 114, 38, 114, 28), 'stone', 3, STEEL).grid(
    105,
    31,
    'a........a',
    key({ stone: 'a' }),
  );
  cobweb(s, 37, 21, 1);
}
