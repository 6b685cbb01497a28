import type { Expression } from '#shared/domain/people.ts';
import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly } from '../paint/shapes.ts';
import { curve } from '../paint/turned.ts';
import { faceKey, lock, skull } from './features.ts';

const PAINTS = faceKey('skinFair', 'copper', 'leaf');
const HEAD = blob(19, 20, 18, 33, 16, 44, 21, 53, 32, 57, 43, 53, 48, 44, 46, 33, 45, 20, 32, 18);

const FACES: Record<Expression, { brow: string; cocked: number; eye: string; mouth: string }> = {
  plain: {
    brow: '..1111.. .1....1.',
    cocked: 1,
    eye: '.cccccc. kkkkkkk. .wLkkwk. .wijiw.. ..ddd...',
    mouth: '...........c c..rr.rr..b. .brqqqqqqr.. ...rRRRrr... ....rrrr....',
  },
  glad: {
    brow: '..1111.. .1....1.',
    cocked: 0,
    eye: '........ ..kkkk.. .kk..kk. k......k ..dddd..',
    mouth: 'cr........rc .rrrrrrrrrr. .rLLLLLLLwr. ..rqqqqqqr.. ...rRRRrr... ....rrrr....',
  },
  worried: {
    brow: '.....11. .1111...',
    cocked: 0,
    eye: '...kkk.. .kkkkkk. kwLkkwk. .wijiw.. ..ccc...',
    mouth: '............ ....rrrr.... ..rrqqqqrr.. .cq.rRRr.qc. ............',
  },
};

/** Cat's-eye frames, which sweep up at the outer corner. */
const FRAME =
  'YY........... .YYYYYYYYYY.. ..Y........yy ..Y........y. ..y........y. ..y........y. ...y......y.. ....yyyyyy...';

function beehive(s: Img): void {
  s.form(blob(12, 38, 13, 20, 17, 4, 26, 0.6, 39, 0.6, 47, 5, 51, 20, 52, 38, 32, 42), 'copper', 3, { band: 4 });
  for (const x of [45, 15, 39, 20, 33, 26])
    lock(s, 'copper', x > 36 ? 2 : 3, 2.4, [x, 24, 32 + (x - 32) * 1.4, 4, 34 + (x - 32) * 0.3, 2]);
  for (const x of [17, 23, 30]) curve(s, 'copper', 4, x, 16, x + 1, 9, x + 4, 5);
  s.form(limb(1, 45, 14, 57, 6), 'honey', 5, { band: 1, rim: 0 }).rect(57, 4, 2, 3, 'bloom', 3);
}

export function agnes(s: Img, expression: Expression): void {
  const face = FACES[expression];
  s.form(blob(3, 78, 5, 59, 16, 55, 32, 51, 48, 55, 59, 59, 61, 78), 'teal', 3, { band: 4 })
    .fill(poly(23, 50, 41, 50, 39, 59, 32, 64, 25, 59), 'skinFair', (x, y) => (HEAD(x, y - 3) ? 2 : 3))
    .form(blob(22, 53, 32, 64, 22, 65, 14, 58), 'white', 5, { edge: 2, band: 1 })
    .form(blob(42, 53, 50, 58, 42, 65, 32, 64), 'white', 4, { edge: 2, band: 1 });
  beehive(s);
  skull(s, HEAD, 'skinFair', 4);
  lock(s, 'copper', 3, 2.8, [38, 21, 20, 19, 15, 36]);
  lock(s, 'copper', 2, 2.4, [37, 21, 47, 22, 48, 36]);
  for (const [x, y] of [
    [15, 32],
    [18, 26],
    [24, 22],
    [31, 21],
    [48, 32],
    [45, 25],
    [38, 22],
  ] as const)
    s.form(oval(x, y, 3.8, 3.4), 'copper', 3, { edge: 1, band: 1 }).grid(x - 1, y - 1, '11 .1', PAINTS);
  for (const [x, flip] of [
    [21, false],
    [35, true],
  ] as const) {
    s.grid(x, 33, face.eye, PAINTS, flip)
      .grid(x, 28 - (flip ? face.cocked : 0), face.brow, PAINTS, flip)
      .grid(flip ? 32 : 18, 31, FRAME, key({ honey: '..yY' }), flip)
      .grid(flip ? 37 : 19, 41, '.ddd...d dRRdd.d. .ddd..c. .....c..', PAINTS, flip)
      .form(oval(flip ? 49 : 15, 43, 2.2), 'white', 5, { band: 1, edge: 2 });
  }
  s.grid(29, 37, '...d.. ..fd.. .efdd. deeddc .bccb.', PAINTS)
    .grid(26, 45, face.mouth, PAINTS)
    .shade(box(28, 53, 8, 1));
}
