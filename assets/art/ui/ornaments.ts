import { type Season, SEASONS } from '#shared/domain/calendar.ts';
import { flyingBee } from '../closeup/flower-bed.ts';
import { Img, key } from '../paint/img.ts';
import { noise, rng } from '../paint/noise.ts';
import { box, limb, oval, poly, shape, union, where } from '../paint/shapes.ts';
import { hexagon } from './controls.ts';
import { grain, nail } from './woodwork.ts';

const { cos, sin, hypot, round, PI } = Math;

/** A half disc of sky, from dawn on the left to night on the right, over a green hill. */
export function dial(): Img {
  const hours = [
    ['skinFair', 4],
    ['water', 4],
    ['water', 4],
    ['water', 3],
    ['water', 3],
    ['water', 4],
    ['autumn', 4],
    ['bloom', 1],
    ['water', 1],
    ['water', 1],
  ] as const;
  const img = new Img(52, 30).form(
    where(oval(26, 26, 25), (_, y) => y < 29),
    'honey',
    3,
    { band: 1, edge: 0 },
  );
  img.each(
    where(oval(26, 26, 23), (_, y) => y < 28),
    (x, y) => {
      const turn = Math.atan2(Math.max(0.1, 27 - y), 26 - x) / PI + ((x + y) & 1) * 0.025;
      const [ramp, step] = hours[Math.min(9, Math.floor(turn * 10))]!;
      img.px(x, y, ramp, step);
    },
  );
  img.grid(39, 13, 'a.... ..... ..... ....a ..... .a...', key({ honey: '......a' }));
  img.form(
    where(oval(26, 31, 17, 8), (_, y) => y < 28),
    'grass',
    3,
    { band: 0 },
  );
  return img.grid(
    23,
    18,
    'ssssss .wwwv. .yyyo. .wwwv. .wkkv. .d..d.',
    key({ stone: '.k.s', white: '...v.w', honey: '...oy', wood: '..d' }),
  );
}

const SPRIG_PAINTS = key({
  bloom: '..pqrs',
  honey: '.1234y',
  autumn: '..ABC',
  snow: '..XYZ',
  leaf: '.fghi',
  barn: '...RS',
});

const TOKENS = {
  spring: '..rr.rr.. .rssrssr. .rsssssq. rssy4yssq rss444srq .rsy3yrq. .rsrrrrq. ..qq.qq..',
  summer: '...y.y... .y.yyy.4. ..yy2444. yyy221444 .y2211143 y44111433 ..44143.. .4.433.3. ...3.3...',
  fall: '....C.... .C.CCB.B. .CCCCBBB. CCCCABBBA .CCBABBA. ..BBABA.. .BBAAAAA. ....1.... ....1....',
  winter: '....Z.... .Z..Z..Y. ..Z.Z.Y.. ...ZZY... ZZZZZYYYX ...YYY... ..Y.Y.X.. .Y..Y..X. ....X....',
  level: '....y.... ...yy4... yyyyy4443 .yy44443. ..44443.. ..44333.. .443.332. .42...22.',
};

const LEAVES = {
  spring: ['grass', 4],
  summer: ['leaf', 3],
  fall: ['honey', 3],
  winter: ['teal', 1],
  level: ['honey', 4],
} as const;

type Occasion = Season | 'level';

const token = (kind: Occasion): Img => new Img(11, 11).grid(1, 1, TOKENS[kind], SPRIG_PAINTS).outline(1, 1);

/** A hanging sign, wreathed in whatever the season brings. */
function garland(kind: Occasion): Img {
  const [ramp, tone] = LEAVES[kind];
  const r = rng(7);
  const board = (inset: number) =>
    shape((x, y) => hypot(Math.max(0, Math.abs(x - 119.5) - 74), y - 47.5) < 34 - inset, [0, 0, 240, 96]);
  const img = new Img(240, 96)
    .form(board(0), 'wood', 4, { edge: 0 })
    .fill(board(4), 'honey', 0)
    .fill(board(5), 'honey', (x, y) => 1 + Number(noise(x / 30, y) > 0.93));
  const along = (t: number, side: number) =>
    [
      120 + side * (t < 0.5 ? 30 + t * 88 : 74 + sin((t - 0.5) * 2 * PI) * 35),
      t < 0.5 ? 82 : 48 + cos((t - 0.5) * 2 * PI) * 35,
    ] as const;
  for (const side of [-1, 1]) {
    for (let t = 0; t < 1; t += 0.014) {
      const [x, y] = along(t, side);
      const turn = r(2 * PI);
      img.form(
        union(
          limb(2, x, y, x + cos(turn) * 5, y + sin(turn) * 5),
          limb(0.8, x, y, x + cos(turn) * 9, y + sin(turn) * 9),
        ),
        ramp,
        tone + round(r(-0.7, 0.9)),
        { band: 1, edge: 1 },
      );
    }
    for (const t of [0.08, 0.34, 0.56, 0.68, 0.8, 0.94]) {
      const [x, y] = along(t, side);
      img.stamp(token(kind), round(x + r(-2, 2)) - 5, round(y + r(-2, 2)) - 5);
    }
  }
  return img;
}

