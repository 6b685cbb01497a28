import { diner } from '#shared/maps/diner.ts';
import { letter } from '../land/lettering.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { doormat, layFloor, sunPatch } from '../rooms/floors.ts';
import { clock, framed, note, print, sash } from '../rooms/hangings.ts';
import { faceWall, plaster } from '../rooms/walls.ts';
import { chrome } from './chrome.ts';

const MENU = [
  ['EGGS', 'HASH', 'BISCUITS'],
  ['TENDERLOIN', 'HOT BEEF', 'CHILI'],
];

function menu(s: Img): void {
  framed(s, [140, 19, 104, 37], 'wood', 'leaf', 0);
  print(s, "AGNES'S KITCHEN", 192, 22, 'honey', 5);
  MENU.forEach((column, i) => column.forEach((dish, j) => print(s, dish, 166 + i * 50, 32 + j * 8, 'white', 4)));
  s.rect(150, 29, 84, 1, 'teal', (x) => (x & 1) * 3);
}

function kitchenWall(s: Img): void {
  // Quilted steel, under the hood.
  s.rect(32, 30, 98, 66, 'white', (x, y) =>
    (x + y) % 10 === 0 || (x - y + 100) % 10 === 0 ? 2 : 3 + Number((x + y) % 10 < 4),
  );
  s.form(poly(44, 12, 118, 12, 130, 34, 32, 34), 'stone', 4, { edge: 1, texture: (x) => -Number(x % 16 === 0) });
  chrome(s.shade(box(32, 38, 98, 4)), [32, 34, 98, 5]);
  for (const x of [42, 54, 72]) note(s, [x, 39, 8, 12], 'teal', 4);
  for (const x of [102, 112])
    s.form(limb(0.8, x, 41, x, 52), 'stone', 1, { band: 0 }).form(
      x < 110 ? box(x - 3, 52, 6, 7) : oval(x, 55, 3.6),
      'stone',
      2,
      { band: 1, drop: 2 },
    );
  menu(s);
  clock(s, 268, 34, 11, 'barn');
}

export function paintBare(s: Img): void {
  layFloor(s, diner, 'wax', (x, y) => 6 - Number(hash(x >> 1, y, 5) < 0.012));
  s.each(box(32, 96, s.w - 64, s.h - 96), (x, y) => {
    if (s.rampAt(x, y) && ((x >> 4) + (y >> 4)) & 1) s.px(x, y, 'teal', 3 - Number(hash(x >> 1, y, 6) < 0.012));
  });
  for (const x of [478, 574]) sunPatch(s, x, 170);
  doormat(s, 294, 326, 'barn', 3);
  faceWall(s, 'wax', plaster(5));
  s.rect(32, 66, 608, 30, 'white', (x, y) => 4 - Number(x % 8 === 0 || y % 8 === 2)).rect(
    32,
    62,
    608,
    5,
    'barn',
    (x, y) => 4 - Number(x % 8 === 0) - Number(y === 66),
  );
  kitchenWall(s);
  for (const x of [462, 558]) {
    sash(s, x, 68, 'white', 4);
    // Café curtains hide only the foot of the glass.
    s.rect(x, 57, 68, 7, 'barn', (i, j) => 4 + Number(i % 4 < 2) - Number(j === 57)).rect(x - 2, 56, 72, 1, 'honey', 4);
  }
}

export function neon(): Img {
  const s = new Img(64, 30).anchor(32, 30).form(limb(11, 13, 14, 51, 14), 'stone', 1, { band: 1 });
  s.fill(limb(10, 13, 14, 51, 14), 'teal', 3).fill(limb(9, 13, 14, 51, 14), 'stone', 1);
  return letter(s, 'PIE', 32, 7, { hand: 'huge', ink: ['bloom', 3] }).outline(0);
}

/** Four blades, so a quarter turn brings it round. */
export function fan(frame: number): Img {
  const s = new Img(64, 32).anchor(32, 0).rect(31, 0, 2, 14, 'honey', 2);
  for (let blade = 0; blade < 4; blade++) {
    const turn = ((blade + frame / 4) * Math.PI) / 2;
    const at = (reach: number, by: number): number[] => [
      32 + Math.cos(turn + by) * reach,
      17 + Math.sin(turn + by) * reach * 0.36,
    ];
    s.form(poly(...at(5, -0.5), ...at(28, -0.24), ...at(30, 0), ...at(28, 0.24), ...at(5, 0.5)), 'wood', 3, {
      band: 1,
    });
  }
  return s.form(oval(32, 16, 5, 3.6), 'honey', 4, { band: 1, edge: 1 }).outline(0);
}
