import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { print } from '../rooms/hangings.ts';
import { piece } from '../rooms/joinery.ts';
import { flames, pendant } from '../rooms/lamps.ts';

/** Without a frame it is cold, and has a plant on it. */
export const potbelly = (frame: number | null): Img =>
  piece(40, 116, (s) => {
    turned(s, box(16, 1, 8, 62), 'stone', 1);
    for (const y of [14, 40]) turned(s, box(15, y, 10, 2), 'stone', 3);
    for (const side of [-1, 1]) s.form(limb(1.8, 20 + side * 9, 104, 20 + side * 14, 113), 'stone', 2, { band: 1 });
    turned(s, union(box(11, 64, 18, 40), box(8, 100, 24, 7)), 'stone', 1).ball(20, 85, 17, 16, 'stone', 0, 3);
    s.form(oval(20, 64, 14, 4.4), 'stone', 2, { edge: 0, band: 1 });
    for (const y of [72, 99]) hoop(s, 8, y, 24, 'stone', 5);
    const mouth = union(box(13, 84, 14, 10), oval(20, 84, 7, 5));
    s.form(mouth, 'stone', 0, { edge: 4, band: 0 });
    if (frame === null)
      s.form(oval(20, 57, 9, 5), 'leaf', 4, { edge: 1 }).form(poly(15, 60, 25, 60, 24, 66, 16, 66), 'skinFair', 2);
    else
      flames(s, mouth, frame).form(union(poly(9, 54, 15, 54, 17, 65, 7, 65), limb(0.8, 8, 59, 4, 55)), 'water', 3, {
        edge: 0,
      });
    for (const x of [16, 20, 24]) s.rect(x, 80, 1, 14, 'stone', 1);
  });

const CHICK = key({ honey: 'k.oayYL', autumn: '....b' });
const STANDING = '...ooo.. ..oLYYo. ..oYYkYb .ooYYYo. oLYYYYo. oYyyYyo. .oyyyo.. ..b.b...';
const PECKING = '........ ........ .oooo... oLYYYoo. oYYYYLYo oYyyYYko .oyyyoob ..b.b...';
const CHICKS = [
  [20, 49],
  [33, 45],
  [44, 48],
  [55, 44],
  [66, 50],
  [30, 54],
  [52, 55],
] as const;

export const CHICK_FRAMES = 8;

export function heatLamp(): Img {
  const s = new Img(96, 88).anchor(48, 88);
  return s.stamp(pendant(6, 'stone', 4), 36, 8);
}

/** A stock tank of shavings, under a heat lamp on a bracket. */
export const chicks = (frame: number): Img =>
  piece(96, 88, (s) => {
    s.form(limb(1, 88, 56, 88, 8, 48, 8), 'stone', 2, { band: 1 });
    turned(s, union(limb(15, 17, 71, 79, 71), box(2, 53, 92, 18)), 'stone', 4);
    for (const y of [74, 80]) hoop(s, y - 70, y - 1, 236 - 2 * y, 'stone', 2);
    s.form(limb(15, 17, 53, 79, 53), 'stone', 5, { band: 1 }).fill(limb(12.6, 17, 53, 79, 53), 'stone', 2);
    s.fill(limb(10.4, 17, 55, 79, 55), 'wax', (x, y) => 1 + Number(hash(x >> 1, y) < 0.85)).shade(
      oval(48, 55, 24, 9),
      1,
      'wax',
    );
    s.form(oval(81, 57, 6, 3), 'barn', 4, { band: 1 }).form(box(78, 46, 6, 10), 'white', 4, { band: 1, edge: 2 });
    CHICKS.forEach(([x, y], i) => {
      const beat = (frame + i * 3) % CHICK_FRAMES;
      s.grid(
        x + Number(beat > 3),
        y - Number(beat === 4),
        beat === 1 || beat === 6 ? PECKING : STANDING,
        CHICK,
        i % 3 === 1,
      );
    });
    s.form(box(32, 71, 32, 10), 'wax', 7, { edge: 2, band: 0 });
    print(s, 'CHICKS', 48, 74, 'barn', 3);
  }).stamp(heatLamp(), 0, 0);

/** An old hound, asleep but for his tail. */
export const dog = (frame: number): Img =>
  piece(50, 32, (s) => {
    const breath = Number(frame % 6 > 2) / 2;
    s.form(limb(1.4, 40, 19, 45, 17, 46, frame === 8 || frame === 10 ? 10 : 21), 'wood', 3, { band: 1 })
      .form(oval(28, 17 - breath, 14, 7.5 + breath), 'wood', 3, { band: 3 })
      .form(oval(29, 13 - breath, 9, 3.6), 'stone', 1, { band: 0 })
      .form(oval(36, 20, 5.4, 4.6), 'wood', 3, { edge: 1 })
      .form(limb(1.6, 29, 25, 36, 25), 'wax', 6, { band: 1, edge: 1 })
      .form(limb(1.6, 12, 25, 21, 24), 'wax', 6, { band: 1, edge: 1 })
      .form(limb(1.2, 18, 12, 19, 21), 'barn', 4, { band: 0 })
      .form(oval(12, 16, 6.4, 6), 'wood', 4, { edge: 1 })
      .form(limb(2.6, 5, 20, 9, 20), 'wax', 6, { band: 1 })
      .form(limb(2.4, 15, 13, 16, 21), 'wood', 2, { edge: 0, band: 1 })
      .grid(2, 15, '.....k..k ......kk. ......... kk....... kk.......', key({ stone: 'k' }));
  });
