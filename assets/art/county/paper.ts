import { PINS } from '#shared/domain/county.ts';
import { whole } from '../land/canvas.ts';
import { letter } from '../land/lettering.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, shape, smooth, union, where, type Shape } from '../paint/shapes.ts';
import { cedar, gable, tree, type Paint } from './miniatures.ts';
import { withOddments } from './oddments.ts';

const SHEET = { left: 44, top: 24, right: 496, bottom: 376 };
const LAND = box(SHEET.left + 9, SHEET.top + 9, SHEET.right - SHEET.left - 18, SHEET.bottom - SHEET.top - 18);

const winding = (radius: number, ...points: number[]): Shape => limb(radius, ...smooth(points, false));

const RIVER = winding(
  8,
  76,
  20,
  58,
  90,
  80,
  160,
  56,
  240,
  62,
  320,
  120,
  354,
  200,
  326,
  270,
  352,
  360,
  344,
  430,
  358,
  500,
  338,
);
const CREEK = winding(2, 96, 26, 92, 90, 108, 140, 128, 190, 122, 222, 166, 250, 158, 300, 176, 334);
const POND = blob(284, 122, 310, 116, 322, 130, 304, 140, 284, 136);
const ROADS = union(
  winding(
    3,
    150,
    166,
    200,
    162,
    262,
    162,
    284,
    176,
    230,
    188,
    214,
    222,
    222,
    256,
    270,
    254,
    440,
    254,
    474,
    250,
    476,
    196,
    444,
    176,
    424,
    160,
  ),
  winding(2, 160, 165, 132, 166, 124, 130, 134, 96),
  winding(2, 160, 166, 164, 200, 150, 236, 132, 250, 140, 280, 124, 298),
  winding(2, 268, 164, 274, 134, 262, 108, 246, 100, 246, 84),
  winding(2, 342, 256, 343, 290, 334, 304),
  winding(2, 462, 254, 466, 288, 448, 304),
);
const TITLE = box(318, 40, 160, 44);
const COMPASS = [352, 128] as const;

const FIELDS: readonly (readonly [Shape, Paint])[] = [
  [poly(168, 38, 196, 38, 192, 96, 166, 100), ['straw', 5]],
  [poly(176, 176, 218, 174, 204, 212, 174, 222), ['straw', 4]],
  [poly(176, 228, 204, 220, 208, 262, 178, 268), ['grass', 4]],
  [poly(186, 274, 250, 268, 256, 304, 184, 308), ['straw', 5]],
  [poly(296, 162, 344, 158, 348, 186, 292, 188), ['grass', 4]],
  [poly(350, 158, 388, 160, 392, 186, 354, 186), ['straw', 5]],
];

function table(s: Img): void {
  s.fill(whole(s), 'wood', (x, y) =>
    y % 50 === 0 ? 0 : 2 - Number(noise(x / 60, y / 1.5, Math.floor(y / 50)) > 0.62),
  );
  const { left, top, right, bottom } = SHEET;
  const sheet = shape(
    (x, y) => Math.min(x - left, right - x, y - top, bottom - y) > noise(x / 5, y / 5) * 2.6,
    [left, top, right, bottom],
  );
  s.form(sheet, 'wax', 6, { edge: 3, drop: 5, texture: (x, y) => -Number(fbm(x / 14, y / 14) > 0.7) });
}

function country(s: Img): void {
  s.each(LAND, (x, y) => {
    const wash = fbm(x / 46, y / 34, 3) + ((x + y) & 1) * 0.025;
    if (wash > 0.33) s.px(x, y, 'grass', wash > 0.56 ? 5 : 6);
    if (hash(x, y, 2) > 0.996)
      s.px(x - 1, y - 1, 'grass', 4)
        .px(x, y, 'grass', 4)
        .px(x + 1, y - 1, 'grass', 4);
  });
  FIELDS.forEach(([field, [ramp, step]], i) =>
    s.form(field, ramp, step, { edge: step - 1, rim: 0, band: 0, texture: (x, y) => Number((i & 1 ? x : y) % 3 > 0) }),
  );
  const ripples = (x: number, y: number): number => Number(y % 3 === 0 && noise(x / 4, y) > 0.7);
  s.form(where(union(RIVER, CREEK, POND), box(54, 34, 433, 333)), 'water', 4, {
    edge: 3,
    rim: 0,
    band: 0,
    texture: ripples,
  });
  s.form(ROADS, 'soil', 5, { edge: 3, rim: 0, band: 0, texture: (x, y) => -Number(hash(x, y) > 0.9) });
  s.rect(236, 251, 222, 6, 'barn', (x, y) => ((x + (y >> 1) * 2) % 4 && y & 1 ? 4 : 5));
  s.form(box(54, 262, 22, 4), 'wood', 3, { edge: 1, band: 1, texture: (x) => -(x & 1) });
}

