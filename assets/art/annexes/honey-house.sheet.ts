import { honeyHouse } from '#shared/maps/annexes.ts';
import { COATS, hiveBox } from '../hives/woodenware.ts';
import { pail } from '../land/goods.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { carton, jar } from '../rooms/clutter.ts';
import { frames, furnish, shining } from '../rooms/furnish.ts';
import { note, print, rosette } from '../rooms/hangings.ts';
import { board, cabinet, doors, piece } from '../rooms/joinery.ts';
import { pendant } from '../rooms/lamps.ts';
import { boxStack, combFrame } from '../rooms/stores.ts';
import { pails } from '../shed/clutter.ts';
import { drum, kept, table } from './furniture.ts';
import { drums, handTruck, jarCrates, strainer } from './honey-house-stock.ts';
import { paintBare } from './honey-house-walls.ts';

const sink = (): Img =>
  piece(32, 56, (s) => {
    cabinet(s, [2, 34, 28, 21], 13, 'teal', 3);
    doors(s, [4, 37, 24, 15], 'teal', 3);
    s.form(box(4, 20, 24, 11), 'white', 5, { band: 1, edge: 2 }).rect(7, 22, 18, 7, 'water', 4);
    s.form(limb(1.2, 16, 20, 16, 9, 21, 8, 22, 13), 'stone', 5, { band: 1 });
  });

const tub = (): Img =>
  piece(64, 58, (s) => {
    table(s);
    s.form(box(6, 18, 40, 19), 'stone', 4, { edge: 1, drop: 2 }).rect(9, 20, 34, 9, 'wax', (x, y) =>
      hash(x >> 1, y) > 0.5 ? 6 : 4,
    );
    combFrame(s, 12, 8, 'honey', 5);
    s.form(box(51, 20, 3, 10), 'stone', 5, { band: 1, edge: 2 }).form(box(51, 30, 3, 6), 'barn', 3, { band: 1 });
    s.stamp(pail('white'), 20, 39);
  });

function extractor(isLarge: boolean): Img {
  return piece(64, 78, (s) => {
    const [radius, top] = isLarge ? [23, 22] : [16, 28];
    for (const side of [-1, 1]) s.form(limb(1.6, 32 + side * (radius - 3), 54, 32 + side * radius, 75), 'barn', 3);
    drum(s, 32, top, radius, 57 - top, 'stone', isLarge ? 5 : 4);
    s.form(box(32 - radius, top - 2, radius * 2, 3), 'barn', 4, { band: 1, edge: 1 });
    s.form(oval(32, top - 5, 5), 'barn', 3, { band: 1, edge: 0 });
    s.form(limb(1, 32, top - 6, 46, top - 6, 46, top - 14, 52, top - 14), 'stone', 4, { band: 0 });
    s.form(box(50, top - 16, 7, 4), 'wood', 4, { band: 1 }).form(box(29, 57, 7, 6), 'honey', 4, { band: 1, edge: 1 });
    s.form(box(22, 43, 20, 9), 'barn', 3, { band: 1 });
    print(s, isLarge ? 'FOUR' : 'TWO', 32, 45, 'wax', 6);
  });
}

const settlingTank = (): Img =>
  piece(32, 84, (s) => {
    for (const x of [3, 26]) board(s, [x, 56, 3, 27], 'wood', 3);
    board(s, [1, 54, 30, 6], 'wood', 4);
    drum(s, 16, 14, 13, 36, 'stone', 4);
    s.form(box(14, 47, 5, 6), 'honey', 4, { band: 1, edge: 1 }).rect(16, 53, 1, 20, 'honey', 5);
    jar(s, 13, 82, 4);
  });

const bottlingTable = (): Img =>
  piece(96, 56, (s) => {
    table(s);
    carton(s, 14, 54, 26, 13, 'soil', 4);
    carton(s, 46, 54, 26, 13, 'soil', 3);
    for (const floor of [25, 32]) for (let i = 0; i < 6; i++) jar(s, 6 + i * 9 + (floor & 1) * 3, floor, 4);
    for (const x of [68, 77]) jar(s, x, 26, 4, 'white');
    s.form(box(68, 28, 10, 6), 'wax', 6, { edge: 3, band: 1 }).form(oval(86, 30, 4), 'honey', 5, { edge: 2, band: 1 });
  });

/** Planks and a ladder, left from the roofing. */
const corner = (): Img =>
  piece(96, 84, (s) => {
    for (const [x, top] of [
      [56, 14],
      [65, 6],
      [74, 20],
    ] as const)
      board(s, [x, top, 8, 80 - top], 'wood', 4 + (x & 1), 3);
    s.form(DUST_SHEET, 'white', 3, { band: 4, texture: (x, y) => -Number((x + (y >> 3)) % 9 === 0) });
    s.line('wood', 3, 5, 62, 50, 64).line('wood', 3, 27, 44, 28, 81);
  });

