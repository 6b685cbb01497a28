import { MOLD_SHAPES, moldOf, noveltyOf, type CANDLE_IDS, type MOLD_IDS, type MoldShape } from '#shared/domain/wax.ts';
import { Img, key } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where, type Shape } from '../paint/shapes.ts';
import { hoop, turned } from '../paint/turned.ts';
import { isSoft } from '../paint/soft.ts';

type Painter = (s: Img) => unknown;

const FLAME = key({ honey: '...oyYw', wood: 'k' });

/** Stands on the pixel below (x, y). */
const flame = (s: Img, x: number, y: number): Img => s.grid(x - 1, y - 5, '.y. .Y. yYy YwY owo .k.', FLAME);

const round = (count: number, x: number, y: number, reach: number, size: number): Shape[] =>
  Array.from({ length: count }, (_, i) => {
    const turn = (i / count) * Math.PI * 2;
    return oval(x + Math.sin(turn) * reach, y - Math.cos(turn) * reach, size);
  });

/** Each shape as it comes out of the mold, between rows 7 and 30. */
export const CASTINGS: Record<MoldShape, Painter> = {
  honeybee(s) {
    for (const side of [-1, 1])
      s.form(limb(3.4, 16 + side * 5, 16, 16 + side * 10, 20), 'wax', 6, { band: 1 }).line(
        'wax',
        4,
        16 + side * 5,
        16,
        15.5 + side * 10,
        20,
      );
    s.form(union(oval(16, 23.5, 5.5, 6.5), poly(13, 27, 19, 27, 16, 31)), 'honey', 4, {
      edge: 2,
      band: 1,
      texture: (_, y) => (y > 20 && y % 4 < 2 ? -2 : 0),
    })
      .form(oval(16, 15.5, 4.4, 3.6), 'honey', 4, { edge: 2, band: 1 })
      .form(oval(16, 10, 4, 3), 'honey', 5, { edge: 2, band: 1 })
      .rect(13, 9, 1, 2, 'honey', 1)
      .rect(18, 9, 1, 2, 'honey', 1);
  },
  hexagon(s) {
    s.form(poly(16, 6, 27, 12, 27, 25, 16, 31, 5, 25, 5, 12), 'honey', 5, { band: 2 });
    if (isSoft()) return void s.form(poly(16, 12, 22, 15, 22, 22, 16, 25, 10, 22, 10, 15), 'honey', 5, { edge: 3 });
    for (const [x, y] of [
      [13, 10],
      [19, 10],
      [10, 16],
      [16, 16],
      [22, 16],
      [13, 22],
      [19, 22],
    ] as const)
      s.grid(x - 2, y, '.aaa. abbbb abccc abccc .bcc.', key({ honey: '..abc' }));
  },
  leaf(s) {
    s.form(
      poly(
        16,
        5,
        19,
        11,
        22,
        9,
        21,
        16,
        26,
        12,
        26,
        15,
        30,
        15,
        27,
        21,
        28,
        23,
        21,
        27,
        17,
        26,
        17,
        31,
        15,
        31,
        15,
        26,
        11,
        27,
        4,
        23,
        5,
        21,
        2,
        15,
        6,
        15,
        6,
        12,
        11,
        16,
        10,
        9,
        13,
        11,
      ),
      'autumn',
      5,
      { band: 1 },
    )
      .line('autumn', 4, 15, 10, 15, 26, 7, 17)
      .line('autumn', 4, 16, 26, 25, 17)
      .line('autumn', 4, 12, 15, 15, 18, 19, 14);
  },
  acorn(s) {
    s.form(union(oval(16, 20, 8, 9), poly(13, 27, 19, 27, 16, 31)), 'honey', 4, { band: 3 })
      .rect(11, 19, 1, 5, 'honey', 6)
      .form(blob(5, 18, 5, 10, 16, 6, 27, 10, 27, 18, 16, 17), 'honey', 3, {
        band: 1,
        edge: 1,
        drop: 2,
        texture: (x, y) => -Number((x + y) % 4 === 0 || (x - y + 32) % 4 === 0),
      });
  },
  pinecone(s) {
    for (const [y, across] of [
      [27, 3],
      [23, 4],
      [19, 4],
      [15, 3],
      [12, 2],
      [9, 1],
    ] as const)
      for (let i = 0; i < across; i++)
        s.form(oval(16 + (i - (across - 1) / 2) * 5 + Number(y === 19), y, 2.8, 3), 'honey', y > 20 ? 3 : 4, {
          edge: 1,
          band: 1,
        });
  },
  flower(s) {
    for (const petal of round(5, 16, 19, 6.8, 5.2)) s.form(petal, 'wax', 6, { edge: 3, band: 1 });
    s.form(oval(16, 19, 3.6), 'honey', 4, { edge: 3, band: 1, texture: (x, y) => (x + y) & 1 });
  },
  bear(s) {
    s.form(oval(16, 23, 7.5), 'honey', 3, { band: 2 }).form(oval(16, 24, 3.6, 4), 'honey', 4, { band: 0 });
    for (const side of [-1, 1])
      s.form(oval(16 + side * 5.5, 8, 2.5), 'honey', 3, { band: 1 })
        .form(limb(1.8, 16 + side * 7, 19, 16 + side * 6, 23), 'honey', 3, { edge: 1, band: 1 })
        .form(oval(16 + side * 7, 28, 3, 2.6), 'honey', 4, { edge: 1, band: 1 });
    s.form(oval(16, 12.5, 6.5, 5.5), 'honey', 4, { edge: 1, band: 1 }).grid(
      12,
      11,
      '.k....k. ........ ..wkkw.. ..wwww..',
      key({ honey: 'k.....w' }),
    );
  },
  sunflower(s) {
    s.form(union(...round(12, 16, 18.5, 9.6, 2.3), oval(16, 18.5, 9)), 'honey', 5, { band: 1 });
    for (let i = 0.5; i < 12; i++) {
      const [x, y] = [Math.sin((i * Math.PI) / 6), Math.cos((i * Math.PI) / 6)];
      s.line('honey', 3, 15.5 + x * 6, 18 + y * 6, 15.5 + x * 9, 18 + y * 9);
    }
    s.form(oval(16, 18.5, 5.4), 'honey', 2, { band: 1, texture: (x, y) => -((x + y) & 1) });
  },
  skep(s) {
    for (const [y, half] of [
      [28, 10],
      [24, 10],
      [20, 9],
      [16, 7.5],
      [12, 5.5],
      [9, 2.5],
    ] as const)
      s.form(limb(2.2, 16 - half, y, 16 + half, y), 'honey', 4, {
        edge: 2,
        band: 1,
        texture: (x) => -Number((x + y) % 6 === 0),
      });
    s.fill(
      where(oval(16, 30, 3.4, 5.4), (_, y) => y < 30),
      'honey',
      0,
    );
  },
  corn(s) {
    s.form(limb(4.8, 16, 11, 16, 25), 'honey', 5, { band: 2, texture: (x, y) => -Number(x % 3 === 0 || y % 3 === 0) });
    for (const side of [-1, 1])
      s.form(blob(16, 32, 16 + side * 8, 29, 16 + side * 9, 20, 16 + side * 13, 11, 16 + side * 4, 18), 'straw', 5, {
        edge: 2,
        band: 1,
      });
  },
};

