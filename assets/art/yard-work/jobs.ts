import type { YardJob } from '#shared/contracts/checks.ts';
import { flyingBee } from '../closeup/flower-bed.ts';
import { feeder, winterWrap } from '../icons/hive-care.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, poly, smooth } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { sticker } from '../paint/sticker.ts';
import { hivePieces } from '../title/hive.ts';
import { icon } from '../waiting/subjects.ts';

const [WIDTH, HEIGHT] = [92, 72];
/** The left of a hive's pieces, the top of its stand, and the top of its one deep. */
const [LEFT, STAND, DEEP] = [19, 56, 37];

const PIECES = hivePieces();
const piece = (s: Img, name: string, top: number, right = 0): Img =>
  s.stamp(PIECES[`hive-${name}`]!, LEFT + right, top);

type Painter = (s: Img) => unknown;

/** The top of a box whose front edge is on the given row: its frames, with honey or bees between them. */
function topBars(s: Img, row: number, between: readonly [string, number] = ['shadow', 1]): Img {
  return sticker(s, (top) =>
    top.each(
      poly(LEFT + 5, row, LEFT + 12, row - 5, LEFT + 48, row - 5, LEFT + 48, row - 4, LEFT + 42, row),
      (x, y) => {
        const isGap = Math.floor(x + (y - row) * 1.4) % 4 === 0 && y > row - 5;
        if (isGap) top.px(x, y, ...between);
        else top.px(x, y, 'wood', 5);
      },
    ),
  );
}

const standing = (s: Img, paint: string): Img => piece(piece(s, 'stand', STAND), `deep-${paint}`, DEEP);
const closed = (paint: string) => (s: Img) => piece(standing(s, paint), 'lid', DEEP - 12);
const opened = (paint: string) => (s: Img) => flyingBee(topBars(standing(s, paint), DEEP), 8, 34);
const loose = (s: Img, name: string, top: number): Img => topBars(piece(s, name, top), top);

function cappedSuper(s: Img): void {
  sticker(s, (comb) =>
    comb
      .rect(LEFT + 12, 4, 28, 12, 'wax', (x, y) => 6 - Number(!isSoft() && (x + (y & 2)) % 4 === 0 && y % 2 === 0))
      .rect(LEFT + 12, 10, 28, 6, 'honey', (x, y) => 4 + Number(!isSoft() && (x + (y & 2)) % 4 < 2 && y % 2 === 0))
      .form(box(LEFT + 9, 2, 34, 3), 'wood', 4, { band: 1 }),
  );
  piece(s, 'super-yellow', 14);
  for (const x of [14, 33]) s.grid(LEFT + x, 25, 'abba .ba. .ba. bcba .aa.', key({ honey: '..a.bc' }));
}

const excluder: Painter = (s) =>
  sticker(s, (grid) => {
    const wires = poly(LEFT + 7, 25, LEFT + 15, 14, LEFT + 48, 14, LEFT + 41, 25);
    grid
      .form(poly(LEFT + 2, 27, LEFT + 13, 12, LEFT + 53, 12, LEFT + 43, 27), 'wood', 4, { band: 1 })
      .fill(wires, 'stone', (x, y) => (Math.floor(x + y * 0.7) % 3 === 0 && y !== 19 ? 2 : 5));
  });

const patty: Painter = (s) =>
  sticker(s, (layer) =>
    layer
      .form(poly(26, 25, 35, 11, 68, 13, 61, 28), 'white', 5, { band: 1 })
      .form(blob(31, 24, 37, 10, 64, 12, 59, 26), 'honey', 3, {
        band: 2,
        edge: 1,
        texture: (x, y) => Number(hash(x, y) > 0.72),
      }),
  );

const reducer: Painter = (s) =>
  sticker(s, (bar) =>
    bar
      .form(box(10, 57, 36, 7), 'wood', 5, { band: 1 })
      .rect(10, 55, 36, 2, 'wood', 6)
      .rect(18, 60, 7, 4, 'shadow', 0),
  );

