import { Img } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';

const SIZE = 12;
const HALF_WIDTHS = [5, 3.2, 1.4, 3.2];

/** Half a turn of a coin, from face to edge and round again. */
function spinning(): Img {
  const strip = new Img(SIZE * HALF_WIDTHS.length, SIZE);
  HALF_WIDTHS.forEach((half, frame) => {
    const x = SIZE * (frame + 0.5);
    strip.form(oval(x, SIZE / 2, half, 5), 'honey', frame === 3 ? 4 : 5, { band: 1 });
    if (half > 2) strip.rect(x - 1, 4, 1, 4, 'wax', 7).rect(x, 4, 1, 4, 'honey', 3);
  });
  return strip.outline(1);
}

export const sheet: Sheet = { output: 'files', paint: () => ({ spinning: spinning() }) };
