import { Img } from '../paint/img.ts';
import { box, limb, oval, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { board, legs } from '../rooms/joinery.ts';

/** Floor that is held for furniture to come. */
export const kept = (): Img => new Img(1, 1);

/** A table whose top is 16 deep, standing on the bottom of its picture. */
export function table(s: Img, ramp = 'wood', step = 4): void {
  const top = s.h - 38;
  legs(s, [5, s.w - 8], top + 18, 19);
  board(s, [2, top, s.w - 4, 17], ramp, step);
  board(s, [2, top + 17, s.w - 4, 4], ramp, step - 2, 2);
}

/** An open steel drum. */
export function drum(s: Img, middle: number, top: number, radius: number, h: number, ramp: string, step: number): void {
  const dip = radius * 0.36;
  turned(s, union(box(middle - radius, top, radius * 2, h), oval(middle, top + h, radius, dip)), ramp, step);
  for (const y of [top + 8, top + h - 4]) hoop(s, middle - radius, y, radius * 2, ramp, step - 2);
  s.form(oval(middle, top, radius + 0.5, dip + 1), 'stone', 5, { band: 1 }).fill(
    oval(middle, top, radius - 2, dip - 1),
    'honey',
    (_, y) => (y < top - 1 ? 2 : 4),
  );
}

export function bottle(s: Img, x: number, floor: number, ramp: string, step: number): void {
  s.form(union(limb(2.6, x, floor - 9, x, floor - 3), box(x - 1, floor - 17, 2, 7)), ramp, step, { band: 1, edge: 0 })
    .rect(x - 1, floor - 19, 2, 2, 'wood', 4)
    .rect(x - 2, floor - 7, 4, 3, 'wax', 6);
}

export function candle(s: Img, x: number, floor: number, h: number, w = 3): void {
  s.form(box(x, floor - h, w, h), 'honey', 5, { band: 1, edge: 2 }).rect(x + (w >> 1), floor - h - 2, 1, 2, 'wood', 0);
}
