import { feedSupply } from '#shared/maps/feed-supply.ts';
import { letter } from '../land/lettering.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval } from '../paint/shapes.ts';
import { braidedRug, doormat, layFloor, planks, spill, sunPatch } from '../rooms/floors.ts';
import { framed, print, sash } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';
import { faceWall } from '../rooms/walls.ts';

const HEN =
  '......rr.. w....wwww. ww...wwkwy www.wwwwr. wwwwwwww.. wwvvvwww.. .wwvvwww.. ..wwwww... ...y.y.... ..yy.yy...';

export function paintBare(s: Img): void {
  layFloor(s, feedSupply, 'soil', planks(110, 14, 3));
  spill(s, 104, 200, 34, 14, 'honey', 5);
  spill(s, 180, 260, 62, 14, 'wax', 6);
  spill(s, 470, 292, 50, 10, 'honey', 5);
  sunPatch(s, 172, 142);
  doormat(s, 294, 326, 'leaf', 3);
  braidedRug(s, 466, 178, 36, 20, [
    ['barn', 3],
    ['wax', 5],
    ['leaf', 3],
    ['barn', 3],
  ]);
  s.form(box(440, 96, 48, 42), 'stone', 3, { edge: 1, band: 1 });
  faceWall(s, 'barn', (x, y) => 3 - Number(y % 9 === 2 || noise(x / 18, y * 0.9, 2) > 0.84));
  for (const x of [32, 249, 418, 506, 634]) board(s, [x, 12, 6, 84], 'wood', 3, 2);
  board(s, [32, 12, 608, 5], 'wood', 3, 3);
  // Pressed tin keeps the stove's heat off the boards.
  s.form(box(446, 42, 36, 54), 'stone', 4, {
    edge: 1,
    band: 1,
    texture: (x, y) => -Number(x % 6 === 2 || y % 6 === 0),
  });
  sash(s, 172, 38, 'wax', 6);
  framed(s, [268, 18, 136, 13], 'wood', 'leaf', 2);
  letter(s, 'FEED & SUPPLY', 336, 21, { hand: 'bold', ink: ['wax', 6], raised: true });
  s.form(box(520, 19, 110, 12), 'honey', 5, { edge: 1, band: 1, drop: 2 });
  letter(s, 'BEE CORNER', 575, 21, { hand: 'plain', ink: ['honey', 0] });
  s.form(box(44, 21, 46, 18), 'water', 2, { edge: 0, band: 1, drop: 2 }).grid(
    47,
    25,
    HEN,
    key({ white: '...v.w', barn: 'k...r', honey: '....y' }),
  );
  print(print(s, 'LAYS', 73, 24, 'honey', 5), 'MORE', 73, 31, 'white', 5);
  s.form(oval(128, 30, 20, 9), 'wax', 6, { edge: 1, band: 1, drop: 2 });
  print(s, 'SEEDS', 128, 27, 'leaf', 2);
}
