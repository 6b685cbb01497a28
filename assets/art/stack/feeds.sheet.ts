import { banded, drum } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { oval, union } from '../paint/shapes.ts';
import { patty, sugarHeap } from './dress.ts';

const SIZE = { w: 72, h: 52 };

const placed = (img: Img): Img => new Img(SIZE.w, SIZE.h).stamp(img, (SIZE.w - img.w) >> 1, SIZE.h - img.h - 4);

/** A jar of syrup, and beside it a lump for each measure of sugar to its one of water. */
function syrup(measures: number): Img {
  const img = new Img(SIZE.w, SIZE.h);
  img.fill(union(drum(26, 12, 45, 16, 4), oval(26, 13, 16, 5)), 'snow', (x) => 3 + banded((x - 26) / 16) / 2);
  const [ramp, step] = measures > 1 ? (['honey', 4] as const) : (['wax', 6] as const);
  img
    .fill(drum(26, 19, 44, 14, 4), ramp, (x) => step + banded((x - 26) / 14) / 2)
    .fill(oval(26, 19, 14, 4), ramp, step + 1);
  img.fill(drum(26, 5, 10, 12, 3), 'stone', (x) => 4 + banded((x - 26) / 12)).fill(oval(26, 5, 12, 3), 'stone', 5);
  for (let lump = 0; lump < measures; lump++)
    img.grid(
      47,
      41 - lump * 8,
      '..wwwwwwww .wwwwwwwwu vvvvvvvvuu vwvvvvvvuu vvvvvwvvuu vvvvvvvvuu vvwvvvvvu. uuuuuuuu..',
      key({ white: '..u.vw' }),
    );
  img.grid(
    60,
    38,
    '...a... ...a... ..aaa.. ..aaa.. .abaaa. abaaaac abaaaac aaaaaac .aaacc. ..ccc..',
    key({ water: '...cab' }),
  );
  return img.outline();
}

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    thinSyrup: syrup(1),
    thickSyrup: syrup(2),
    sugar: placed(sugarHeap()),
    pollenPatty: placed(patty()),
  }),
};
