import { farmhouse } from '#shared/maps/farmhouse.ts';
import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import { braidedRug, layFloor, planks, ragRug } from '../rooms/floors.ts';
import { board } from '../rooms/joinery.ts';

function linoleum(s: Img): void {
  s.rect(
    32,
    96,
    224,
    288,
    'wax',
    (x, y) => (((x >> 4) + (y >> 4)) & 1 ? 4 : 5) + (hash(x >> 1, y, 5) < 0.012 ? -1 : 0),
  );
  for (let y = 128; y < 384; y += 32)
    for (let x = 64; x < 256; x += 32) s.grid(x - 2, y - 2, '.aa. aaaa aaaa .aa.', key({ wax: '...a' }));
  board(s, [254, 96, 4, 288], 'wood', 3);
}

const SLIPPER = '.ooo. oRRro oRRro owwwo okkko okkko .ooo.';

export function paintFloor(s: Img): void {
  layFloor(s, farmhouse, 'soil', planks(72, 12, 2));
  linoleum(s);
  braidedRug(s, 368, 226, 100, 64, [
    ['water', 2],
    ['wax', 4],
    ['barn', 3],
    ['water', 2],
    ['teal', 2],
    ['teal', 2],
    ['teal', 2],
    ['wax', 4],
    ['teal', 2],
    ['teal', 2],
    ['teal', 2],
  ]);
  braidedRug(s, 144, 266, 96, 50, [
    ['leaf', 2],
    ['leaf', 3],
    ['wax', 5],
    ['grass', 2],
    ['grass', 2],
    ['grass', 3],
  ]);
  ragRug(
    s,
    [536, 228, 84, 52],
    [
      ['water', 2],
      ['water', 3],
      ['snow', 2],
      ['water', 3],
      ['wax', 5],
      ['water', 3],
    ],
  );
  ragRug(
    s,
    [134, 136, 68, 22],
    [
      ['barn', 3],
      ['barn', 4],
      ['wax', 5],
      ['barn', 4],
      ['teal', 2],
      ['barn', 4],
    ],
  );
  ragRug(
    s,
    [266, 356, 48, 24],
    [
      ['leaf', 2],
      ['straw', 4],
      ['straw', 5],
      ['straw', 4],
      ['barn', 3],
      ['straw', 5],
    ],
  );
  for (const [x, y] of [
    [556, 168],
    [563, 170],
  ] as const)
    s.grid(x, y, SLIPPER, key({ barn: '.okrR', wax: '......w' }));
  s.form(oval(240, 146, 6.6, 4.8), 'water', 3, { edge: 1, drop: 2 }).fill(oval(240, 145, 4.8, 2.8), 'white', 5);
  s.line('barn', 5, 388, 236, 380, 241, 372, 238, 364, 243, 358, 241).form(oval(391, 234, 3.6), 'barn', 4, {
    edge: 1,
    band: 1,
    drop: 2,
    texture: (x, y) => -Number((x + y) % 3 === 0),
  });
}
