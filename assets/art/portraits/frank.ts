import type { Expression } from '#shared/domain/people.ts';
import { curve } from '../paint/turned.ts';
import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { faceKey, lock, skull } from './features.ts';

const PAINTS = faceKey('skinTan', 'brown', 'wood');
const HEAD = blob(18, 10, 16, 24, 14, 36, 19, 47, 32, 50, 45, 47, 50, 36, 48, 24, 46, 10, 32, 7);
const BEARD = blob(
  15,
  25,
  13,
  38,
  17,
  48,
  25,
  53,
  32,
  55,
  39,
  53,
  47,
  48,
  51,
  38,
  49,
  25,
  46,
  26,
  45,
  37,
  39,
  36,
  32,
  34,
  25,
  36,
  19,
  37,
  18,
  26,
);

/** One eye and its brow are drawn, and mirrored for the other. */
const FACES: Record<Expression, { brow: string; cocked: number; eye: string; mouth: string }> = {
  plain: {
    brow: '......... ..22222.. .21111112 11.....11',
    cocked: 1,
    eye: '..dddd... .kkkkkk.. kvkLkkw.. .wkkkkw.. .dwijwd.. ..dddd...',
    mouth:
      '..............1. .1...........10. ..0000000000001. ...0LLLLLLLw0... ....00000000.... .....cddddc..... ......cccc......',
  },
  glad: {
    brow: '..22222.. .21111112 11.....11',
    cocked: 0,
    eye: '......... ...kkk... .kkk.kkk. kk.....k. ..dddd... .........',
    mouth:
      '00............00 .00000000000000. .0LLLLLLLLLLww0. .0qqwwwwwwvvqq0. ..0qqqqqqqqqq0.. ..0qqrRRRrrqq0.. ...0rRRRRRrr0... ....00000000.... .....cddddc.....',
  },
  worried: {
    brow: '.......22 .....2211 ..222111. .1111.... 11.......',
    cocked: 0,
    eye: '....kkk.. ..kkkkkk. .kwkLkwv. .vwkkkwv. .dwijiw.. ..cccc...',
    mouth:
      '................ ................ ......0000...... ....00Lwww00.... ...0qqqqqqqq0... ...00cddddc00... ......cccc......',
  },
};

function clothes(s: Img): void {
  s.form(blob(0, 76, 2, 54, 10, 49, 24, 45, 40, 45, 54, 49, 62, 54, 64, 76), 'wax', 6, {
    band: 5,
    texture: (x) => -Number(x % 4 === 0),
  })
    .form(union(limb(2, 17, 49, 15, 64), limb(2, 47, 49, 49, 64), box(15, 61, 34, 5)), 'bloom', 2, { edge: 0, band: 1 })
    .form(blob(18, 44, 32, 48, 46, 44, 46, 54, 32, 61, 18, 54), 'barn', 4, { edge: 1 })
    .form(poly(38, 57, 45, 58, 44, 63, 38, 61), 'barn', 4, { edge: 1, band: 1 })
    .form(oval(37, 58, 2.6, 2.2), 'barn', 4, { edge: 1, band: 1 })
    .grid(
      21,
      53,
      'a.....................a ....................... ...a................... .......a............... ...........a...........',
      key({ wax: '......a' }),
    );
}

function beard(s: Img): void {
  s.form(BEARD, 'brown', 3, { band: 3, rim: 0, edge: 1 });
  for (const [x, y] of [
    [16, 37],
    [19, 42],
    [22, 46],
    [27, 49],
    [33, 50],
    [38, 48],
    [42, 43],
    [45, 38],
  ] as const) {
    s.grid(x, y, 'l.d l.d .d.', { l: 1, d: -1 }, x > 32);
  }
  s.grid(
    20,
    34,
    '......3444....3332...... ...3444433322333333222.. .3443333222112223332221. 3322221..........1122211',
    PAINTS,
  );
}

function cap(s: Img): void {
  const herringbone = (x: number, y: number): number => Number((x + (x & 4 ? y : -y) + 64) % 4 === 0 && y < 11);
  s.form(blob(9, 17, 13, 6, 28, 1.4, 46, 2, 55, 9, 52, 17, 32, 14), 'stone', 3, { band: 4, texture: herringbone })
    .form(blob(12, 21, 17, 12, 33, 9, 47, 11, 52, 18, 42, 15, 30, 15, 20, 17), 'stone', 3, { edge: 1, band: 1 })
    .grid(30, 7, 'aab', key({ stone: '..b..a' }));
  curve(s, 'stone', 4, 18, 14, 31, 10, 42, 12);
}

/** Frank faces his customer squarely, and fills the frame. */
export function frank(s: Img, expression: Expression): void {
  const face = FACES[expression];
  clothes(s);
  for (const x of [14, 50])
    s.form(oval(x, 28, 3, 4.5), 'skinTan', x < 32 ? 4 : 3, { edge: 1, band: 1, rim: 0 }).rect(
      x - 1,
      26,
      2,
      4,
      'skinTan',
      2,
    );
  skull(s, HEAD, 'skinTan', 5).shade(where(box(14, 10, 36, 12), (x, y) => HEAD(x, y) && y < 17 + ((x - 35) / 9) ** 2));
  beard(s);
  lock(s, 'brown', 3, 2, [18, 15, 15, 20, 17, 29]);
  lock(s, 'brown', 2, 2, [46, 13, 50, 19, 47, 29]);
  const cheeks = expression === 'glad' ? 29 : 30;
  for (const [x, flip] of [
    [20, false],
    [35, true],
  ] as const) {
    s.grid(x, 23, face.eye, PAINTS, flip).grid(x, 19 - (flip ? face.cocked : 0), face.brow, PAINTS, flip);
    if (expression !== 'worried') s.grid(x, cheeks, '.dffd.... dRRRRd... .dddd....', PAINTS, flip);
    s.grid(flip ? x : x - 1, 32, '3......... 3c........ 33c....... 333cc.....', PAINTS, flip);
  }
  s.grid(
    27,
    26,
    '.....d.... ....ed.... ....edd... ...efedc.. ..deffddc. .cdeeeddcc .cbcdddcbb ...bbbbb..',
    PAINTS,
  ).grid(24, 37, face.mouth, PAINTS);
  cap(s);
}
