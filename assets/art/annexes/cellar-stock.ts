import { crate } from '../land/goods.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, union, where } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { board, legs, piece } from '../rooms/joinery.ts';
import { shelving } from '../rooms/stores.ts';

function demijohn(s: Img, x: number, floor: number, radius: number, glass: string): void {
  const middle = floor - radius;
  const belly = oval(x, middle, radius);
  s.form(union(belly, box(x - 2, middle - radius - 7, 5, 9)), glass, 3, { edge: 0, band: 1, drop: 2 });
  s.ball(x, middle, radius, radius, glass, 1, 4).rect(x - radius * 0.5, middle - radius * 0.65, 3, 2, 'white', 5);
  const wicker = union(
    where(belly, (_, y) => y > middle - 2),
    box(x - radius + 3, floor - 6, radius * 2 - 6, 6),
  );
  s.form(wicker, 'wood', 4, { edge: 1, band: 3, texture: (i, j) => -Number(((i >> 1) + (j >> 1)) & 1) });
  s.form(box(x - 1, middle - radius - 10, 3, 3), 'wood', 5, { band: 1 });
}

export const demijohns = (): Img =>
  piece(64, 50, (s) => {
    demijohn(s, 34, 39, 13, 'honey');
    demijohn(s, 15, 48, 12, 'leaf');
    demijohn(s, 51, 49, 10, 'teal');
  });

export const fruitPress = (): Img =>
  piece(40, 66, (s) => {
    legs(s, [5, 32], 52, 13, 2);
    s.form(oval(20, 51, 18, 7), 'barn', 3, { edge: 0 }).fill(oval(20, 50, 15, 5), 'bloom', 1);
    const basket = union(box(8, 27, 24, 21), oval(20, 48, 12, 4));
    turned(s, basket, 'wood', 4).each(basket, (x, y) => x % 4 === 3 && s.px(x, y, 'wood', 1));
    for (const y of [31, 42]) hoop(s, 8, y, 24, 'stone', 2);
    s.form(oval(20, 27, 12, 5), 'wood', 5, { band: 1 }).form(box(13, 22, 14, 5), 'wood', 3, { edge: 1, band: 1 });
    s.rect(18, 4, 4, 19, 'stone', (x, y) => 3 + ((y + (x >> 1)) & 1) * 2);
    s.form(limb(1.5, 6, 10, 34, 6), 'wood', 4, { band: 1 }).form(oval(20, 8, 4, 3), 'barn', 4, { edge: 0, band: 1 });
    s.form(box(17, 55, 6, 4), 'barn', 4, { band: 1 }).rect(19, 57, 2, 5, 'bloom', 2);
  });

export const appleRack = (): Img =>
  piece(32, 78, (s) => {
    const trays = [22, 35, 48, 61, 73];
    shelving(s, [2, 4, 28, 73], trays, 2);
    trays.forEach((floor, tray) => {
      for (const x of [8, 13, 18, 23])
        if (hash(x, tray) > 0.12) s.ball(x + 0.5, floor - 3, 3, 3, ['barn', 'honey', 'leaf'][tray % 3]!, 2, 5);
      board(s, [4, floor - 1, 24, 3], 'wood', 4);
    });
  });

export const fruitCrates = (): Img =>
  piece(32, 38, (s) => s.stamp(crate(['barn', 4]), 4, 15).stamp(crate(['bloom', 2]), 1, 2));
