import { canvas } from '../land/canvas.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { DEEP_PX } from './woodenware.ts';

/** Tar paper over one deep, with its lath and twine. */
export const wrap = (): Img =>
  canvas(36, DEEP_PX, 0)
    .rect(0, 0, 36, DEEP_PX, 'stone', (x, y) =>
      x === 0 || x === 35 ? 0 : x > 29 ? 1 : 2 + Number(x === 1 || noise(x / 2.5, y / 14) > 0.76),
    )
    .rect(6, 0, 2, DEEP_PX, 'wood', (x) => 10 - x)
    .rect(1, 8, 34, 1, 'wax', (x) => 4 + (x & 1));

/** It stands where the bottom board does. */
export const reducer = (): Img =>
  canvas(40, 9, 5)
    .rect(8, 0, 24, 3, 'wood', (_, y) => (y ? 5 : 3))
    .rect(15, 1, 5, 2, 'shadow', 0);

export function feeder(full: boolean): Img {
  const s = canvas(12, 18, 1).form(box(1, 14, 10, 3), 'wood', 3, { band: 1 });
  s.grid(
    2,
    1,
    '.wwwwww. wWwwwwwv wWwwwwwv wWwwwwwv wWwwwwwv wWwwwwwv wWwwwwwv wwwwwwwv wwwwwwwv wwwwwwvv .vvvvvv. .sSssss. .sSssss.',
    key({ water: '....vw', white: '.....W', stone: '...s.S' }),
  );
  return (full ? s.rect(2, 4, 8, 7, 'honey', (x) => (x === 3 ? 6 : x > 7 ? 4 : 5)) : s).outline(0);
}