/** Tar paper round a deep, tied with twine, and with one corner loose. */
const wrap = (top: number, right: number) => (s: Img) =>
  sticker(s, (paper) => {
    const left = LEFT + 4 + right;
    paper
      .rect(left, top, 45, 18, 'stone', (x, y) => 2 - Number(x > left + 32) + Number(hash(x, y) > 0.93 || y === top))
      .line('straw', 5, left, top + 6, left + 32, top + 7, left + 44, top + 5)
      .grid(left + 13, top + 4, 'aa.aa a.a.a .aaa. .a.a. a...a', key({ straw: '......a' }))
      .fill(poly(left, top + 18, left, top + 11, left + 7, top + 11), 'stone', 3);
  });

const ARROW = '..abb.. ..abb.. ..abb.. ..abb.. ..abb.. aaabbbb .aabbb. ..abb.. ...b...';

/** What goes on has a blue arrow down, and what comes off a red one up. */
function arrow(s: Img, way: 'on' | 'off', x: number, y: number): Img {
  const rows = ARROW.split(' ');
  const paints = way === 'on' ? key({ water: '...ba' }) : key({ autumn: '...ba' });
  const small = new Img(7, 9).grid(0, 0, (way === 'on' ? rows : rows.toReversed()).join(' '), paints);
  return sticker(s, (layer) => layer.stamp(small, x, y, 0, 2));
}

function swapArrows(s: Img): void {
  sticker(s, (layer) =>
    layer
      .form(limb(1.8, ...smooth([19, 48, 9, 44, 9, 26, 15, 22], false)), 'autumn', 3, { band: 0 })
      .form(poly(12, 15, 22, 20, 15, 29), 'autumn', 3, { band: 0 })
      .form(limb(1.8, ...smooth([72, 20, 83, 24, 83, 42, 77, 46], false)), 'water', 3, { band: 0 })
      .form(poly(80, 53, 70, 48, 77, 39), 'water', 3, { band: 0 }),
  );
}

const moved =
  (way: 'on' | 'off', part: Painter, x = 76, y = 10): Painter =>
  (s) => {
    part(s);
    arrow(s, way, x, y);
  };

const jar: Painter = (s) => s.stamp(icon(feeder), 6, 34);

/** Each job is a hive, and over it the part that moves. */
const JOBS: Readonly<Record<YardJob, readonly [hive: Painter, part: Painter]>> = {
  addSupers: [opened('white'), moved('on', (s) => loose(s, 'super-teal', 14))],
  takeCapped: [opened('blue'), moved('off', cappedSuper)],
  takeSupers: [opened('teal'), moved('off', (s) => loose(piece(s, 'super-pine', 18), 'super-white', 6))],
  addExcluders: [opened('yellow'), moved('on', excluder)],
  takeExcluders: [opened('blue'), moved('off', excluder)],
  patties: [opened('teal'), moved('on', patty)],
  rotate: [(s) => swapArrows(topBars(standing(s, 'white'), DEEP)), (s) => loose(s, 'deep-yellow', 10)],
  fitFeeders: [closed('blue'), moved('on', jar, 6, 14)],
  takeFeeders: [closed('yellow'), moved('off', jar, 6, 14)],
  fitReducers: [closed('white'), moved('on', reducer, 6, 34)],
  takeReducers: [closed('teal'), moved('off', reducer, 6, 34)],
  fitWraps: [
    (s) => wrap(DEEP + 1, 0)(closed('yellow')(s)),
    moved('on', (s) => s.stamp(icon(winterWrap), 1, 36), 4, 17),
  ],
  takeWraps: [closed('white'), moved('off', wrap(6, 0))],
};

function painted(paint: Painter): Img {
  const s = new Img(WIDTH, HEIGHT);
  paint(s);
  return s;
}

export const jobs = (): Record<string, Img> =>
  Object.fromEntries(
    Object.entries(JOBS).flatMap(([job, [hive, part]]) => [
      [job, painted(hive)],
      [`${job}-part`, painted(part)],
    ]),
  );
