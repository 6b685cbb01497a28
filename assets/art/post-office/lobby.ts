import type { Img } from '../paint/img.ts';
import { blob, box, limb, oval } from '../paint/shapes.ts';
import { curve } from '../paint/turned.ts';
import { note } from '../rooms/hangings.ts';
import { board, legs, piece } from '../rooms/joinery.ts';
import { parcel } from './parcels.ts';

export const writingStand = (): Img =>
  piece(64, 64, (s) => {
    legs(s, [5, 56], 36, 27, 2);
    board(s, [7, 54, 50, 2], 'wood', 2);
    s.form(box(38, 47, 13, 15), 'leaf', 2, { edge: 0, texture: (x) => -(x & 1) }).form(
      oval(43, 46, 3, 2.4),
      'white',
      5,
      { band: 1 },
    );
    board(s, [2, 16, 60, 20], 'wood', 4);
    board(s, [2, 36, 60, 4], 'wood', 2);
    s.rect(7, 21, 50, 13, 'leaf', 2);
    note(s, [11, 22, 10, 11], 'bloom', 4);
    note(s, [26, 23, 13, 10]);
    s.line('stone', 0, 42, 31, 46, 25);
    curve(s, 'stone', 5, 46, 25, 54, 23, 58, 34, 54, 47, 51, 36);
    s.rect(31, 10, 2, 9, 'honey', 3)
      .form(blob(21, 12, 22, 3, 32, 2, 42, 3, 43, 12), 'leaf', 3)
      .rect(24, 11, 16, 1, 'honey', 6);
  });

export const radiator = (): Img =>
  piece(64, 50, (s) => {
    for (let x = 8; x < 58; x += 6) s.form(limb(2.4, x, 22, x, 45), 'stone', 4, { edge: 1, band: 1 });
    board(s, [2, 10, 60, 10], 'wood', 4);
    board(s, [2, 20, 60, 2], 'wood', 2, 2);
    for (const y of [13, 10]) s.form(box(8 + (y & 1), y, 16, 6), 'white', 5, { edge: 2, band: 1 });
    s.rect(15, 10, 2, 9, 'barn', 4);
  });

export const bench = (): Img =>
  piece(96, 52, (s) => {
    legs(s, [4, 89], 6, 45, 2);
    for (const y of [5, 13]) board(s, [3, y, 90, 6], 'wood', 3);
    board(s, [2, 24, 92, 14], 'wood', 4);
    board(s, [2, 38, 92, 3], 'wood', 2);
    parcel(s, 62, 35, 20, 16);
    note(s, [16, 26, 16, 10], 'white', 4);
  });
