import { Img } from '../paint/img.ts';
import { box, oval } from '../paint/shapes.ts';
import { type Stroke, write } from './pen.ts';

const SLANT = 0.27;
const SMALL = 2.7;
const CAPITAL = 3.9;
const THINNEST = 0.85;

/** A ball of ink at the end of a hairline. */
const ball = (x: number, y: number, weight = 1.9): Stroke => [
  weight,
  `${x},${y - 0.3} ${x},${y - 0.1} ${x},${y + 0.1} ${x},${y + 0.3}`,
];

const SHOULDER: Stroke = [SMALL, '-9,-15 -7,-21 -5,-26 -3,-26 1,-26 0,-18 0,-3'];
const BOWL: Stroke = [SMALL, '2,-11 9,-11 17,-15 17,-21 17,-30 0,-28 0,-11 0,3 16,3 25,-10'];

/** Upright, on a baseline at 0, with small letters 26 high. */
const LETTERS = {
  S: [
    [CAPITAL + 0.8, '46,-56 42,-66 12,-65 12,-46 12,-31 45,-29 45,-9 45,8 14,11 4,2'],
    [1.6, '46,-56 50,-46 42,-39 36,-42'],
    [2.2, '20,-17 16,-26 -2,-24 -2,-10 -2,-5 0,-1 4,2'],
    [0, '20,-17 21,-14 20,-11 17,-10'],
    ball(35, -44, 2.3),
    ball(15, -11, 2.3),
  ],
  m: [
    SHOULDER,
    [SMALL, '1,-9 3,-18 7,-26 12,-26 17,-26 16,-18 16,-3'],
    [SMALL, '17,-9 19,-18 23,-26 28,-26 34,-26 32,-16 32,-7 32,3 40,1 46,-10'],
  ],
  o: [
    [SMALL, '12,-26 3,-26 0,-18 0,-11 0,-4 3,0 8,0'],
    [1.3, '12,-26 17,-26 19,-22 19,-16 19,-7 15,0 8,0'],
    [0.6, '12,-26 8,-22 13,-14 20,-15 23,-15 26,-17 28,-20'],
  ],
  k: [
    [SMALL, '-3,-19 6,-28 16,-42 15,-52 14,-61 1,-58 0,-40 0,-28 0,-14 0,-3'],
    [1.8, '1,-11 5,-22 10,-27 15,-26 23,-24 18,-13 6,-13'],
    [SMALL, '7,-13 15,-13 11,0 20,0 24,0 28,-4 32,-9'],
  ],
  e: [BOWL],
  tail: [
    [1.9, '0,-10 5,-18 12,-33 25,-35 40,-37 44,-19 34,-13 26,-8 18,-14 21,-21'],
    ball(23, -23),
    [1.2, '10,-26 12,-40 2,-52 -8,-50 -15,-48 -14,-39 -9,-38'],
    ball(-7, -39, 1.3),
  ],
  and: [
    [SMALL, '26,-41 25,-50 10,-49 10,-37 10,-26 25,-3 35,0 39,1 43,-1 45,-5'],
    [SMALL, '26,-41 27,-32 17,-28 9,-23 -4,-15 0,1 14,1 26,1 34,-12 35,-21 35,-26 31,-28 28,-26'],
    ball(29, -24, 1.4),
  ],
  H: [
    [1.6, '-4,-55 -14,-52 -15,-38 -6,-37'],
    [0.8, '-4,-55 4,-57 8,-51 16,-55'],
    ball(-4, -39),
    [
      CAPITAL,
      '17,-54 12,-42 16,-20 11,-8 6,4 -8,4 -8,-6 -8,-18 14,-23 30,-28 46,-33 55,-43 53,-52 51,-61 38,-57 37,-38 36,-28 36,-18 36,-10 36,3 46,2 53,-10',
    ],
  ],
  n: [SHOULDER, [SMALL, '1,-9 3,-18 7,-26 12,-26 18,-26 16,-16 16,-7 16,3 24,1 31,-10']],
  y: [
    [SMALL, '-7,-10 -4,-15 -2,-20 1,-26'],
    [SMALL, '1,-24 0,-18 0,-12 0,-7 0,4 13,2 17,-14'],
    [
      SMALL,
      '18,-24 18,-10 19,2 17,11 14,24 -4,24 -30,19 -60,13 -96,8 -122,11 -140,14 -138,27 -125,26 -118,25 -115,20 -119,18',
    ],
    ball(-121, 18, 1.3),
    [1.6, '-74,23 -44,27 -10,12 18,2 28,-2 40,-8 40,-18 40,-25 32,-26 30,-21'],
    ball(31, -19, 1.3),
    ball(-75, 23, 1.1),
  ],
} satisfies Record<string, Stroke[]>;

type Line = { baseline: number; letters: [keyof typeof LETTERS, number][] };

const LINES: Line[] = [
  {
    baseline: 67,
    letters: [
      ['S', 12],
      ['m', 74],
      ['o', 120],
      ['k', 152],
      ['e', 184],
      ['tail', 209],
    ],
  },
  {
    baseline: 131,
    letters: [
      ['and', 8],
      ['H', 76],
      ['o', 130],
      ['n', 166],
      ['e', 198],
      ['y', 230],
    ],
  },
];

/**
 * "Smoke & Honey", poured in honey: pale along the top of each line and deep amber at its foot. At any
 * `scale` it is penned afresh, and no hairline gets thinner than a pixel.
 */
export function lettering(scale = 1): Img {
  const ink = new Img(Math.ceil(310 * scale), Math.ceil(168 * scale));
  for (const { baseline, letters } of LINES) {
    const dabs = letters.flatMap(([letter, left]) =>
      LETTERS[letter].flatMap((stroke) => write(stroke, left, baseline, SLANT)),
    );
    for (const { x, y, radius } of dabs) {
      ink.fill(oval(x * scale, y * scale, Math.max(THINNEST, radius * scale)), 'honey', (i, j) => {
        const height = baseline - j / scale + ((i + j) & 1) * 2;
        return height > 19 ? 6 : height > 8 || height < -6 ? 5 : 4;
      });
    }
  }
  const img = new Img(ink.w, ink.h).stamp(ink, 0, 0);
  img.each(box(0, 0, ink.w, ink.h), (x, y) => {
    const thick = ink.rampAt(x - 2, y) && ink.rampAt(x, y - 2);
    if (ink.rampAt(x, y) && thick && (!ink.rampAt(x + 1, y) || !ink.rampAt(x, y + 1))) img.shift(x, y, -1);
  });
  return img.outline(0, 0);
}
