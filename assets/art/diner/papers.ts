import type { Img } from '../paint/img.ts';
import { box, limb } from '../paint/shapes.ts';
import { note, print } from '../rooms/hangings.ts';
import { board, legs, piece } from '../rooms/joinery.ts';

/** The county weekly in its coin box, and the high chair. */
export const papers = (): Img =>
  piece(64, 52, (s) => {
    for (const x of [6, 25]) s.form(box(x, 42, 3, 9), 'stone', 3, { band: 1 });
    s.form(box(4, 15, 26, 29), 'water', 3).form(box(4, 7, 26, 8), 'water', 4, { band: 1 });
    s.form(box(21, 3, 7, 9), 'stone', 5, { edge: 1, band: 1 }).rect(24, 5, 1, 3, 'stone', 0);
    note(s.rect(7, 18, 20, 16, 'water', 1), [8, 19, 18, 14]);
    s.rect(10, 21, 14, 2, 'stone', 1).rect(10, 25, 6, 6, 'stone', 4);
    print(s, 'NEWS', 17, 36, 'white', 5);
    legs(s, [38, 55], 30, 21, 4);
    board(s, [39, 42, 18, 2], 'wood', 3);
    s.form(limb(4, 43, 12, 53, 12), 'wood', 4).form(box(41, 13, 14, 15), 'barn', 4, { edge: 1 });
    board(s, [38, 29, 20, 3], 'wood', 3);
    s.form(limb(2.6, 38, 23, 58, 23), 'white', 5, { edge: 2, band: 1, drop: 2 });
  });
