import { key, type Img } from '../paint/img.ts';
import { limb, oval, poly, union } from '../paint/shapes.ts';
import { crock, geranium, jar } from '../rooms/clutter.ts';
import { sunPatch } from '../rooms/floors.ts';
import { calendar, curtains, framed, rosette, sash } from '../rooms/hangings.ts';
import { board } from '../rooms/joinery.ts';

const WINDOWS = [
  { x: 74, cloth: 'honey', step: 5 },
  { x: 428, cloth: 'barn', step: 4 },
  { x: 554, cloth: 'white', step: 4 },
] as const;
const WINDOW_W = 38;

const SEPIA = key({ wax: 'abcdefgh' });

/** Bob as a young man at the fair, holding up his jar. Only the ribbon was tinted. */
const YOUNG_BOB = `......aaaaa......... .....aaaaaaa........ .....agggaaa........ .....gagggag....bbb. .....ggggggf....ddd. .....gbhhhbf...dhddc ......gbbbf....dhddc .......fff.....ddddc
  ....hhchhhchh...ggf. ...hhhchhhcBBh..hhg. ..hhhhccccBYYBhhhhg. ..hhfcccccBYYBhhhg.. ..hhfccccccBBc...... ..hhfccccccBBc...... ..ggfccccccB.B......`;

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
  calendar(s, 488, 190);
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
  for (const { x, cloth, step } of WINDOWS) {
    sash(s, x, WINDOW_W, 'white', 4);
    curtains(s, x, WINDOW_W, cloth, step);
    sunPatch(s, x > 512 ? x - 26 : x + 4, 134);
  }
  kitchenWall(s);
  parlourWall(s);
  bedroomWall(s);
}
