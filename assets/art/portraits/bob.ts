import type { Expression } from '#shared/domain/people.ts';
import { curve } from '../paint/turned.ts';
import { key, type Img } from '../paint/img.ts';
import { blob, box, oval, poly, where } from '../paint/shapes.ts';
import { faceKey, lock, skull } from './features.ts';

const PAINTS = faceKey('skinFair', 'silver', 'water');
const HEAD = blob(16, 14, 14, 28, 13, 39, 15, 49, 24, 56, 35, 54, 44, 46, 46, 26, 43, 12, 28, 9);

const FACES: Record<Expression, { brows: string; eyes: string; mouth: string; moustache: string }> = {
  plain: {
    brows: `...................... ..34443......344443... .3443332....23344443.. 23211.........112332.. 21...............121..`,
    eyes: `..cccd......dcccc..... .bkkkkd....dbkkkkb..c. .ckLkwd....dwkLkwvbc.. .dijiwd....dwijiwd..c. ..dddd......ddddd..... ..ccc........cccd.....`,
    moustache: `.....3444.44433..... ...3444434344443322. ..344343323344343322 .3343323212233233221 .2321.1.......12.221 .11...............1.`,
    mouth: `............ .b........b. ..baaaaaab.. ...deeeed... ....cccc....`,
  },
  glad: {
    brows: `..34443......344443... .3443332....23344443.. 23211.........112332.. 21...............121..`,
    eyes: `...................... ..aaa........aaaa...c. .a...a......a....abc.. ba...ad....da.....b.c. .dddd........dddd..... dRRd..........dRRRd...`,
    moustache: `33...3444.44433...32 3443444434344443.332 .3444343323344343321 ..22332321223323221. ....1............1..`,
    mouth: `aaaaaaaaaaaa .aLLLLLLwva. .aqqqqqqqqa. ..aqRRrrqa.. ...aaaaaa... ....eeed....`,
  },
  worried: {
    brows: `.....43.c..c.43....... ...3442.c..c.2443..... .34432.......123443... 23211..........12332.. 21...............121..`,
    eyes: `...ckk......kkkc...... ..kkkwd....dwkkkkc.... .kkLkwd....dwkLkwkb... .dkkkwd....dwkkkwd.c.. ..ijid......vijid..... ..ccc........cccc.....`,
    moustache: `......344.4433...... ....344434344433.... ...3443433233443322. ..34332321223323322. ..3321.......12.3221 .2321............221 .211..............1. .1..................`,
    mouth: `............ ............ ....aaaa.... ..aaqqqqaa.. .c..eeed..c. ....cccc....`,
  },
};

const plaid = (x: number, y: number): number => -Number((x + (y >> 3)) % 8 < 3) - Number(y % 7 < 2);

function clothes(s: Img): void {
  s.form(blob(-1, 74, 4, 58, 13, 54, 26, 48, 43, 43, 54, 48, 61, 56, 65, 74), 'barn', 4, { band: 5, texture: plaid })
    .fill(poly(24, 48, 42, 42, 41, 54, 30, 63, 23, 56), 'skinFair', 2)
    .form(poly(22, 53, 29, 62, 22, 65, 17, 56), 'barn', 4, { edge: 1, band: 1 })
    .form(poly(42, 47, 47, 53, 39, 65, 31, 62), 'barn', 4, { edge: 1, band: 1, drop: 2 });
  for (const [x, top] of [
    [10, 55],
    [49, 47],
  ] as const) {
    s.form(poly(x, top, x + 5, top + 1, x + 5, 64, x, 64), 'water', 3, { edge: 1, band: 1 }).grid(
      x + 1,
      60,
      'ab. bbc .c.',
      key({ honey: '..c.ba' }),
    );
  }
}

function cap(s: Img): void {
  const crown = where(blob(13, 25, 13, 6, 22, 2, 41, 2, 48, 11, 48, 30), (x, y) => y < 19 + (x - 14) * 0.14);
  s.form(crown, 'leaf', 3, { band: 4, texture: (x, y) => (x > 37 && x & 1 && y & 1 ? -1 : 0) });
  curve(s, 'leaf', 1, 31, 3, 37, 8, 37, 20);
  s.rect(28, 1, 4, 1, 'leaf', 4)
    .form(blob(17, 7, 24, 6, 33, 7, 33, 16, 24, 15, 17, 16), 'wax', 6, { edge: 4, band: 0 })
    .grid(21, 7, '...yy.. ..yYyy. ..Yyyy. g.yYy.g Gg.yygg .GggGg. ..Ggg..', key({ honey: '...yY', leaf: '..gG' }))
    .form(blob(1, 23, 11, 16, 26, 15, 44, 21, 36, 23, 24, 20, 9, 26), 'leaf', 4, { band: 2, edge: 0 })
    .grid(8, 18, '....aa.aa.aa ..a......... a...........', key({ leaf: '.....a' }));
}

/** Bob stoops, so his head sits low and forward of his shoulders. */
export function bob(s: Img, expression: Expression): void {
  const face = FACES[expression];
  clothes(s);
  skull(s, HEAD, 'skinFair', 7)
    .shade(where(box(10, 16, 36, 12), (x, y) => HEAD(x, y) && y < 25 - Math.sin((x - 10) / 9) * 2))
    .form(oval(46, 37, 3.8, 6), 'skinFair', 3, { edge: 1, band: 1 })
    .grid(42, 33, 'd..... d..cc. d.c..c d..b.. d.bb.. dc.c.. c.....', PAINTS)
    .grid(35, 41, 'c... .c.. .c.c ...c ...c ..c. ..c. .c..', PAINTS)
    .grid(21, 52, 'c.....c .ccccc.', PAINTS);
  lock(s, 'silver', 3, 1.5, [41, 22, 42, 29, 40, 36]);
  lock(s, 'silver', 2, 2, [45, 23, 50, 26, 51, 32]);
  lock(s, 'silver', 3, 1.6, [44, 22, 46, 26, 45, 31]);
  lock(s, 'silver', 3, 1.3, [14, 23, 12, 27, 11, 31]);
  s.grid(15, 31, face.eyes, PAINTS)
    .grid(15, 26, face.brows, PAINTS)
    .grid(19, 46, face.mouth, PAINTS)
    .grid(19, 33, '....ed... ...eed... ...eec... ..eeedc.. .cffeddc. ceffeddcc cdeddddcb .bccccbb.', PAINTS)
    .grid(14, 41, face.moustache, PAINTS);
  cap(s);
}
