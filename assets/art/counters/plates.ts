import type { Stock, SupplierId } from '#shared/domain/stocks.ts';
import { letter } from '../land/lettering.ts';
import { Img, key } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { panelling } from '../ui/backdrops/furnishing.ts';

const [W, H] = [172, 62];

function hive(s: Img, x: number, foot: number, boxes: number, ramp: string, tone = 4): void {
  for (let i = 1; i <= boxes; i++)
    s.form(box(x, foot - i * 7, 13, 6), ramp, tone, { edge: 1, band: 1 }).rect(x + 5, foot - i * 7 + 2, 3, 1, ramp, 1);
  s.form(box(x - 1, foot - boxes * 7 - 2, 15, 2), 'white', 3, { edge: 0, band: 0 });
}

function tree(s: Img, x: number, y: number, ramp: string, tone: number): void {
  s.form(limb(1.6, x, y, x, y + 24), 'wood', 2, { band: 1 });
  for (const [i, j] of [
    [0, -7],
    [-9, 1],
    [9, 1],
    [0, 3],
  ] as const)
    s.form(oval(x + i, y + j, 10, 8), ramp, tone, { band: 3, texture: (a, b) => Number(hash(a >> 1, b >> 1) > 0.86) });
}

const SCENES: Record<SupplierId, (s: Img) => void> = {
  riverValley(s) {
    s.rect(0, 50, W, 12, 'stone', (x, y) => (y === 57 && x % 16 < 8 ? 5 : 3));
    for (let i = 0; i < 6; i++) hive(s, 30 + i * 14, 42, 3, i % 3 === 1 ? 'wax' : 'white', 5 - (i & 1));
    s.form(box(26, 42, 118, 5), 'stone', 2, { edge: 0, band: 1 })
      .form(poly(116, 22, 130, 22, 135, 33, 146, 35, 146, 47, 116, 47), 'barn', 4, { edge: 0 })
      .fill(poly(120, 25, 128, 25, 132, 33, 120, 33), 'snow', 3)
      .rect(144, 38, 2, 3, 'honey', 5);
    for (const x of [42, 56, 134]) s.form(oval(x, 49, 6), 'stone', 1, { band: 1 }).fill(oval(x, 49, 2.4), 'white', 4);
  },
  cedarBend(s) {
    tree(s, 20, 26, 'leaf', 3);
    s.form(union(box(46, 18, 80, 36), box(62, 9, 48, 10)), 'barn', 0, { edge: 1, band: 0, texture: panelling(5, 3) })
      .form(box(56, 19, 60, 11), 'wax', 6, { edge: 1, band: 0 })
      .form(box(79, 36, 14, 18), 'wood', 1, { edge: 4, band: 0 });
    letter(s, "TANNER'S", 86, 21, { hand: 'plain', ink: ['barn', 2] });
    for (const x of [53, 101])
      s.rect(x - 1, 35, 20, 12, 'white', 5).rect(x, 36, 18, 10, 'water', (i) => (i === x + 9 ? 5 : 2));
    hive(s, 133, 56, 2, 'white');
    hive(s, 151, 56, 3, 'teal', 3);
  },
  hartley(s) {
    for (const x of [18, 88, 156]) tree(s, x, 20, 'bloom', 4);
    for (const [i, ramp] of ['water', 'honey', 'white', 'teal'].entries())
      hive(s, 36 + i * 24 + (i >> 1) * 14, 54, 2 + (i & 1), ramp);
    s.each(box(0, 48, W, 14), (x, y) => s.rampAt(x, y) === 'grass' && hash(x, y) > 0.95 && s.px(x, y, 'wax', 7));
  },
};

/** The colour plate at the head of a supplier's page. */
export function supplierPlate(supplier: SupplierId): Img {
  const s = new Img(W, H).rect(
    0,
    0,
    W,
    H,
    'water',
    (x, y) => 4 + Number(y > 22 + ((x + y) & 1) * 3 || noise(x / 14, y / 4, 2) > 0.72),
  );
  s.fill(
    where(box(0, 0, W, H), (x, y) => y > 33 + Math.sin(x / 23) * 4),
    'grass',
    5,
  );
  s.fill(
    where(box(0, 0, W, H), (x, y) => y > 43 + Math.cos(x / 31) * 3),
    'grass',
    (x, y) => 4 - Number(hash(x >> 1, y) > 0.9),
  );
  SCENES[supplier](s);
  return s.fill(
    where(box(0, 0, W, H), (x, y) => x % (W - 1) === 0 || y % (H - 1) === 0),
    'wood',
    1,
  );
}

/** The colour of a worker's bands, how many of every four rows they take, and the colour of her fur. */
const COATS: Record<Stock, { band: [string, number]; rows: number; fur: [string, number] }> = {
  italian: { band: ['honey', 4], rows: 3, fur: ['wax', 4] },
  carniolan: { band: ['soil', 3], rows: 1, fur: ['stone', 3] },
  buckfast: { band: ['honey', 2], rows: 2, fur: ['wood', 3] },
  russian: { band: ['honey', 1], rows: 1, fur: ['soil', 1] },
  caucasian: { band: ['white', 3], rows: 2, fur: ['white', 3] },
};

export function specimen(stock: Stock): Img {
  const { band, rows, fur } = COATS[stock];
  const s = new Img(32, 32);
  const abdomen = oval(16, 22, 5.4, 8.6);
  s.form(abdomen, 'stone', 1, { band: 0 }).fill(
    where(abdomen, (_, y) => (y + 1) % 4 < rows && y < 29),
    band[0],
    (x) => band[1] + Number(x < 14) - Number(x > 18),
  );
  for (const side of [-1, 1])
    s.form(
      union(limb(1.2, 16 + side * 4, 11, 16 + side * 9, 15), limb(2.8, 16 + side * 8, 15, 16 + side * 12, 19)),
      'snow',
      3,
      { band: 1 },
    );
  s.form(oval(16, 6, 3.8, 2.6), 'stone', 1, { band: 0 })
    .form(oval(16, 11.5, 4.8, 4), ...fur, { band: 1 })
    .outline(0);
  for (const flip of [false, true]) {
    s.grid(
      flip ? 18 : 7,
      0,
      '...kk.. .....k. ......k ....... ....... k...... .k..... ..k.... ...kk..',
      key({ shadow: 'k' }),
      flip,
    );
    s.grid(flip ? 22 : 7, 24, '..k .k. .k. k..', key({ shadow: 'k' }), flip);
  }
  return s;
}

export const GRADE_COLOURS = {
  D: ['soil', 2],
  C: ['stone', 4],
  B: ['water', 3],
  A: ['leaf', 4],
  S: ['honey', 4],
} as const;

export const crown = ([ramp, tone]: readonly [string, number]): Img =>
  new Img(9, 10)
    .grid(1, 1, 'a..a..b a..a..b aa.a.bb aabbbbb abbbbbc abbbbbc ccccccc bbbbbbc', {
      a: [ramp, tone + 1],
      b: [ramp, tone],
      c: [ramp, tone - 1],
    })
    .outline(0);
