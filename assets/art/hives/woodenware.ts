import type { Paint } from '#shared/domain/woodenware.ts';
import { canvas } from '../land/canvas.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';

export const COATS: Readonly<Record<Paint, readonly [ramp: string, step: number]>> = {
  white: ['white', 4],
  teal: ['teal', 3],
  yellow: ['honey', 4],
  blue: ['water', 4],
  pine: ['wood', 5],
};

export const DEEP_PX = 16;
export const SUPER_PX = 10;

/** A box from the front: finger joints at the corners, a handhold, and a dark seam beneath. */
export function hiveBox(height: number, [ramp, step]: readonly [string, number]): Img {
  const s = canvas(34, height, 0).rect(0, 0, 34, height, ramp, (x, y) => {
    if (x === 0 || x === 33) return -step;
    if (y === height - 1) return -3;
    if (x > 28) return -1 - +(y % 4 === 3);
    if (y === 0 || x === 1) return 1;
    return -Number((x < 5 && y % 4 === 1) || noise(x / 7, y * 1.3, height + step) > 0.86);
  });
  return s.shade(box(0, 0, 34, height), step).grid(12, height > 12 ? 4 : 3, 'aaaaaaaaaa abbbbbbbba .cccccccc.', {
    a: [ramp, step - 3],
    b: [ramp, step - 1],
    c: [ramp, step + 1],
  });
}

export function hiveStand(): Img {
  const s = canvas(44, 13, 1);
  for (const x of [5, 34]) s.form(box(x, 5, 5, 7), 'wood', 2);
  return s.form(box(2, 2, 40, 4), 'wood', 3, { band: 1 }).outline(0);
}

/** Seen from above with nothing on it: two rails across their bearers. */
export function emptyStand(): Img {
  const s = canvas(44, 26, 1);
  for (const x of [5, 34]) s.form(box(x, 3, 5, 22), 'wood', 2);
  for (const y of [3, 13])
    s.form(box(2, y, 40, 6), 'wood', 4, { drop: 2, texture: (i, j) => -Number(j > y + 2 || noise(i / 7, j) > 0.8) });
  return s
    .grid(7, 4, 'a', key({ stone: '..a' }))
    .grid(36, 14, 'a', key({ stone: '..a' }))
    .outline(0);
}

/** The entrance, and the landing board that juts out over the stand. */
export function bottomBoard(): Img {
  const s = canvas(40, 9, 5)
    .rect(3, 0, 34, 4, 'wood', (x) => (x === 3 || x === 36 ? 0 : 4))
    .rect(8, 0, 24, 3, 'shadow', 0);
  return s.fill(poly(5, 3, 35, 3, 37, 7, 3, 7), 'wood', (_, y) => (y === 6 ? 4 : 5)).rect(3, 7, 34, 1, 'wood', 1);
}

export const excluder = (): Img =>
  canvas(36, 2, 0).rect(0, 0, 36, 2, 'stone', (x, y) => (x === 0 || x === 35 ? 1 : y === 0 ? 5 - (x & 1) : 2));

/** A telescoping cover, its metal top held down by a brick. */
export function lid(snowy: boolean): Img {
  const s = canvas(38, 21, 2).form(box(1, 15, 36, 4), 'white', 4, { band: 1 });
  if (snowy) s.form(poly(1, 15, 1, 5, 5, 2, 33, 2, 37, 5, 37, 15, 28, 17, 17, 15, 8, 17), 'snow', 4);
  else
    s.rect(1, 3, 36, 13, 'stone', (x, y) =>
      y === 15 ? 3 : y === 14 || x === 1 || y === 3 || (x + y + 12) % 34 < 4 ? 5 : 4,
    );
  s.shade(oval(21, 11, 7, 3)).form(box(13, 4, 11, 7), 'barn', 4, {
    edge: 1,
    rim: 0,
    band: 1,
    texture: (_, y) => (y < 8 ? 1 : -1),
  });
  return (snowy ? s.form(oval(18.5, 5, 7, 3), 'snow', 4, { band: 1 }) : s).outline(0);
}
