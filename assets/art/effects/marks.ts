import { Img, key } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';

/** A foot shadow, pushed to the right as the light is from the left. */
const shadow = (across: number, down: number): Img =>
  new Img(across * 2, down * 2).fill(oval(across, down, across, down), 'leaf', 0).anchor(across - (across >> 2), down);

const TAG = `
  .eeeeeeeeeee. epppppppppppe epppppdpppppe eppppdcdppppe eppppdcdppppe epppdcccdpppe eppdcccccdppe
  eppd11111dppe eppd22222dppe epppd222dpppe eppppdddppppe eqqqqqqqqqqqe .eeeeeeeeeee. .....ewe.....
  .....ewe..... .....eee.....`;

/** A tag with a drop of honey on it, nearly or wholly drained. */
const reserveTag = (ramp: string, filled: boolean): Img =>
  new Img(13, 16)
    .grid(0, 0, TAG, {
      e: [ramp, 0],
      p: [ramp, filled ? 4 : 3],
      q: [ramp, 2],
      d: [ramp, 1],
      c: ['wax', 7],
      w: ['wood', 4],
      1: ['wax', 7],
      2: filled ? ['honey', 4] : ['wax', 7],
    })
    .anchor(6, 16);

export const paintMarks = (): Record<string, Img> => ({
  'shadow-person': shadow(12, 4),
  'shadow-bird': shadow(7, 2),
  'reserve-low': reserveTag('autumn', true),
  'reserve-critical': reserveTag('barn', false),
  pointer: new Img(11, 8)
    .grid(1, 1, 'cccccccbb .cbbbbba. ..cbbba.. ...cba... ....a....', key({ honey: '...abc' }))
    .outline(0)
    .anchor(5, 7),
  goal: new Img(16, 9)
    .grid(
      0,
      0,
      '....cc....cc.... ..cc........cc.. .cb..........bc. ................ ................ .cc..........cc. .bbcc......ccbb. ...bbcc..ccbb... .....bb..bb.....',
      key({ honey: '..b...c' }),
    )
    .anchor(8, 4),
});
