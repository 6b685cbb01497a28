import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import { awning } from '../land/goods.ts';
import { door, lantern, sash, windowBox, wreath } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { clapboard, cylinder, masonry } from '../land/surfaces.ts';
import { creeper, peel, splash, unlit } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';
import { archedWindow, brickWall, cornice, flatRoof, shopWindow, signboard } from './facade.ts';

const PIE = '...aaaaa... .aabababaa. aaaaaaaaaab .wwwwwwwww. .....w..... ....www....';
const CUP =
  '...w..w.... ..w..w..... ........... wwwwwwww... wwwwwwwvww. wwwwwwwv.w. wwwwwwvvww. .wwwwvv.... vvvvvvvvv..';

export function diner(season: Season): Img {
  const s = flatRoof(canvas(192, 196), 12, 46, 'barn');
  cornice(brickWall(s, 44, 'barn'), 1, 42, 190, 'white', 4);
  for (const x of [30, 74, 118, 162]) archedWindow(s, x, 64, 26);
  shopWindow(shopWindow(s, 14, 76, 'teal', 3), 136, 42, 'teal', 3);
  for (const [x, w] of [
    [14, 76],
    [136, 42],
  ] as const) {
    s.rect(x, 165, w, 9, 'curtain', (i, j) => 6 - +(i % 4 < 2) - +(j % 4 < 2)).rect(x, 164, w, 1, 'honey', 2);
  }
  for (const x of [22, 68]) s.grid(x, 158, PIE, key({ honey: '..ba', white: '.....w' }));
  letter(s, 'PIE', 51, 154, { hand: 'bold', ink: ['white', 5] });
  letter(s, 'EAT', 157, 154, { hand: 'bold', ink: ['white', 5] });
  door(s, 112, s.anchorY, 'teal', 3);
  if (season === 'winter') wreath(s, 112, 174);
  signboard(s, 96, 98, 108, 24, 'teal', 1);
  letter(s, 'DINER', 105, 103, { hand: 'huge', ink: ['lamp', 5], raised: true }).grid(
    54,
    105,
    CUP,
    key({ white: '...v.w' }),
  );
  return awning(awning(s, 6, 125, 90, 22, 'barn', 4), 129, 125, 57, 22, 'barn', 4).outline(0);
}

export function postOffice(season: Season): Img {
  const s = flatRoof(canvas(160, 168), 12, 50, 'limestone');
  const wall = union(box(1, 48, 158, 118), poly(40, 49, 80, 26, 120, 49));
  splash(s.fill(wall, 'limestone', masonry(16, 8, 4)), wall);
  for (const x of [1, 52, 101, 152])
    s.form(box(x, 82, 7, 78), 'white', 4, { band: 2, drop: 2, texture: (i) => -Number(i === x + 3) });
  for (const way of [-1, 1])
    s.form(poly(80, 22, 80 + way * 46, 48, 80 + way * 38, 48, 80, 28), 'white', 4, { edge: 1, band: 1, drop: 3 });
  cornice(s, 1, 48, 158, 'white', 4);
  s.form(oval(80, 42, 9), 'white', 5, { edge: 0, band: 1 }).line('stone', 1, 80, 36, 80, 42, 84, 44);
  letter(signboard(s, 80, 66, 108, 17, 'water', 1), 'POST OFFICE', 80, 71, { hand: 'bold', ink: ['wax', 7] });
  letter(s, 'CEDAR BEND IOWA', 80, 89, { hand: 'small', ink: ['soil', 1] });
  for (const x of [30, 130]) windowBox(archedWindow(s, x, 100, 40), season, x - 13, 144, 26);
  s.rect(1, 160, 158, 6, 'concrete', masonry(22, 6, 2));
  return lantern(lantern(door(s, 80, s.anchorY, 'water', 2), 55, 116), 104, 116).outline(0);
}

export function barber(season: Season): Img {
  const s = flatRoof(canvas(128, 184), 14, 48, 'teal');
  const front = union(box(1, 48, 126, 134), box(24, 38, 80, 12), oval(64, 40, 22, 12));
  s.form(front, 'teal', -1, { edge: 0, rim: 0, band: 0, texture: clapboard });
  splash(peel(s, front, 'teal', 0.22), front);
  for (const x of [1, 123]) s.form(box(x, 48, 4, 134), 'white', 4, { band: 1 });
  for (const x of [1, 99]) cornice(s, x, 46, 28, 'white', 4);
  s.form(oval(64, 43, 6), 'white', 4, { edge: 1, band: 1 }).fill(oval(64, 43, 4), 'stone', (_, y) => 1 + (y & 1) * 2);
  for (const x of [32, 78]) sash(s, x, 66, 18, 24);
  letter(signboard(s, 64, 99, 80, 17, 'barn', 2), 'BARBER', 64, 104, { hand: 'bold', ink: ['wax', 7], raised: true });
  shopWindow(s, 52, 50, 'white', 4).rect(52, 122, 50, 22, 'curtain', (_, y) => (y === 143 ? 3 : 6 - +(y % 4 === 0)));
  letter(s, 'GONE', 77, 126, { hand: 'small', ink: ['barn', 2] });
  letter(s, 'FISHING', 77, 133, { hand: 'small', ink: ['barn', 2] });
  door(s, 27, s.anchorY, 'wood', 3).form(box(110, 126, 8, 30), 'stone', 1, { edge: 0, drop: 3 });
  s.each(box(110, 126, 8, 30), (x, y) => {
    const stripe = ['barn', 'white', 'water', 'white'][Math.floor((x + y) / 3) % 4]!;
    s.px(x, y, stripe, cylinder(110, 8, stripe === 'water' ? 3 : 4)(x, y));
  });
  for (const y of [124, 157]) s.form(oval(114, y, 5, 3), 'stone', 4, { edge: 1, band: 1 });
  return creeper(unlit(s).outline(0), season, 6, 122, 112, 121, 84, 112, 62);
}
