import { boards, cylinder } from '../../land/surfaces.ts';
import { Img, key } from '../../paint/img.ts';
import { hash, lit } from '../../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../../paint/shapes.ts';
import { isSoft } from '../../paint/soft.ts';
import { hexagon } from '../controls.ts';
import { bar } from '../woodwork.ts';
import { dimOutside, panelling, place } from './furnishing.ts';

const { sin } = Math;

function wall(img: Img): void {
  img.rect(0, 0, 720, 250, 'teal', (x) => 2 - Number(x % 32 === 0 || x % 32 === 3));
  for (let y = 8; y < 240; y += 24) {
    for (let x = 15; x < 720; x += 32)
      img.grid(x, y + (x & 32 ? 12 : 0), '.aa.aa. .aa.aa. ...a... .aa.aa. .aa.aa.', { a: 1 });
  }
  img
    .rect(0, 250, 720, 110, 'wood', panelling(14, 3))
    .shade(box(0, 250, 720, 4))
    .rect(0, 356, 720, 44, 'wood', boards(3, 9));
  for (const y of [244, 350]) bar(img, -2, y, 724, 6, 4);
}

function sashWindow(): Img {
  const img = new Img(132, 150).form(box(16, 8, 100, 128), 'white', 4, { edge: 0 });
  img.rect(22, 14, 88, 116, 'pane', 0);
  img
    .form(box(22, 70, 88, 4), 'white', 4, { band: 1 })
    .form(box(65, 74, 2, 56), 'white', 4, { band: 1 })
    .form(box(10, 134, 112, 5), 'white', 4, { edge: 0, band: 1 });
  for (const side of [-1, 1]) {
    const curtain = poly(
      ...[62, 6, 24, 6, 30, 50, 52, 92, 46, 142, 63, 144, 60, 92].map((n, i) => (i & 1 ? n : 66 + side * n)),
    );
    img.form(curtain, 'wax', 5, {
      edge: 1,
      texture: (x, y) => Math.round(sin((64 - Math.abs(x - 66)) / (0.7 + Math.abs(y - 92) / 90)) * 0.8),
    });
    img.form(limb(1.6, 66 + side * 51, 91, 66 + side * 61, 94), 'barn', 4, { band: 1 });
  }
  return img.form(limb(1.6, 3, 5, 129, 5), 'honey', 3, { edge: 0, band: 1 });
}

function nightstand(): Img {
  const img = new Img(76, 150);
  for (const x of [8, 62]) bar(img, x, 100, 6, 49, 3);
  bar(img, 6, 82, 64, 30, 3)
    .form(box(12, 88, 52, 18), 'wood', 4, { edge: 2, band: 1 })
    .ball(38, 97, 3, 3, 'honey', 2, 6);
  bar(img, 2, 77, 72, 5, 5);
  img
    .ball(26, 62, 11, 13, 'water', 2, 5)
    .rect(19, 73, 14, 4, 'honey', cylinder(19, 14, 4))
    .rect(24, 42, 4, 8, 'honey', 3);
  img.fill(poly(14, 12, 38, 12, 48, 43, 4, 43), 'honey', (x, y) =>
    y > 39 || y < 15 ? 4 : 5 + Number(Math.abs(x - 25) < 4 + (y - 12) / 4),
  );
  return img
    .form(box(44, 71, 26, 5), 'barn', 3, { band: 1 })
    .form(box(46, 66, 22, 5), 'grass', 2, { band: 1 })
    .rect(48, 68, 20, 2, 'wax', 6)
    .outline(0);
}

function cat(): Img {
  const body = union(oval(36, 22, 24, 14), limb(4, 56, 28, 44, 34, 26, 34));
  const img = new Img(64, 40).fill(
    body,
    'honey',
    (x, y) => 3.1 + lit((x - 36) / 26, (y - 22) / 16) * 1.1 - Number(sin(x / 1.7 + y / 6) > 0.6 && y < 25),
  );
  img.form(limb(3.4, 55, 29, 44, 34, 27, 34), 'honey', 4, { edge: 1, band: 2, texture: (x) => -Number(x % 6 < 2) });
  img
    .form(union(oval(15, 26, 12, 9.5), poly(4, 23, 4, 11, 13, 18), poly(17, 18, 25, 11, 26, 23)), 'honey', 4, {
      edge: 1,
    })
    .fill(oval(14, 31, 5.5, 3.5), 'wax', 6);
  const face =
    '.p..............p.. .pp.....s.s....pp.. ........s.s........ ................... ................... ................... ................... ................... ................... ..k...k.....k...k.. ...kkk.......kkk... ................... ........ppp........ .........k......... .......kk.kk.......';
  return img.grid(5, 16, face, key({ honey: 'k.s', barn: '.....p' })).outline(0);
}

const PATCHES = [
  ['wax', 7],
  ['wax', 6],
  ['wax', 6],
  ['water', 4],
  ['water', 3],
  ['barn', 4],
  ['teal', 3],
  ['wax', 7],
] as const;