const DUST_SHEET = poly(8, 46, 22, 41, 46, 44, 52, 82, 30, 79, 3, 82);

/** Supers stacked crosswise behind glass, in the warm air of a fan. */
const curingRoom = (frame: number): Img =>
  piece(96, 112, (s) => {
    board(s, [1, 8, 94, 103], 'wood', 4);
    board(s, [0, 2, 96, 8], 'wood', 3, 2);
    for (const x of [7, 50]) {
      s.rect(x, 38, 39, 66, 'honey', (_, y) => 2 + Number(y < 60));
      [COATS.white, COATS.teal, COATS.yellow, COATS.white].forEach((coat, i) =>
        s.stamp(hiveBox(11, coat), x + 1 + ((i + x) & 1) * 2, 92 - i * 13),
      );
      s.shade(poly(x + 20, 38, x + 27, 38, x + 6, 76, x, 76), 1).form(oval(x + 19, 42, 3), 'honey', 6, { band: 0 });
    }
    for (const x of [44, 50]) s.form(box(x, 66, 2, 9), 'stone', 5, { band: 1 });
    s.form(box(8, 17, 52, 11), 'teal', 2, { edge: 0, band: 1 });
    print(s, 'CURING', 34, 20, 'wax', 6);
    s.form(oval(77, 23, 11), 'stone', 4, { edge: 1, band: 1 }).fill(oval(77, 23, 9), 'stone', (x, y) =>
      Math.sin(6 * Math.atan2(y - 22.5, x - 76.5) + (frame * Math.PI * 2) / 3) > -0.3 ? 5 : 2,
    );
    s.fill(oval(77, 23, 2), 'barn', 4);
  });

const scale = (): Img =>
  piece(96, 66, (s) => {
    table(s, 'wood', 5);
    s.form(union(box(12, 26, 22, 14), oval(23, 27, 11)), 'barn', 4, { edge: 1, drop: 2 });
    s.fill(oval(23, 29, 7), 'wax', 7)
      .line('stone', 0, 23, 29, 26, 24)
      .form(box(9, 13, 28, 3), 'stone', 5, { band: 1 });
    jar(s, 20, 13, 4);
    s.form(box(42, 31, 22, 12), 'wax', 7, { edge: 3, band: 1 }).rect(53, 31, 1, 12, 'wax', 3);
    for (const y of [34, 37, 40]) s.rect(44, y, 7, 1, 'water', 3).rect(55, y, 6, 1, 'water', 3);
    [5, 4, 2].forEach((step, i) => jar(s, 68 + i * 8, 38 + (i & 1) * 3, step));
  });

const tallyPost = (): Img =>
  piece(36, 80, (s) => {
    for (const side of [-1, 1]) s.form(limb(1.6, 18, 66, 18 + side * 11, 76), 'wood', 3, { band: 1 });
    board(s, [13, 6, 10, 72], 'wood', 4);
    s.form(poly(11, 7, 18, 1, 25, 7), 'teal', 2, { band: 1, drop: 2 });
    s.form(box(3, 13, 30, 28), 'wood', 3, { edge: 0, band: 1, drop: 3 }).rect(5, 15, 26, 24, 'teal', 0);
    print(s, 'LBS', 18, 17, 'honey', 5);
    for (const [x, y] of [
      [7, 24],
      [19, 24],
      [7, 32],
    ] as const)
      s.rect(x, y, 8, 5, 'teal', 0).grid(x, y, 'a.a.a.aaa a.a.aaa.. a.aaa.a.. aaa.a.a.. a.a.a.a..', {
        a: ['white', 4],
      });
    note(s, [14, 54, 9, 11]);
    rosette(s, 27, 45, 'water', 3);
  });

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(honeyHouse, paintBare, {
      kept: kept(),
      lamp: pendant(8, 'teal', 2),
      'lamp.glow': shining(pendant(8, 'teal', 2)),
      sink: sink(),
      'uncapping-tub': tub(),
      'extractor-2': extractor(false),
      'extractor-4': extractor(true),
      'settling-tank': settlingTank(),
      'bottling-table': bottlingTable(),
      'spare-corner': corner(),
      'honey-scale': scale(),
      'tally-post': tallyPost(),
      'stack-0': boxStack(['white', 'yellow', 'teal']),
      'stack-1': boxStack(['teal', 'white']),
      pails: pails(),
      'jar-crates': jarCrates(),
      drums: drums(),
      'hand-truck': handTruck(),
      ...frames('curing-room', 3, curingRoom),
      strainer: strainer(),
    }),
};
