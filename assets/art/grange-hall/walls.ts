import { grangeHall } from '#shared/maps/grange-hall.ts';
import type { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { doormat, layFloor, planks, ragRug, sunPatch } from '../rooms/floors.ts';
import { curtains, rosette, sash } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { faceWall, plaster, wainscot } from '../rooms/walls.ts';
import { pinwheels, quilt, sunshine } from './quilts.ts';

export function paintBare(s: Img): void {
  // Narrow maple, worn smooth by dancing.
  const strips = planks(130, 8, 4);
  layFloor(s, grangeHall, 'soil', (x, y) => (noise(x / 60, y / 40) > 0.55 ? strips(x, y) : Math.min(4, strips(x, y))));
  s.rect(360, 168, 48, 184, 'barn', (x, y) =>
    x < 363 || x > 404
      ? 2
      : Math.abs(x - 383.5) + Math.abs((y % 24) - 11.5) === 9 || Math.abs(x - 383.5) + Math.abs((y % 24) - 11.5) < 4
        ? 4
        : 3,
  );
  for (const x of [364, 403]) s.rect(x, 168, 1, 184, 'honey', 4);
  ragRug(
    s,
    [568, 244, 154, 88],
    [
      ['water', 2],
      ['teal', 2],
      ['teal', 3],
      ['teal', 2],
      ['teal', 2],
      ['water', 2],
    ],
  );
  sunPatch(s, 668, 146);
  sunPatch(s, 150, 146);
  doormat(s, 358, 358, 'straw', 3);
  faceWall(s, 'wax', plaster(5));
  wainscot(s, 32, 704, 'water', 2);
  for (const x of [146, 684]) sash(s, x, 38, 'white', 4);
  curtains(s, 146, 38, 'leaf', 4);
  for (const [x, pattern] of [
    [552, sunshine],
    [604, pinwheels],
  ] as const) {
    quilt(s, [x, 22, 43, 43], x < 600 ? ['barn', 3] : ['water', 2], pattern);
    board(s, [x - 4, 18, 51, 2], 'wood', 3);
  }
  for (const [x, ramp] of [
    [46, 'water'],
    [58, 'barn'],
    [70, 'water'],
    [82, 'bloom'],
  ] as const)
    rosette(s, x, 20, ramp, 3);
}
