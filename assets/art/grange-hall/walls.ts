import { grangeHall } from '#shared/maps/grange-hall.ts';
import type { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { braidedRug, doormat, layFloor, planks, ragRug, sunPatch } from '../rooms/floors.ts';
import { curtains, rosette, sash } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { faceWall, plaster, wainscot } from '../rooms/walls.ts';
import { quilt, sunshine } from './quilts.ts';

export function paintBare(s: Img): void {
  // Narrow maple, worn smooth by dancing.
  const strips = planks(130, 8, 4);
  layFloor(s, grangeHall, 'soil', (x, y) => (noise(x / 60, y / 40) > 0.55 ? strips(x, y) : Math.min(4, strips(x, y))));
  s.rect(328, 168, 48, 184, 'barn', (x, y) => {
    const diamond = Math.abs(x - 351.5) + Math.abs((y % 24) - 11.5);
    return x < 331 || x > 372 ? 2 : 3 + Number(diamond === 9 || diamond < 4);
  });
  for (const x of [332, 371]) s.rect(x, 168, 1, 184, 'honey', 4);
  ragRug(
    s,
    [506, 262, 128, 66],
    [
      ['water', 2],
      ['teal', 2],
      ['teal', 3],
      ['teal', 2],
      ['teal', 2],
      ['water', 2],
    ],
  );
  braidedRug(s, 112, 306, 64, 26, [
    ['leaf', 2],
    ['wax', 5],
    ['leaf', 3],
    ['grass', 2],
  ]);
  sunPatch(s, 116, 140);
  doormat(s, 326, 358, 'straw', 3);
  faceWall(s, 'wax', plaster(5));
  wainscot(s, 32, 608, 'water', 2);
  for (const x of [112, 594]) sash(s, x, 38, 'white', 4);
  curtains(s, 112, 38, 'leaf', 4);
  quilt(s, [520, 22, 43, 43], ['barn', 3], sunshine);
  board(s, [516, 18, 51, 2], 'wood', 3);
  for (const [x, ramp] of [
    [46, 'water'],
    [58, 'barn'],
    [70, 'water'],
    [82, 'bloom'],
  ] as const)
    rosette(s, x, 20, ramp, 3);
}
