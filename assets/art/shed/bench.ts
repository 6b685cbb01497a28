import { COATS, hiveBox } from '../hives/woodenware.ts';
import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { curve, hoop, turned } from '../paint/turned.ts';
import { carton, mug, steam, tin } from '../rooms/clutter.ts';
import { print } from '../rooms/hangings.ts';
import { board, drawer, legs, piece } from '../rooms/joinery.ts';
import { combFrame } from '../rooms/stores.ts';

export const workbench = (): Img =>
  piece(96, 68, (s) => {
    s.rect(6, 42, 84, 18, 'wood', 0);
    board(s, [5, 58, 86, 4], 'wood', 3);
    for (const [x, y, w] of [
      [12, 55, 38],
      [15, 52, 30],
    ] as const)
      board(s, [x, y, w, 3], 'wood', 5);
    tin(s, 58, 58, 9, 9, 'teal');
    tin(s, 70, 58, 11, 10, 'barn');
    for (const x of [3, 87]) board(s, [x, 40, 6, 27], 'wood', 3);
    board(s, [1, 18, 94, 20], 'wood', 4);
    board(s, [1, 38, 94, 5], 'wood', 3, 2);
    drawer(s, [34, 44, 28, 5], 'wood', 3);
    // Three sides of a new deep are nailed, and the fourth lies ready.
    s.form(box(30, 7, 32, 15), 'wood', 5, { edge: 1, band: 0, drop: 3 })
      .rect(33, 10, 26, 12, 'wood', 4)
      .shade(box(33, 22, 26, 5));
    for (const x of [30, 59])
      s.form(box(x, 7, 3, 25), 'wood', 6, {
        edge: 1,
        band: 0,
        rim: 0,
        drop: 2,
        texture: (_, y) => (y > 17 ? -1 - 2 * Number(y % 4 < 2) : 0),
      });
    s.form(poly(68, 24, 91, 22, 92, 33, 69, 35), 'wood', 6, { edge: 2, band: 1 }).rect(76, 27, 9, 2, 'wood', 3);
    s.form(limb(1, 38, 34, 52, 31), 'barn', 4, { band: 0, drop: 1 }).form(box(51, 28, 4, 7), 'stone', 3, { band: 1 });
    tin(s, 18, 26, 8, 9, 'water');
    s.grid(19, 13, 'a..a.a a..a.a .a.a.a', key({ stone: '.....a' }));
    mug(s, 76, 21, 'barn');
    s.form(box(5, 30, 14, 15), 'water', 2, { edge: 0, band: 1 })
      .rect(5, 34, 14, 2, 'stone', 0)
      .line('stone', 5, 6, 47, 18, 41)
      .fill(oval(12, 43, 2), 'stone', 4);
  });

/** A low table under the window, for wiring frames. */
export const foundation = (): Img =>
  piece(64, 50, (s) => {
    legs(s, [5, 56], 26, 23);
    carton(s, 12, 47, 22, 13, 'soil', 4);
    carton(s, 37, 47, 14, 10, 'teal', 3);
    board(s, [2, 8, 60, 17], 'wood', 3);
    board(s, [2, 25, 60, 3], 'wood', 2);
    s.form(box(6, 13, 24, 10), 'wax', 6, { edge: 3, band: 1 });
    combFrame(s, 7, 5, 'honey', 6);
  });

export const chest = (): Img =>
  piece(64, 52, (s) => {
    for (const y of [24, 32, 40]) board(s, [3, y, 58, 9], 'barn', 3);
    s.form(union(box(2, 10, 60, 14), limb(4, 6, 8, 58, 8)), 'barn', 4, {
      band: 3,
      drop: 2,
      texture: (_, y) => -Number(y % 6 === 3),
    });
    for (const x of [8, 51])
      s.form(box(x, 4, 5, 45), 'stone', 2, {
        band: 1,
        texture: (i, j) => (i === x + 2 && j % 6 === 2 ? 3 : Number(j < 20)),
      });
    s.rect(2, 23, 60, 1, 'barn', 0)
      .form(box(28, 20, 8, 10), 'honey', 4, { edge: 1, band: 1, drop: 2 })
      .rect(31, 24, 2, 3, 'honey', 0);
    print(s, 'BEE GEAR', 32, 35, 'wax', 5);
    for (const x of [3, 54]) s.form(box(x, 46, 7, 5), 'honey', 3, { band: 1 });
  });

/** A double boiler on a gas ring, dripping into a loaf pan. */
export function melter(frame: number): Img {
  const still = piece(32, 72, (s) => {
    for (const x of [4, 26]) s.rect(x, 48, 2, 23, 'stone', 2);
    s.form(box(3, 48, 26, 3), 'stone', 2, { band: 1 });
    turned(s, union(box(3, 22, 26, 21), oval(16, 43, 13, 3)), 'stone', 4);
    hoop(s, 3, 29, 26, 'stone', 2);
    s.form(oval(16, 22, 13.5, 5.5), 'stone', 5, { band: 1 })
      .fill(oval(16, 22, 11, 4), 'honey', (_, y) => 4 + Number(y > 20))
      .fill(oval(11 + frame * 3, 23, 1.6, 1), 'honey', 6);
    curve(s, 'honey', 5, 7, 25, 7, 33, 8, 27, 9, 30);
    s.form(box(14, 39, 5, 5), 'honey', 3, { edge: 1, band: 1 })
      .form(poly(8, 62, 24, 62, 22, 69, 10, 69), 'stone', 3)
      .rect(9, 60, 14, 3, 'honey', 5);
  });
  still
    .grid(7 + (frame & 1), 46, '.a..a......a..a. bbb.bb....bb.bbb', key({ water: '...ba' }))
    .rect(16, 45 + frame * 4, 1, 2, 'honey', 5);
  return steam(still, 13, 14, frame);
}

export const sawhorses = (): Img =>
  piece(96, 58, (s) => {
    for (const x of [14, 80]) {
      for (const side of [-7, 7]) s.form(limb(1.8, x, 36, x + side, 54), 'wood', 3, { band: 1 });
      board(s, [x - 5, 46, 10, 2], 'wood', 2);
    }
    for (const y of [21, 28]) board(s, [2 + (y & 1) * 2, y, 90, 7], 'wood', 4);
    board(s, [2, 35, 90, 2], 'wood', 2);
    for (const x of [6, 42]) {
      const coat = x < 20 ? COATS.teal : COATS.pine;
      s.form(box(x + 1, 5, 32, 12), ...coat, { band: 0, edge: 0 })
        .rect(x + 4, 7, 26, 8, 'wood', (_, y) => (y < 12 ? 3 : 2))
        .stamp(hiveBox(16, coat), x, 17);
    }
    // The second box has had half its coat.
    s.each(poly(43, 17, 58, 17, 54, 24, 56, 32, 43, 32), (x, y) => s.px(x, y, 'teal', s.stepAt(x, y) - 2));
    tin(s, 80, 31, 10, 10, 'teal');
    s.fill(oval(85, 21, 4, 1.4), 'teal', 3).form(limb(1, 86, 20, 90, 11), 'barn', 4, { band: 0 });
  });
