import type { Img } from '../paint/img.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';
import { piece } from '../rooms/joinery.ts';

/** It hangs in folds from a staff. */
export const flag = (): Img =>
  piece(32, 92, (s) => {
    s.form(union(box(9, 6, 2, 80), oval(10, 4, 2.6), oval(10, 86, 8, 3.6)), 'honey', 4, { band: 1 });
    s.each(poly(11, 8, 15, 12, 25, 36, 27, 62, 20, 66, 16, 59, 11, 56), (x, y) => {
      const fan = (x - 10) / (y - 2);
      const fold = Number(Math.floor(fan * 9) % 2 === 1 && y > 24);
      if (y + x * 0.6 < 42) s.px(x, y, 'water', x % 3 === 0 && (y + x) % 4 === 0 ? 5 : 2);
      else if (Math.floor((x - y * 0.3 + 40) / 2) & 1) s.px(x, y, 'barn', 4 - fold);
      else s.px(x, y, 'white', 5 - fold);
    });
  });
