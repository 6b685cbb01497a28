import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval, poly, union, type Shape } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';

export const FIRE_FRAMES = 6;

/** Flames that fill the mouth of a stove. */
export function flames(s: Img, mouth: Shape, frame: number): Img {
  const [left, , right, bottom] = mouth.box;
  const turn = (frame / FIRE_FRAMES) * 2 * Math.PI;
  return s.fill(mouth, 'autumn', (x, y) => {
    const tongue =
      8 + 8 * noise(x / 2.2 + Math.cos(turn), 4 + Math.sin(turn) * 1.4) - Math.abs(x + 0.5 - (left + right) / 2) * 0.55;
    const heat = tongue - (bottom - 2 - y);
    return heat > 6 ? 6 : heat > 3.5 ? 5 : heat > 1 ? 4 : heat > 0 ? 3 : heat > -3 ? 1 : 0;
  });
}

/** An enamel shade on a cord, anchored where the cord meets the ceiling. */
export function pendant(cord: number, ramp: string, step: number): Img {
  const s = new Img(24, cord + 16).anchor(12, 0).form(oval(12, cord + 9, 3.4), 'honey', 5, { band: 0 });
  turned(s, union(box(10, cord, 4, 3), poly(8, cord + 2, 16, cord + 2, 23, cord + 9, 1, cord + 9)), ramp, step);
  return s.outline(0).rect(11, 0, 1, cord, 'shadow', 1);
}

/** A milk-glass globe on a brass stem, anchored like a pendant. */
export function globe(): Img {
  const s = new Img(18, 24).anchor(9, 0).rect(8, 0, 2, 8, 'honey', 2).rect(6, 7, 6, 3, 'honey', 2);
  return s.form(union(oval(9, 14, 7.5, 4.5), oval(9, 17, 4.5, 4)), 'honey', 6, { rim: 0 }).outline(1, 1);
}