/** The hollow that a shape leaves in its rubber: the casting again, smaller and lit from the other side. */
function mold(s: Img, shape: MoldShape): void {
  const cast = new Img(32, 32);
  CASTINGS[shape](cast);
  s.form(box(2, 24, 28, 6), 'teal', 2, { band: 1 }).form(box(2, 2, 28, 25), 'teal', 4, { band: 1, rim: 0 });
  const inside = (x: number, y: number): [number, number] => [16 + (x - 15.5) * 1.16, 18.5 + (y - 14) * 1.16];
  s.each(box(3, 3, 26, 23), (x, y) => {
    if (!cast.rampAt(...inside(x, y))) return;
    const walled = !cast.rampAt(...inside(x - 1, y)) || !cast.rampAt(...inside(x, y - 1));
    s.px(x, y, 'teal', walled ? 0 : cast.stepAt(...inside(x, y)) > 3 ? 2 : 1);
  });
  for (const x of [2, 29]) s.px(x, 2, null, 0).px(x, 29, null, 0);
}

export function teaLight(s: Img, x: number, y: number, half: number): void {
  turned(s, union(box(x - half, y, half * 2, half * 0.7), oval(x, y + half * 0.7, half, half * 0.4)), 'steel', 2);
  s.fill(oval(x, y, half, half * 0.45), 'steel', 5).form(oval(x, y, half - 1, half * 0.45 - 1), 'honey', 4, {
    band: 0,
  });
}