/** Timber stands thick along the water and thin elsewhere, and keeps off everything that must be read. */
function woods(s: Img): void {
  const kept = union(
    ...Object.values(PINS).map(([x, y]) => box(x - 31, y - 40, 62, 64)),
    ...FIELDS.map(([field]) => field),
    box(310, 30, 178, 68),
    oval(COMPASS[0], COMPASS[1], 30, 40),
  );
  const isBare = (x: number, y: number): boolean =>
    LAND(x, y) && !kept(x, y) && !['water', 'soil', 'barn'].includes(s.rampAt(x, y)!);
  for (let row = 48; row < 366; row += 6) {
    for (let column = 60; column < 484; column += 8) {
      const [x, y] = [column + Math.round(hash(column, row) * 6), row + Math.round(hash(row, column) * 3)];
      const thick = x < 172 || y > 312 || x > 455;
      if (
        hash(x, y, 1) > (thick ? 0.72 : 0.2) ||
        ![-4, 4].every((by) => isBare(x + by, y) && isBare(x + by, y - 4) && isBare(x + by, y - 8))
      )
        continue;
      const kind = hash(x, y, 4);
      if (kind < 0.3) cedar(s, x, y, 12);
      else tree(s, x, y, 4 + Math.round(kind), kind > 0.7 ? ['grass', 4] : ['leaf', 3]);
    }
  }
  for (const [x, y, ramp] of [
    [266, 280, 'barn'],
    [262, 300, 'water'],
  ] as const) {
    gable(s, x, y, 10, 6, ['wax', 7], [ramp, 3]).rect(x + 4, y + 2, 2, 4, 'wood', 1);
  }
  for (const [x, y] of [
    [194, 118],
    [202, 128],
    [193, 138],
  ] as const)
    tree(s, x, y, 4, ['bloom', 4]);
}

function furniture(s: Img): void {
  const [left, top, right, bottom] = LAND.box;
  s.line('wax', 1, left, top, right, top, right, bottom, left, bottom, left, top);
  s.line(
    'wax',
    3,
    left - 3,
    top - 3,
    right + 3,
    top - 3,
    right + 3,
    bottom + 3,
    left - 3,
    bottom + 3,
    left - 3,
    top - 3,
  );
  const [x, y] = COMPASS;
  s.form(oval(x, y, 12), 'wax', 6, { edge: 2, band: 0 });
  for (const [i, j] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    for (const side of [-1, 1]) {
      s.fill(
        poly(x, y, x + i * 19, y + j * 19, x + i * 4 + j * side * 4, y + j * 4 - i * side * 4),
        j < 0 ? 'barn' : 'wood',
        3 + side,
      );
    }
  }
  letter(s, 'N', x, y - 29, { hand: 'plain', ink: ['wax', 1] });
  // The creases of a map that lives in a pocket.
  for (const fold of [194, 346])
    s.shade(where(box(fold, SHEET.top + 3, 1, 346), (i, j) => hash(i, j >> 1) > 0.45 && !TITLE(i, j)));
  s.shade(where(box(SHEET.left + 3, 200, 446, 1), (i, j) => hash(i >> 1, j) > 0.45));
}

/** The map before its title is lettered in. */
export function countyLand(): Img {
  const s = new Img(720, 400);
  for (const paint of [table, country, woods, furniture]) paint(s);
  return s;
}

export const countyPaper = (): Img =>
  withOddments(countyLand())
    .form(TITLE, 'wax', 6, { edge: 1, drop: 2 })
    .line('wax', 3, 321, 43, 474, 43, 474, 80, 321, 80, 321, 43);
