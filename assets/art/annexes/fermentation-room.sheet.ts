import { fermentationRoom } from '#shared/maps/annexes.ts';
import { barrel } from '../land/goods.ts';
import { masonry, planks } from '../land/surfaces.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { crock, jar } from '../rooms/clutter.ts';
import { frames, furnish, shining } from '../rooms/furnish.ts';
import { print } from '../rooms/hangings.ts';
import { board, piece } from '../rooms/joinery.ts';
import { pendant } from '../rooms/lamps.ts';
import { appleRack, demijohns, fruitCrates, fruitPress } from './cellar-stock.ts';
import { paintBare } from './cellar-walls.ts';
import { bottle, candle, table } from './furniture.ts';

const GLASS = ['leaf', 'honey', 'barn'];

const ledge = (): Img =>
  piece(192, 36, (s) => {
    s.rect(3, 20, 186, 15, 'soil', masonry(16, 7, 3));
    s.form(box(1, 1, 190, 21), 'soil', 5, {
      band: 4,
      drop: 3,
      texture: (x, y) => -Number(x % 64 === 0 || hash(x >> 1, y) > 0.95),
    });
  });

const rackingTable = (): Img =>
  piece(96, 60, (s) => {
    table(s, 'wood', 3);
    crock(s, 14, 58, 12);
    [10, 19, 28].forEach((x, i) => bottle(s, x, 33 + (i & 1) * 3, GLASS[i]!, 3));
    s.form(poly(38, 22, 52, 22, 46, 30, 46, 35, 44, 35, 44, 30), 'stone', 5, { edge: 1, band: 1 });
    s.form(limb(1, 56, 35, 60, 27, 68, 27, 68, 35, 62, 34, 72, 42, 74, 50), 'barn', 4, { band: 0 });
    jar(s, 80, 32, 4);
  });

const bottleRack = (): Img =>
  piece(64, 92, (s) => {
    board(s, [2, 8, 60, 83], 'wood', 3);
    board(s, [1, 2, 62, 8], 'wood', 4, 2);
    for (let y = 13; y < 84; y += 11)
      for (let x = 6; x < 56; x += 11) {
        s.rect(x, y, 9, 9, 'wood', 0);
        if (hash(x, y) < 0.3) continue;
        s.ball(x + 4.5, y + 5, 4, 4, GLASS[Math.floor(hash(y, x) * 3)]!, 1, 4).rect(x + 3, y + 4, 2, 2, 'wood', 5);
      }
  });

const casks = (): Img =>
  piece(96, 78, (s) => {
    board(s, [3, 71, 90, 6], 'wood', 2);
    for (const [x, y] of [
      [26, 54],
      [70, 54],
      [48, 26],
    ] as const) {
      s.form(limb(19, x, y - 5, x, y), 'wood', 2, { edge: 0, band: 3 });
      s.form(oval(x, y, 18.5), 'stone', 2, { band: 1 }).fill(oval(x, y, 16), 'wood', planks(7, 3));
      s.form(box(x - 2, y + 6, 4, 6), 'honey', 3, { edge: 0, band: 1 });
    }
    print(s, 'CIDER', 48, 20, 'wax', 5);
  });

function tastingBarrel(frame: number): Img {
  const cask = barrel('wood');
  const s = new Img(32, cask.h + 14).anchor(16, cask.h + 14).stamp(cask, 16 - cask.anchorX, 14);
  candle(s, 14, 21, 9);
  for (const x of [7, 21]) s.form(box(x, 18, 4, 5), 'honey', 4, { edge: 2, band: 1 }).rect(x, 17, 4, 2, 'white', 5);
  return s.fill(oval(15.5, 8 - (frame & 1), 1.6, 3), 'honey', 6);
}

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(fermentationRoom, paintBare, {
      lamp: pendant(10, 'honey', 1),
      'lamp.glow': shining(pendant(10, 'honey', 1)),
      ledge: ledge(),
      'racking-table': rackingTable(),
      'bottle-rack': bottleRack(),
      'old-casks': casks(),
      demijohns: demijohns(),
      'fruit-press': fruitPress(),
      'apple-rack': appleRack(),
      'fruit-crates': fruitCrates(),
      ...frames('tasting-barrel', 2, tastingBarrel),
    }),
};
