import type { Expression } from '#shared/domain/people.ts';
import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { faceKey, skull } from './features.ts';

const PAINTS = faceKey('skinDeep', 'grizzled', 'wood');
const HEAD = blob(21, 8, 19, 22, 21, 35, 28, 43, 36, 49, 43, 46, 45, 37, 48, 29, 46, 22, 47, 9, 35, 3);
const HAIR = union(
  blob(16, 30, 13, 16, 17, 5, 30, 1.6, 44, 3, 49, 9, 46, 12, 38, 7, 28, 9, 25, 14, 25, 25, 22, 26, 21, 34),
);

const FACES: Record<Expression, { brows: string; eyes: string; mouth: string }> = {
  plain: {
    brows: '.............1111.. ..11111.....100001. .1000001...........',
    eyes: '................... ..kkkkkk.....kkkkk. .kwkLkw......kLkw.. ..wkkkw......kkkw.. ..vijiv......ijiv.. ...ccc........cc...',
    mouth: 'c........... ca.......... ..aaaaaaaaa. ...cddddddc. ....cfffdc.. .....cccc...',
  },
  glad: {
    brows: '..11111......1111.. .1000001....100001.',
    eyes: '................... ...kkk.......kkk... ..k...k.....k...k.. .k.....k....k...k.. ..fff.........ff...',
    mouth: 'ca.........a .aaaaaaaaaaa ..aLLLLLLwa. ...aLLLwwa.. ....aaaaac.. ....cfffdc.. .....cccc...',
  },
  worried: {
    brows: '.....111.c.111..... ..111100.c.00111... .1000..........01..',
    eyes: '.....kkk.....kk.... ..kkkkww.....kkkk.. .kkLkwww.....Lkwwk. ..kkkwww.....kkww.. ..ijiwv......jiwv.. ...ccc........cc...',
    mouth: '............ ............ ....aaaaaa.. ..aaqqqqqqa. .ac.cfffdca. .....cccc...',
  },
};

function clothes(s: Img): void {
  const trunk = blob(3, 76, 7, 58, 16, 54, 26, 48, 39, 49, 47, 54, 55, 58, 59, 76);
  s.form(trunk, 'white', 4, { band: 4, texture: (x) => -Number(x % 3 === 0) })
    .form(poly(15, 55, 24, 50, 32, 66, 14, 66), 'teal', 2, { edge: 0, band: 1 })
    .form(poly(41, 51, 48, 55, 50, 66, 37, 66), 'teal', 2, { edge: 0, band: 3 })
    .fill(poly(25, 36, 39, 42, 39, 52, 34, 54, 25, 49), 'skinDeep', (x, y) => (HEAD(x, y - 4) ? 2 : 3))
    .form(poly(24, 47, 34, 53, 28, 57, 23, 51), 'white', 5, { edge: 1, band: 1 })
    .form(poly(40, 49, 42, 52, 40, 56, 35, 53), 'white', 4, { edge: 1, band: 1 })
    .grid(
      28,
      52,
      '.aa.......aa. aRRaa...aarra aRRRraaarrrqa aRrrraRarqqqa arrqaaaaaqqqa .aaa.....aaa.',
      key({ barn: '.aqr.R' }),
    )
    .grid(17, 60, 'aaaaaa .y..Y. ..yY..', key({ teal: '.a', honey: '...y.Y' }));
}

function hair(s: Img): void {
  s.fill(HAIR, 'grizzled', 1);
  for (let y = 3; y < 33; y += 3) {
    for (let x = 13 + (y % 2) * 2; x < 49; x += 3) {
      if (!HAIR(x, y)) continue;
      const greying = y > 15 && x > 18;
      const step = greying ? 3 : x + y < 46 && hash(x, y) < 0.8 ? 2 : 1;
      s.grid(x - 1, y - 1, '.ba. baaa .aa.', { a: ['grizzled', step], b: ['grizzled', step + 1] });
    }
  }
}

function spectacles(s: Img, y: number): void {
  for (const [x, half] of [
    [31.5, 5.6],
    [43.5, 4.4],
  ] as const) {
    s.fill(
      where(oval(x, y, half, 5), (i, j) => !oval(x, y, half - 1, 4)(i, j)),
      'honey',
      (_, j) => (j < y - 1 ? 5 : 3),
    );
  }
  s.line('honey', 4, 37, y - 2, 39, y - 2).line('honey', 3, 25, y - 1, 21, 22);
}

/** Tanner is tall and spare, and looks the other way from Bob, over a long neck. */
export function tanner(s: Img, expression: Expression): void {
  const face = FACES[expression];
  clothes(s);
  skull(s, HEAD, 'skinDeep', 3).shade(where(poly(19, 8, 27, 8, 26, 30, 30, 35, 29, 40, 35, 48, 19, 40), HEAD));
  hair(s);
  s.form(limb(1.3, 12, 16, 22, 24), 'barn', 4, { band: 1, rim: 0 })
    .grid(9, 13, 'kw.. wwww .www ..w.', key({ wood: '.....w', stone: '.k' }))
    .form(oval(20, 27, 3, 4.8), 'skinDeep', 4, { edge: 1, band: 1 })
    .grid(19, 24, 'cc. c.. cb. .b. ..c', PAINTS)
    .grid(31, 10, '..ffff.... .ffffff... .......... dddddddd..', PAINTS)
    .grid(28, 20, face.eyes, PAINTS)
    .grid(28, 15, face.brows, PAINTS)
    .grid(34, 24, '....fc... ....fc... ....efc.. ....efc.. ...deefc. ..deeffec .cdeeeedc .cbbddbb. ...cccc..', PAINTS)
    .grid(30, 32, '...c ..c. .c..', PAINTS)
    .grid(31, 35, face.mouth, PAINTS)
    .grid(36, 43, 'fff', PAINTS);
  spectacles(s, 23);
}
