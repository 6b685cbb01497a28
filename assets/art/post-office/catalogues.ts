import type { Img } from '../paint/img.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { board, legs, piece } from '../rooms/joinery.ts';

const COVERS = ['barn', 'leaf', 'water', 'honey', 'bloom', 'teal'];

/** A rack of seed catalogues, and the umbrellas that nobody has come back for. */
export const catalogues = (): Img =>
  piece(64, 54, (s) => {
    legs(s, [4, 37], 42, 11);
    board(s, [3, 8, 38, 36], 'wood', 2);
    COVERS.forEach((cover, i) => {
      const [x, y] = [5 + (i % 3) * 12, 4 + Math.floor(i / 3) * 19 + (i & 1)];
      s.form(box(x, y, 10, 15), cover, 3, { edge: 0, band: 1 }).rect(x + 1, y + 2, 8, 2, 'wax', 7);
      s.form(oval(x + 5, y + 8.5, 2.6), i === 3 ? 'barn' : 'honey', 5, { band: 1 });
    });
    for (const y of [18, 38]) board(s, [2, y, 40, 4], 'wood', 4, 2);
    for (const [x, top, cloth] of [
      [50, 13, 'barn'],
      [57, 18, 'water'],
    ] as const) {
      s.form(limb(1, x, top + 10, x, top + 1, x + 2, top - 1, x + 4, top + 2), 'wood', 4, { band: 0 });
      s.form(poly(x - 4, top + 9, x + 4, top + 9, x + 2, 40, x - 1, 40), cloth, 3, { edge: 0, texture: (i) => i & 1 });
    }
    turned(s, box(46, 35, 15, 18), 'honey', 3)
      .rect(46, 35, 15, 2, 'honey', 5)
      .rect(46, 48, 15, 1, 'honey', 1);
  });
