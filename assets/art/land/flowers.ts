import type { Season } from '#shared/domain/calendar.ts';
import { key, type Img, type Key } from '../paint/img.ts';
import { rng, type Rng } from '../paint/noise.ts';
import { limb, oval, smooth } from '../paint/shapes.ts';
import { canvas } from './canvas.ts';

const { round } = Math;

const PETALS = key({
  petal: '.12345',
  gold: 'pqrstu',
  white: '...vwx',
  stem: '.ghijk',
  barn: '..ABCD',
  water: '.EFGH',
  snow: '...YZ',
  wood: '.mn',
});
const UNDERSIDE: Key = Object.fromEntries(Object.keys(PETALS).map((letter) => [letter, ['stem', 1]]));

const HEADS = {
  coneflower: '....sr..... ...srqq.... ..4rqqp3... .443343332. 443.343.322 43..343..22 ....33.....',
  bergamot: '..4..4..... ...4.4.3... 4..44433..3 .443333323. ..3322222.. .3.22112.2. ....2.2....',
  susan: '..u.u.. .uutut. uutqpts .tpppss uttppts .ststs. ..s.s..',
  daisy: '..x.x.. .xxxxw. xxutxww .xtsww. .wxwwv. ..w.v..',
  redTulip: 'D..D..C DD.DC.C DDDCCCB DDCCCBB .DCCBB. ..CBA..',
  pinkTulip: '5..5..4 55.44.4 5544443 4444433 .44333. ..332..',
  daffodil: '...u... .uuuut. uuussut .ussrt. .uutttt .u...t.',
  narcissus: '...x... .xxxxw. xxxtsxw .xtsrw. .xxwwww .x...v.',
  hyacinth: '..H.. .HHG. .HGG. HHGGF HGGFF .GFF. ..F..',
  phlox: '..4.4.. .45444. 4443443 .44433. ..3.3..',
  aster: '..4.4.. .44443. 44ut333 .4ts33. .33332. ..3.2..',
  goldenrod: '....uu. ..uuut. .uuutts uuttts. .tts.s. uts.... .s.....',
  mum: '..DDC.. .DDDCC. DDtDCCB DDCCCBB .CCBBB. ..BBA..',
  gentian: '.G...G. GHF.HGF GGF.GFF GFEGGFE .FEHGF. ...GFE. ....E..',
  milkweed: '..x.x.. .xxxxw. xxxxwww .xwnww. ..nnm.. ..nm...',
  roseHips: '.DC.... .CB.DC. ..m.CB. DCm.m.. CB.m...',
  seedHead: '.ZZ. ZZZY nnmm .mm.',
  sunflower:
    '....u.uu.t.... ..u.uuutut.t.. ..uuuttttttt.. uuuttrqqrttst. .uutrqrqqqtss. uutrqrqqpqqsst .utqrqqpqppss. uutqqqpqppqsss .uttqqpppqsss. .t.ttqqqqsss.. ..ttstsssss.s. ..t.sts.sss... ....s.s..s....',
  spentSunflower: '...iiihh... .iiiiihhhg. siqqqqqqphs .qrqrqqppp. s.qqqqppp.s ..s.ppp.s.. ....s.s....',
};

type Flower = keyof typeof HEADS;

const BORDER: Record<Season, readonly Flower[]> = {
  spring: ['redTulip', 'daffodil', 'pinkTulip', 'narcissus', 'hyacinth'],
  summer: ['coneflower', 'susan', 'bergamot', 'daisy'],
  fall: ['aster', 'mum', 'goldenrod'],
  winter: ['seedHead'],
};

export const inBloom = (season: Season, n: number): Flower => BORDER[season][n % BORDER[season].length]!;

const WILD: Record<Season, readonly Flower[]> = {
  ...BORDER,
  spring: ['phlox', 'daffodil', 'hyacinth', 'narcissus'],
  summer: ['susan', 'daisy', 'phlox'],
  fall: ['milkweed', 'roseHips', 'gentian'],
};

const wildFlower = (season: Season, n: number): Flower => WILD[season][n % WILD[season].length]!;

export function head(s: Img, flower: Flower, x: number, y: number): Img {
  const left = round(x - HEADS[flower].indexOf(' ') / 2);
  return s
    .grid(left + 1, y + 1, HEADS[flower], UNDERSIDE)
    .grid(left, y + 1, HEADS[flower], UNDERSIDE)
    .grid(left, y, HEADS[flower], PETALS);
}

