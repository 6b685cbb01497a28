import { workshop } from '#shared/maps/annexes.ts';
import { potbelly } from '../feed-supply/warmth.ts';
import { Img } from '../paint/img.ts';
import { box, limb, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { carton, crock, logEnd, mug, tin } from '../rooms/clutter.ts';
import { frames, furnish, shining } from '../rooms/furnish.ts';
import { board, cabinet, drawer, piece } from '../rooms/joinery.ts';
import { FIRE_FRAMES, pendant } from '../rooms/lamps.ts';
import { drum, kept, table } from './furniture.ts';
import { candleSteps, dyeCabinet, mouldShelves, sheetBasket, waxCakes } from './workshop-stock.ts';
import { paintBare } from './workshop-walls.ts';

const RIBBONS = ['barn', 'teal', 'honey', 'bloom'];

const bench = (): Img =>
  piece(128, 66, (s) => {
    cabinet(s, [3, 42, 122, 23], 18, 'teal', 2);
    for (const x of [7, 46, 85]) for (const y of [45, 54]) drawer(s, [x, y, 35, 7], 'teal', 3);
    drum(s, 18, 16, 10, 14, 'stone', 4);
    for (const [x, y] of [
      [36, 30],
      [40, 24],
    ] as const)
      s.form(box(x, y, 14, 6), 'honey', 5, { edge: 2, band: 1, drop: 1 });
    s.form(box(60, 27, 26, 11), 'stone', 4, { edge: 1, band: 1 });
    for (let i = 0; i < 6; i++) s.fill(oval(65 + (i % 3) * 8, 30 + (i > 2 ? 5 : 0), 3, 2), 'honey', 5);
    crock(s, 92, 32, 11);
    s.line('wood', 4, 95, 21, 93, 12).line('barn', 4, 98, 21, 100, 13);
    tin(s, 106, 34, 8, 9, 'barn');
    mug(s, 116, 36, 'white');
  });

const dippingRack = (): Img =>
  piece(64, 72, (s) => {
    for (const x of [4, 56]) {
      board(s, [x, 6, 4, 62], 'wood', 2);
      board(s, [x - 3, 66, 10, 5], 'wood', 2);
    }
    for (const y of [8, 36]) {
      board(s, [3, y, 58, 3], 'wood', 3);
      for (let x = 12; x < 54; x += 7)
        s.form(box(x, y + 7, 3, y > 10 ? 12 : 17), 'honey', 5, { band: 1 }).rect(x + 1, y, 1, 7, 'white', 5);
    }
  });

function stove(frame: number): Img {
  const logs = piece(26, 30, (s) => {
    for (const [x, y] of [
      [2, 20],
      [11, 20],
      [6, 13],
    ] as const)
      logEnd(s, x, y);
  });
  return new Img(64, 116).anchor(32, 116).stamp(logs, 38, 86).stamp(potbelly(frame), 0, 0);
}

const cuttingTable = (): Img =>
  piece(96, 58, (s) => {
    table(s, 'wood', 5);
    s.form(box(8, 23, 36, 12), 'soil', 4, { edge: 2, band: 1 }).form(limb(3, 9, 21, 43, 21), 'soil', 4, { edge: 2 });
    s.line('stone', 2, 20, 27, 32, 32).line('stone', 2, 20, 32, 32, 27);
    RIBBONS.forEach((ramp, i) => s.form(oval(52 + i * 6, 31 - (i & 1) * 6, 3.4), ramp, 3, { edge: 0, band: 1 }));
    carton(s, 76, 33, 15, 13, 'wax', 5);
    s.rect(82, 20, 2, 13, 'barn', 4).form(oval(83, 19, 4, 2), 'barn', 4, { band: 1 });
  });

const offcuts = (w: number): Img =>
  piece(w, 40, (s) => {
    for (let i = 0; i < 4; i++) board(s, [4 + (i & 1) * 4, 34 - i * 4, w - 12 - i * 5, 4], 'wood', 4 + (i & 1), 1);
    tin(s, 14, 22, 10, 10, 'teal');
  });

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(workshop, paintBare, {
      kept: kept(),
      lamp: pendant(8, 'barn', 3),
      'lamp.glow': shining(pendant(8, 'barn', 3)),
      'craft-station': bench(),
      'dipping-rack': dippingRack(),
      'cutting-table': cuttingTable(),
      'offcuts-2': offcuts(64),
      'offcuts-3': offcuts(96),
      'dye-cabinet': dyeCabinet(),
      'mould-shelves': mouldShelves(),
      'wax-cakes': waxCakes(),
      'sheet-basket': sheetBasket(),
      ...frames('candle-steps', 2, candleSteps),
      ...frames('stove', FIRE_FRAMES, stove),
    }),
};