const badge = (ramp: string, step: number): Img =>
  new Img(32, 32)
    .form(hexagon(16, 16, 13, 15), 'wood', 4, { edge: 0, band: 1 })
    .fill(hexagon(16, 16, 11, 13), ramp, step);

export function seasonOrnaments(): Record<string, Img> {
  const all: Record<string, Img> = {
    'garland-level': garland('level'),
    'badge-torn': badge('stone', 3)
      .line('stone', 0, 18, 3, 14, 11, 19, 16, 13, 22, 15, 29)
      .line('stone', 4, 19, 4, 15, 11, 20, 16, 14, 22),
  };
  for (const season of SEASONS) all[`garland-${season}`] = garland(season);
  return all;
}

export const speechTail = (): Img => new Img(12, 10).fill(poly(1, 0, 11, 0, 2, 9), 'wax', 6).outline(1, 1);

export const tag = (ramp: string, tone: number): Img =>
  new Img(17, 14)
    .fill(poly(4, 1, 13, 1, 16, 4, 16, 13, 1, 13, 1, 4), ramp, (x, y) => tone - Number(y > 11 || x > 14) * 2)
    .outline(1, 1);

export function slate(): Img {
  const img = new Img(48, 32).form(box(1, 1, 46, 30), 'wood', 4, {
    band: 1,
    edge: 1,
    texture: (x, y) => Math.min(0, grain(x, y)),
  });
  for (const x of [2, 44]) for (const y of [2, 28]) nail(img, x, y);
  return img.rect(5, 5, 38, 22, 'leaf', (x, y) => Number(x > 5 && y > 5));
}

/** Lightens the ground behind a portrait. */
export const halo = (): Img => new Img(64, 64).fill(hexagon(32, 33, 28, 31), 'wax', 7);

/** A jar drawn in chalk, and beside it the same jar coloured in. */
export function chalkJars(): Img {
  const jar =
    '..aaaaaaa.. ..aaaaaaa.. ...a...a... ..a.....a.. .abbbbbbba. .abcbbbbba. .abcbbbbba. .abbbbbbba. .abbbbbbba. .abbbbbbba. .abbbbbbba. ..aaaaaaa..';
  return new Img(22, 14)
    .grid(0, 1, jar, key({ teal: '....a' }))
    .grid(11, 1, jar, key({ white: '.....a', honey: '....b.c' }));
}

/** One loop of a calendar's wire binding. */
export const binding = (): Img =>
  new Img(12, 10).grid(3, 0, '.kkk. kbcak kbcak kbcak kbcak kbcak kbcak kbaak kkakk .kkk.', key({ stone: '.k.abc' }));

/** Clover that has climbed a dialog's top left corner, and the bee that has found it. */
export function creeper(): Img {
  const img = new Img(72, 60).line('leaf', 2, 8, 56, 11, 42, 7, 28, 10, 12, 24, 7, 38, 10, 52, 6);
  for (const [x, y] of [
    [9, 52],
    [7, 38],
    [10, 27],
    [50, 7],
    [36, 9],
    [22, 7],
    [8, 14],
  ] as const) {
    for (const [i, j] of [
      [-2.5, 1],
      [2.5, 1],
      [0, -2.5],
    ] as const)
      img.form(oval(x + i, y + j, 2.6), 'leaf', 4 - Number(i > 0), { band: 1, edge: 1 });
  }
  for (const [x, y] of [
    [8, 1],
    [2, 17],
    [25, 2],
  ] as const)
    img.stamp(token('spring'), x, y);
  return flyingBee(img, 60, 1, true);
}
