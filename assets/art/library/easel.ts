import type { Img } from '../paint/img.ts';
import { box, limb, oval } from '../paint/shapes.ts';
import { pile } from '../rooms/clutter.ts';
import { print } from '../rooms/hangings.ts';
import { piece } from '../rooms/joinery.ts';

/** The notice for the children's hour, with their cushions and picture books. */
export const easel = (): Img =>
  piece(64, 56, (s) => {
    for (const side of [-1, 1]) s.form(limb(1.4, 18 + side * 7, 3, 18 + side * 13, 53), 'wood', 3, { band: 1 });
    s.form(box(3, 8, 30, 31), 'wood', 4, { edge: 1, band: 1, drop: 3 }).rect(5, 10, 26, 27, 'teal', 1);
    print(s, 'STORY', 18, 13, 'wax', 6);
    print(s, 'HOUR', 18, 21, 'wax', 6);
    s.form(oval(18, 32, 5, 3), 'honey', 5, { band: 0, texture: (x) => -4 * Number(x % 3 === 0) });
    ['water', 'barn', 'honey'].forEach((cloth, i) =>
      s.form(limb(3.6, 41 + (i & 1), 50 - i * 6, 56 + (i & 1), 50 - i * 6), cloth, 4, { edge: 1, drop: 2 }),
    );
    pile(s, 42, 36, 3);
  });
