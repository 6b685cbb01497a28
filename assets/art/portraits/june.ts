import type { Expression } from '#shared/domain/people.ts';
import { key, type Img } from '../paint/img.ts';
import { blob, box, oval, poly, where } from '../paint/shapes.ts';
import { curve } from '../paint/turned.ts';
import { faceKey, lock, skull } from './features.ts';

const PAINTS = faceKey('skinTan', 'raven', 'wood');
const HEAD = blob(18, 12, 17, 26, 18, 38, 25, 45, 31, 49, 38, 45, 45, 38, 46, 26, 45, 12, 31, 8);
const HAIR = blob(8, 46, 10, 26, 12, 9, 24, 2, 40, 2, 52, 9, 54, 26, 56, 46, 44, 48, 20, 48);

/** One eye and its brow are drawn, and mirrored for the other. */
const FACES: Record<Expression, { brow: string; eye: string; mouth: string }> = {
  plain: {
    brow: '......... ..11111.. .1.....1.',
    eye: 'k..kkkk.. .kkkkkkk. .kwLkkwk. ..wkkkw.. ..wijiw.. ...ddd...',
    mouth: '.........b .b......b. ..rrrrrr.. ...RRRR... ....dd....',
  },
  glad: {
    brow: '..11111.. .1.....1.',
    eye: '......... ...kkk... k.kkkkk.. .kk...kk. ......... .dRRd....',
    mouth: 'b........b .rrrrrrrr. .qLLLLLwq. ..qqqqqq.. ...RRRR... ....dd....',
  },
  worried: {
    brow: '......11. ...111... .11......',
    eye: '....kkk.. .kkkkkkk. kkwLkkwk. ..wkkLw.. ..wijiw.. ...ccc...',
    mouth: '.......... ...rrrr... ..rqqqqr.. ...RRRR... ....dd....',
  },
};

function clothes(s: Img): void {
  s.form(blob(7, 78, 9, 58, 18, 54, 26, 51, 38, 51, 46, 54, 55, 58, 57, 78), 'water', 4, { band: 3 })
    .form(poly(17, 55, 24, 52, 31, 66, 17, 66), 'water', 2, { edge: 1, band: 1 })
    .form(poly(40, 52, 47, 55, 47, 66, 33, 66), 'water', 2, { edge: 1, band: 2 })
    .fill(poly(26, 42, 37, 42, 37, 53, 32, 57, 26, 53), 'skinTan', (x, y) => (HEAD(x, y - 3) ? 2 : 3))
    .form(poly(25, 50, 31, 56, 27, 59, 22, 54), 'white', 5, { edge: 2, band: 1 })
    .form(poly(38, 50, 42, 54, 37, 59, 33, 56), 'white', 4, { edge: 2, band: 1 })
    .form(poly(31, 57, 27, 64, 37, 64, 33, 57), 'barn', 3, { edge: 1, band: 1 })
    .form(oval(32, 57, 2.4, 2), 'barn', 4, { edge: 1, band: 1 })
    .grid(41, 59, 'YYYy YyYy .yy.', key({ honey: '...y.Y' }));
}

/** June's bangs are cut as level as a ruled form. */
export function june(s: Img, expression: Expression): void {
  const face = FACES[expression];
  s.form(HAIR, 'raven', 2, { band: 3 }).rect(20, 36, 24, 12, 'raven', 1);
  clothes(s);
  skull(s, HEAD, 'skinTan', 4).shade(where(box(16, 12, 32, 8), HEAD));
  s.form(
    where(oval(31.5, 17, 17, 12), (x, y) => y < 19 - Number(x % 7 === 2) * 2),
    'raven',
    2,
    { band: 1, rim: 0 },
  );
  lock(s, 'raven', 2, 2.4, [18, 13, 12, 32, 20, 46]);
  lock(s, 'raven', 2, 2.4, [45, 13, 51, 32, 43, 46]);
  for (let x = 17; x < 42; x += 3) s.rect(x, 7 + Math.round(((x - 31) / 8) ** 2), 2, 3, 'raven', x < 30 ? 4 : 3);
  curve(s, 'raven', 3, 14, 18, 12, 30, 12, 41);
  for (const [x, flip] of [
    [20, false],
    [34, true],
  ] as const)
    s.grid(x, 26, face.eye, PAINTS, flip).grid(x, 21, face.brow, PAINTS, flip);
  s.grid(29, 31, '...d. ..fd. .efdd .cdc.', PAINTS)
    .grid(27, 38, face.mouth, PAINTS)
    .px(39, 37, 'skinTan', 1)
    .grid(43, 16, 'YY.. .Yyy ...y', key({ honey: '....yY' }));
}