/** A fan of long leaves, as bulbs, sedges and prairie grasses have. */
export function blades(s: Img, x: number, y: number, height: number, count: number, r: Rng, ramp = 'stem'): Img {
  for (let i = 0; i < count; i++) {
    const u = r(-1, 1);
    const tall = height * r(0.55, 1);
    const spine = smooth([x + u * 5, y, x + u * 6, y - tall * 0.7, x + u * 11, y - tall], false, 1);
    const step = round(2.2 + (i / count) * 2.2 - u * 0.6);
    s.line(ramp, step - 1, ...spine.map((value, n) => value + +!(n & 1))).line(ramp, step, ...spine);
  }
  return s;
}

function mound(s: Img, x: number, y: number, r: Rng): void {
  s.fill(oval(x, y - 8, 11, 8), 'stem', 1);
  for (let i = 0; i < 40; i++) {
    const u = r(-1, 1);
    const step = round(2.7 + i / 40 - u * 0.7 + r(-0.6, 0.6));
    const leaf = r.pick(['....aa ..aaab .aaab. aabb.. bb....', '.aaa.. aaaaaa .bbaab ...bb.']);
    s.grid(
      x - 3 + u * 11,
      y - 4 - i * 0.42 + u * u * i * 0.2,
      leaf,
      { a: ['stem', step], b: ['stem', step - 1] },
      u < 0,
    );
  }
}

/** One quiet clump of leaves with a few large heads on it. */
export function clump(flower: Flower, season: Season, seed: number): Img {
  const r = rng(seed);
  const s = canvas(40, 40, 3);
  if (season === 'winter') blades(s, 20, 32, 14, 5, r).form(oval(20, 32, 13, 6), 'snow', 4, { band: 3 });
  else {
    if (season === 'spring') blades(s, 20, 30, 20, 8, r);
    mound(s, 20, 36, r);
    s.outline();
  }
  const low = season === 'winter' ? 9 : 1;
  for (const [x, y] of (
    [
      [16, 5],
      [27, 9],
      [11, 14],
      [22, 17],
    ] as const
  ).slice(0, season === 'winter' ? 1 + (seed & 1) : 4)) {
    const across = round(x + r(-2, 2));
    const up = round(y + low + r(-2, 2));
    head(
      s.line('stem', 2, across, up + 3, across + (20 - across) / 5, season === 'winter' ? 29 : up + 12),
      flower,
      across,
      up,
    );
  }
  return s;
}

export function sunflower(season: Season, seed: number): Img {
  const r = rng(seed);
  const s = canvas(32, round(season === 'spring' ? r(17, 24) : r(46, 66)));
  const lean = round(r(-3, 3));
  s.form(limb(1.2, 16, s.h - 2, 16, s.h / 2, 16 + lean, 10), 'stem', 3, { band: 1 });
  if (season === 'winter') return head(head(s, 'spentSunflower', 16 + lean, 7), 'seedHead', 16 + lean, 5);
  if (season === 'spring') {
    return s.grid(9 + lean, 5, '.kkj.....jji.. kkjjj.k.jjiih. .jjiijjiiiih.. ...ii.ii.hh...', PETALS).outline(1, 1);
  }
  const leaf = '...jjjjj.... .ijjkjjjii.. hiijjjiiiiih .hhiiihiiiih ...hhiihhiih .....hhiihh. ........hh..';
  for (let y = s.h - 10, left = seed % 2 === 1; y > 14; y -= 5, left = !left)
    s.grid(left ? 4 : 16, y - 2, leaf, PETALS, left);
  return head(s.outline(), season === 'summer' ? 'sunflower' : 'spentSunflower', 16 + lean, 3);
}

/** Bunch grass with a wild flower or two in it, small enough to stand hidden behind a hive. */
export function tussock(season: Season, n: number): Img {
  const r = rng(n + 40);
  const s = canvas(34, 34);
  if (season === 'winter') {
    return blades(s, 17, 29, 18 + (n % 3) * 3, 7, r).form(oval(17, 28, 12, 5), 'snow', 4, { band: 2 });
  }
  if (n % 2 === 0) mound(s, 17, 31, r);
  else fountainGrass(s.fill(oval(17, 26, 8, 6), 'stem', 1), 17, 31, 24, 'stem', r);
  const flower = wildFlower(season, n + (n >> 2));
  if (n % 2 === 0) s.outline(1, 1);
  for (const [x, y] of (
    [
      [13, 6],
      [23, 11],
      [11, 15],
      [19, 17],
    ] as const
  ).slice(0, 3 + (n % 2)))
    head(s, flower, x + r(-2, 2), round(y + r(-2, 2)));
  return s;
}

