import { postOffice } from '#shared/maps/post-office.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';
import { doormat, layFloor, sunPatch } from '../rooms/floors.ts';
import { calendar, clock, framed, note, sash, valance } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { farmstead, landscape } from '../rooms/landscape.ts';
import { DADO, faceWall, plaster } from '../rooms/walls.ts';

const FIGURES = key({
  wax: '.....h',
  skinFair: '...f',
  water: '..b',
  white: '...v.w',
  stone: '.k',
  barn: '....r',
  wood: '.mM',
});
const PLOWMAN = `.hhh.............mm.. hhhhh...........mMMM. .ff.............mMMMM .rrr.....MMMMMMMMM.MM .rbbrmmmmMMMMMMMMM... .bbb....mMMMMMMMMM... .bbbk...mMMMMMMMM.... .b.b.k..m.M.M..M.M... .b.b..k...M.M..M.M... .k.k.kkk..k.k..k.k...`;

function mural(s: Img): void {
  const picture = farmstead(landscape(176, 46, ['water', 4]), 118, 33).grid(74, 33, PLOWMAN, FIGURES);
  for (const x of [22, 31, 40]) picture.grid(x, 34 + (x & 1) * 2, 'kkkkkk .wwwv. .vvvv. .wwwv. .wkkv. .m..m.', FIGURES);
  framed(s, [184, 17, 176, 46], 'honey', 'wax', 5).stamp(picture, 184, 17);
}

/** A compass rose, let into the terrazzo. */
function rose(s: Img, x: number, y: number): void {
  s.fill(oval(x, y, 45, 31), 'honey', 3)
    .fill(oval(x, y, 43, 29), 'water', 2)
    .fill(oval(x, y, 37, 25), 'wax', 6);
  for (const point of [1, 3, 5, 7, 0, 2, 4, 6]) {
    const at = (reach: number, by: number): number[] => [
      x + Math.cos(((point + by) * Math.PI) / 4) * reach,
      y + Math.sin(((point + by) * Math.PI) / 4) * reach * 0.68,
    ];
    for (const side of [-1, 1])
      s.fill(
        poly(x, y, ...at(11, side), ...at(point & 1 ? 27 : 37, 0)),
        point & 1 ? 'honey' : 'barn',
        3 + Number(side > 0),
      );
  }
}

export function paintBare(s: Img): void {
  layFloor(s, postOffice, 'limestone', (x, y) => {
    const onJoint = (x + y) % 32 === 0 || (x - y + 640) % 32 === 0;
    return 3 - Number(onJoint) + (hash(x, y, 4) < 0.025 ? -1 : Number(hash(x, y, 5) < 0.04));
  });
  const field = box(52, 140, 440, 162);
  s.each(box(46, 134, 452, 174), (x, y) => !field(x, y) && s.px(x, y, 'teal', 3 - Number(x % 6 === 3 || y % 6 === 1)));
  rose(s, 272, 240);
  sunPatch(s, 414, 146);
  doormat(s, 230, 296, 'stone', 3);
  faceWall(s, 'teal', plaster(4));
  s.rect(
    32,
    DADO,
    480,
    28,
    'white',
    (x, y) => 4 - Number(x % 40 === 0 || Math.abs(noise((x + y) / 14, y / 9) - 0.5) < 0.03),
  );
  board(s, [32, DADO - 2, 480, 3], 'wood', 3, 1);
  board(s, [32, 91, 480, 5], 'stone', 2);
  mural(s);
  sash(s, 424, 48, 'wood', 3);
  valance(s, 424, 48, 'water', 3);
  clock(s, 497, 26, 8, 'wood');
  calendar(s, 489, 40);
  framed(s, [371, 42, 38, 20], 'wood', 'soil', 3);
  for (const [x, y, ramp] of [
    [373, 44, 'white'],
    [385, 46, 'honey'],
    [397, 43, 'white'],
  ] as const)
    note(s, [x, y, 10, 14], ramp);
}