export function pillar(s: Img, x: number, top: number, half: number, foot: number): void {
  turned(s, union(box(x - half, top, half * 2, foot - top), oval(x, foot, half, 2.6)), 'honey', 4);
  s.fill(oval(x, top, half, 2.8), 'honey', 6).fill(oval(x, top, half - 2.5, 1.4), 'honey', 5);
}

export function taper(s: Img, x: number, top: number, foot: number): void {
  turned(s, poly(x - 1.5, top, x + 1.5, top, x + 3, foot, x - 3, foot), 'honey', 4);
}

const shaped = <Id extends string>(name: (shape: MoldShape) => Id, paint: (s: Img, shape: MoldShape) => unknown) =>
  Object.fromEntries(MOLD_SHAPES.map((shape) => [name(shape), (s: Img) => paint(s, shape)])) as Record<Id, Painter>;

export const CANDLE_ICONS: Record<(typeof CANDLE_IDS | typeof MOLD_IDS)[number], Painter> = {
  'tea-light'(s) {
    teaLight(s, 16, 17, 11);
    s.grid(13, 6, '...y.. ..yY.. ..YYy. .yYYy. .yYwYy yYwwYy yYwwYy .owwo. ..ok.. ...k.. ...k..', FLAME);
  },
  'taper-pair'(s) {
    s.line('white', 4, 10, 7, 11, 3, 14, 1, 17, 1, 20, 3, 21, 7);
    for (const x of [11, 21]) taper(s, x, 7, 31);
  },
  'pillar-candle'(s) {
    pillar(s, 16, 10, 8, 28);
    s.form(limb(1, 20, 12, 20, 17), 'honey', 5, { band: 0, drop: 1 });
    flame(s, 16, 9);
  },
  'tea-light-mold'(s) {
    s.form(box(1, 22, 30, 5), 'steel', 1, { band: 0 }).form(poly(4, 7, 28, 7, 31, 24, 1, 24), 'steel', 4, { band: 1 });
    if (isSoft()) {
      for (const x of [9, 23]) teaLight(s, x, 13, 5);
      return;
    }
    for (const [x, y] of [
      [8.5, 12],
      [16, 12],
      [23.5, 12],
      [7, 19],
      [16, 19],
      [25, 19],
    ] as const)
      s.fill(oval(x, y, 3.2, 2.6), 'steel', 0).fill(
        oval(x + 0.5, y + 0.8, 2.4, 1.7),
        x < 10 ? 'honey' : 'steel',
        x < 10 ? 5 : 2,
      );
  },
  'taper-mold'(s) {
    s.line('steel', 3, 24, 7, 29, 9, 29, 15, 22, 20).form(box(4, 27, 22, 4), 'steel', 3, { band: 1 });
    for (const x of [10, 20]) turned(s, poly(x - 3.5, 7, x + 3.5, 7, x + 2, 28, x - 2, 28), 'steel', 2);
    s.form(box(4, 2, 22, 6), 'steel', 3, { band: 1 });
    for (const x of [10, 20]) s.fill(oval(x, 4.5, 3, 1.5), 'steel', 0);
  },
  'pillar-mold'(s) {
    s.form(oval(16, 27, 11, 3.6), 'steel', 2, { band: 1 });
    turned(s, union(box(8, 7, 16, 19), oval(16, 26, 8, 2.6)), 'steel', 2);
    hoop(s, 8, 21, 16, 'steel', 1);
    s.fill(oval(16, 7, 9, 3.6), 'steel', 5)
      .fill(oval(16, 7, 7, 2.4), 'steel', 0)
      .line('wood', 4, 3, 7, 28, 4)
      .line('white', 5, 16, 2, 16, 8);
  },
  ...shaped(moldOf, mold),
  ...shaped(noveltyOf, (s, shape) => {
    CASTINGS[shape](s);
    flame(s, 16, 6);
  }),
};