/** Blades that arch out from one root, dark at the foot and light at the tip, with the near ones drawn last. */
function fountainGrass(s: Img, x: number, y: number, height: number, ramp: string, r: Rng): void {
  for (let i = 0; i < 20; i++) {
    const u = r(-1, 1);
    const tall = height * (1.1 - i / 36) * r(0.8, 1.1);
    const droop = Math.abs(u) * 0.5;
    for (let t = 0; t < 1; t += 1 / (tall * 1.6)) {
      const [across, up] = [x + u * (5 + t * t * 14), y - tall * (t - droop * t ** 4)];
      const step = 1.4 + t * 3.6 - u * 0.5;
      s.px(across, up, ramp, step);
      if (t < 0.8) s.px(across + 1, up, ramp, Math.max(1, step - 2));
    }
  }
}

/** Bluestem that has never been mown, with the season's flowers standing in it. */
export function prairie(season: Season, n: number): Img {
  const r = rng(n + 140);
  const s = canvas(68, 60, 4);
  const grass = season === 'fall' && n % 2 === 0 ? 'wood' : 'stem';
  const height = season === 'summer' || season === 'fall' ? 34 : 25;
  for (const [x, y] of [
    [26, 46],
    [43, 49],
    [32, 56],
  ] as const) {
    if (season !== 'winter') fountainGrass(s.fill(oval(x, y - 5, 8, 6), grass, 1), x, y, height, grass, r);
    else if (y > 46) {
      fountainGrass(s, x, y, height, grass, r);
      s.form(oval(x, y - 1, 10, 4), 'snow', 4, { band: 2 });
    }
  }
  if (season === 'winter') return s;
  for (const [x, y] of [
    [24, 0],
    [37, -1],
    [46, 7],
    [30, 10],
    [19, 13],
    [39, 17],
  ] as const) {
    if (r() < 0.8) head(s, wildFlower(season, n), x + r(-2, 2), round(48 - height + y + r(-2, 2)));
  }
  return s;
}

/** A squash vine that sowed itself: leaves in spring, flowers in summer and pumpkins in fall. */
export function squash(season: Season, seed: number): Img {
  const r = rng(seed + 30);
  const s = canvas(48, 36, 4);
  if (season === 'winter') return blades(s, 24, 26, 10, 3, r).form(oval(24, 27, 14, 6), 'snow', 4, { band: 3 });
  const count = season === 'spring' ? 4 : 11;
  for (let i = 0; i < count; i++) {
    const [x, y] = [24 + r(-1, 1) * (4 + count), 27 - count * 1.3 + i * 1.4];
    s.form(oval(x, y, 5.5, 4.5), 'stem', 3 + (i & 1), { edge: 1, band: 1, drop: 2 }).line(
      'stem',
      5,
      x,
      y - 2,
      x,
      y + 1,
    );
  }
  if (season === 'summer') head(head(s, 'daffodil', 18 + r(4), 12), 'daffodil', 30, 18 + r(4));
  if (season !== 'fall') return s;
  const x = round(r(18, 30));
  const ribs = (i: number): number => -Number([3, 7].includes(Math.abs(i - x)));
  return s.form(oval(x + 0.5, 25, 10, 7.5), 'autumn', 4, { edge: 1, texture: ribs }).rect(x - 1, 15, 3, 5, 'straw', 1);
}

export function cattails(season: Season, seed: number): Img {
  const r = rng(seed);
  const s = blades(canvas(32, 44), 16, 42, season === 'spring' ? 24 : 32, 14, r);
  for (const x of [10, 17, 22]) {
    const top = round(r(3, 13));
    s.line('stem', 3, 16 + (x - 16) / 3, 38, x, top + 6, x, top - 2).rect(
      x - 1,
      top,
      3,
      7,
      'wood',
      (i) => 3 - (i - x + 1),
    );
  }
  return s;
}
