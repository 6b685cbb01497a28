import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { crock, geranium, jar } from './clutter.ts';
import { board, type Rect } from './joinery.ts';

export const WINDOWS = [
  { x: 74, cloth: 'honey', step: 5 },
  { x: 428, cloth: 'barn', step: 4 },
  { x: 554, cloth: 'white', step: 4 },
] as const;
export const WINDOW_W = 38;

function sash(s: Img, { x, cloth, step }: (typeof WINDOWS)[number]): void {
  const w = WINDOW_W;
  s.form(box(x - 3, 22, w + 6, 44), 'white', 4, { edge: 1, band: 1, drop: 3 })
    .rect(x, 25, w, 38, 'water', (i, j) => (noise(i / 9, j / 4, 3) > 0.66 || j > 55 ? 5 : j < 36 ? 3 : 4))
    .rect(x + w / 2 - 1, 25, 2, 38, 'white', 4)
    .rect(x, 43, w, 2, 'white', (_, j) => 48 - j)
    .form(box(x - 5, 64, w + 10, 3), 'white', 4, { edge: 1, band: 1 });
  const folds = (i: number): number => -Number(i % 3 === 0);
  for (const [edge, inward] of [
    [x - 6, 1],
    [x + w + 6, -1],
  ] as const) {
    s.form(
      poly(
        edge,
        21,
        edge + inward * 16,
        21,
        edge + inward * 12,
        38,
        edge + inward * 5,
        48,
        edge + inward * 8,
        62,
        edge,
        62,
      ),
      cloth,
      step,
      { edge: step - 3, band: 1, texture: folds },
    );
    s.rect(edge + Math.min(0, inward * 6), 47, 6, 2, 'wood', 2);
  }
  s.form(
    where(box(x - 7, 19, w + 14, 9), (i, j) => j < 25 + Math.abs(Math.sin(i / 2.6)) * 2.4),
    cloth,
    step,
    { edge: step - 3, band: 1, texture: folds },
  );
}

function framed(s: Img, [x, y, w, h]: Rect, moulding: string, ramp: string, step: number): Img {
  return s
    .form(box(x - 2, y - 2, w + 4, h + 4), moulding, 3, { edge: 0, band: 1, drop: 3 })
    .rect(x, y, w, h, ramp, step);
}

const SEPIA = key({ wax: 'abcdefgh' });

/** Bob as a young man at the fair, holding up his jar. Only the ribbon was tinted. */
const YOUNG_BOB = `......aaaaa......... .....aaaaaaa........ .....agggaaa........ .....gagggag....bbb. .....ggggggf....ddd. .....gbhhhbf...dhddc ......gbbbf....dhddc .......fff.....ddddc
  ....hhchhhchh...ggf. ...hhhchhhcBBh..hhg. ..hhhhccccBYYBhhhhg. ..hhfcccccBYYBhhhg.. ..hhfccccccBBc...... ..hhfccccccBBc...... ..ggfccccccB.B......`;

function rosette(s: Img, x: number, y: number, ramp: string, step: number): void {
  s.form(poly(x - 3, y, x + 3, y, x + 4, y + 14, x, y + 11, x - 4, y + 14), ramp, step, { band: 1, drop: 2 })
    .form(oval(x, y, 4), ramp, step, { edge: step - 2, band: 1 })
    .rect(x - 1, y - 1, 2, 2, 'honey', 5);
}

function kitchenWall(s: Img): void {
  board(s, [134, 38, 54, 3], 'wood', 4, 3);
  crock(s, 137, 38, 12);
  jar(s, 150, 38, 4, 'barn');
  jar(s, 159, 38, 4, 'leaf');
  jar(s, 168, 38, 4, 'bloom');
  jar(s, 177, 38, 4);
  for (const [x, r, ramp, step] of [
    [143, 7, 'stone', 2],
    [160, 5.5, 'honey', 3],
    [175, 4.5, 'honey', 3],
  ] as const) {
    s.form(union(limb(1, x, 43, x, 52), oval(x, 50 + r, r)), ramp, step, { edge: 0, drop: 2 }).shade(
      oval(x, 50 + r, r - 2),
    );
  }
  for (const [x, ramp] of [
    [39, 'leaf'],
    [48, 'bloom'],
    [57, 'straw'],
  ] as const) {
    s.line('wood', 2, x, 14, x, 20).form(poly(x - 1, 19, x + 2, 19, x + 5, 32, x, 35, x - 4, 32), ramp, 3, {
      band: 1,
      drop: 2,
      texture: (i, j) => -Number((i + (j >> 2)) % 2 === 0),
    });
    s.rect(x - 1, 21, 3, 1, 'barn', 4);
  }
  geranium(s, 99, 65);
}

function parlourWall(s: Img): void {
  framed(s, [391, 43, 22, 20], 'honey', 'wax', 4).grid(392, 48, YOUNG_BOB, { ...SEPIA, ...key({ water: '...B.Y' }) });
  rosette(s, 394, 21, 'water', 3);
  rosette(s, 403, 23, 'barn', 4);
  rosette(s, 412, 21, 'water', 3);
  s.form(box(488, 188, 16, 24), 'white', 5, { edge: 1, band: 1, drop: 2 })
    .rect(489, 189, 14, 9, 'water', 4)
    .rect(489, 195, 14, 3, 'leaf', 4)
    .grid(493, 191, '.rr. rrrr rwwr rwwr', key({ barn: '...r', white: '....w' }))
    .rect(490, 200, 12, 9, 'white', (x, y) => (x & 1 || y & 1 ? 5 : 2))
    .px(496, 204, 'barn', 4);
  s.form(oval(496, 174, 7), 'wood', 3, { edge: 0, band: 1, drop: 2 })
    .fill(oval(496, 174, 5), 'wax', 7)
    .line('shadow', 1, 496, 170, 496, 174, 498, 175);
}

function bedroomWall(s: Img): void {
  framed(s, [611, 30, 20, 18], 'wood', 'wax', 6).grid(
    613,
    32,
    'r.r..........k.. rrr...yyy...yky. .r...yyyyy...... .....aaaaa...... ....yyyyyyy..... ....aaaaaaa...r. .b.yyyyyyyyy.rrr bbbaaaakaaaa..g. .g.yyykkkyyy..g. .g............g. g.g.g.g.g.g.g.g.',
    key({ barn: '....r', honey: 'k..ay', leaf: '...g', water: '...b' }),
  );
  framed(s, [523, 24, 10, 12], 'honey', 'wax', 4).grid(
    524,
    26,
    '..bbbb.. .bbggbb. .bggggb. .bgggfb. ..bggb.. ...ff... .hhhhhh. hhhhhhhh hhhhhhhh',
    SEPIA,
  );
}

export function paintHangings(s: Img): void {
  for (const opening of WINDOWS) sash(s, opening);
  kitchenWall(s);
  parlourWall(s);
  bedroomWall(s);
}