/** A ticking mattress on its rail, a gathered valance, and two plump pillows. */
function linen(img: Img): void {
  img.form(
    where(box(158, 336, 90, 36), (x, y) => y < 366 + sin(x / 2.2) * 1.5),
    'wax',
    6,
    { edge: 2, band: 0, texture: (x) => Math.round(sin(x / 2.2) * 0.9 - 0.3) },
  );
  bar(img.shade(box(158, 338, 90, 5)), 156, 328, 92, 11, 3);
  img.form(limb(18, 170, 309, 250, 309), 'white', 5, {
    edge: 1,
    band: 7,
    texture: (x, y) => -Number((x + Math.round(sin((y - 291) / 12) * 3)) % 7 < 2),
  });
  img.fill(limb(0.6, 158, 299, 240, 299), 'water', 4);
  img.form(blob(154, 274, 196, 278, 236, 280, 238, 302, 196, 304, 154, 302), 'water', 4, { edge: 1, band: 4, drop: 4 });
  const pillow = blob(
    154,
    244,
    164,
    248,
    190,
    244,
    214,
    254,
    228,
    258,
    222,
    274,
    228,
    292,
    214,
    290,
    184,
    296,
    154,
    288,
    158,
    266,
  );
  img.form(pillow, 'wax', 7, {
    edge: 2,
    band: 0,
    drop: 4,
    texture: (x, y) => -1 - Number(!pillow(x + 4, y + 7)) + Number(!pillow(x - 9, y - 12)),
  });
  img.fill(
    where(pillow, (x, y) => Math.abs(x - 214 + sin((y - 258) / 10) * 3) < 1.2),
    'barn',
    4,
  );
  for (const crease of [
    [160, 254, 168, 261, 172, 262],
    [160, 281, 167, 277, 174, 276],
    [203, 283, 208, 284],
  ])
    img.line('wax', 4, ...crease);
  img.grid(185, 264, SPRIG, THREADS);
}

const SPRIG = '..p.p.. .ppppp. ..pyp.. .ppppp. ..pgp.. g..g..g gg.g.gg .ggggg.';
const THREADS = key({ bloom: '...p', honey: '....y', leaf: '....g' });

/** The top sheet, folded back over the quilt, with a worked border and a scalloped hem. */
function turnedDown(img: Img): void {
  const sway = (y: number): number => sin((y - 274) / 30) * 5;
  const fold = where(box(220, 270, 50, 102), (x, y) => {
    const across = x - sway(y) - 226;
    return (
      across > 0 &&
      across < 29 + Math.abs(sin(y / 2.6)) * 3 &&
      y > 273 + Math.abs(across - 17) ** 2 / 40 &&
      y < 367 + sin(x / 4) * 2
    );
  });
  img.form(fold, 'wax', 7, {
    edge: 2,
    band: 0,
    drop: 3,
    texture: (x, y) => -Number(y > 320 + sin(x / 5) * 3) - Number(x - sway(y) < 231),
  });
  img.fill(
    where(fold, (x, y) => Math.round(x - sway(y)) === 251 && y % 4 > 0),
    'barn',
    4,
  );
  for (let y = 282; y < 360; y += 15) img.grid(Math.round(237 + sway(y + 4)), y, SPRIG, THREADS);
}

function bed(img: Img): void {
  img.shade(box(160, 330, 470, 58), -2);
  linen(img);
  const quilt = where(box(236, 266, 384, 110), (x, y) => y > 276 + sin(x / 47) * 3 && y < 364 + sin(x / 11) * 2.5);
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 24; column++) {
      const [x, y] = [232 + column * 18 + (row & 1) * 9, 268 + row * 14];
      const [ramp, tone] = PATCHES[Math.floor(hash(column, row, 3) * PATCHES.length)]!;
      img.form(where(isSoft() ? box(x - 9, y - 7, 18, 14) : hexagon(x, y, 9.5, 9.5), quilt), ramp, tone, {
        band: 1,
        rim: 0,
      });
    }
  }
  img.shade(
    where(quilt, (x, y) => !quilt(x, y - 1) || !quilt(x, y + 1)),
    -3,
  );
  img.shade(where(quilt, (x, y) => y > 318 + sin(x / 30) * 2 && (y > 358 || sin(x / 11) < -0.9 + (y - 318) / 70)));
  turnedDown(img);
  for (const [x, top] of [
    [146, 232],
    [616, 268],
  ] as const) {
    img.form(union(box(x, top, 13, 388 - top), oval(x + 6.5, top - 8, 8)), 'wood', 3, { edge: 0, band: 3, rim: 2 });
    for (const y of [4, 12, 60]) img.form(box(x - 1, top + y, 15, 3), 'wood', 4, { band: 1, edge: 1 });
  }
  place(img, cat(), 330, 262, 2);
}

/** The bedside by lamplight. The upper right of the wall is left bare, and the panes clear. */
export function bedroom(): Img {
  const img = new Img(720, 400);
  wall(img);
  dimOutside(img, 88, 250, 190, 170);
  place(img, sashWindow(), 50, 44);
  bed(img);
  place(img, nightstand(), 60, 228);
  const room = new Img(720, 400);
  return room.each(
    where(box(0, 0, 720, 400), (x, y) => img.rampAt(x, y) !== 'pane'),
    (x, y) => room.px(x, y, img.rampAt(x, y), img.stepAt(x, y)),
  );
}
