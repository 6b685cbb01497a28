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
  redTulip: 'D.D.C DDCCB DCCCB DCCBB .CBA.',
  pinkTulip: '5.4.4 54443 44433 44333 .332.',
  daffodil: '...u... .uuuut. uuussut .ussrt. .uutttt .u...t.',
  narcissus: '...x... .xxxxw. xxxtsxw .xtsrw. .xxwwww .x...v.',
  hyacinth: '..H.. .HHG. .HGG. HHGGF HGGFF .GFF. ..F..',
  aster: '..4.4.. .44443. 44ut333 .4ts33. .33332. ..3.2..',
  goldenrod: '....uu. ..uuut. .uuutts uuttts. .tts.s. uts.... .s.....',
  mum: '..DDC.. .DDDCC. DDtDCCB DDCCCBB .CCBBB. ..BBA..',
  seedHead: '.ZZ. ZZZY nnmm .mm.',
  sunflower:
    '....u.uu.t.... ..u.uuutut.t.. ..uuuttttttt.. uuuttrqqrttst. .uutrqrqqqtss. uutrqrqqpqqsst .utqrqqpqppss. uutqqqpqppqsss .uttqqpppqsss. .t.ttqqqqsss.. ..ttstsssss.s. ..t.sts.sss... ....s.s..s....',
  spentSunflower: '...iiihh... .iiiiihhhg. siqqqqqqphs .qrqrqqppp. s.qqqqppp.s ..s.ppp.s.. ....s.s....',
};

export type Flower = keyof typeof HEADS;

const BORDER: Record<Season, readonly Flower[]> = {
  spring: ['redTulip', 'daffodil', 'pinkTulip', 'narcissus', 'hyacinth'],
  summer: ['coneflower', 'susan', 'bergamot', 'daisy'],
  fall: ['aster', 'mum', 'goldenrod'],
  winter: ['seedHead'],
};

export const inBloom = (season: Season, n: number): Flower => BORDER[season][n % BORDER[season].length]!;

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
  if (season === 'winter') blades(s, 20, 36, 12, 6, r).form(oval(20, 36, 10, 3), 'snow', 4, { band: 1 });
  else if (season === 'spring') blades(s, 20, 36, 19, 20, r).outline(1, 1);
  else {
    mound(s, 20, 36, r);
    s.outline();
  }
  const low = season === 'spring' ? 5 : 0;
  for (const [x, y] of [
    [16, 5],
    [27, 9],
    [11, 14],
    [22, 17],
  ] as const) {
    const across = round(x + r(-2, 2));
    const up = round(y + low + r(-2, 2));
    head(
      s.line('stem', 2, across, up + 3, across + (20 - across) / 5, season === 'winter' ? 34 : up + 12),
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
  return head(s.outline(), season === 'summer' || seed % 3 === 0 ? 'sunflower' : 'spentSunflower', 16 + lean, 3);
}

/** Bunch grass with a wild flower or two in it, small enough to stand hidden behind a hive. */
export function tussock(season: Season, n: number): Img {
  const r = rng(n + 40);
  const s = blades(canvas(34, 34), 17, 31, 17 + (n % 3) * 3, season === 'winter' ? 12 : 26, r);
  if (season === 'winter') return s.form(oval(17, 31, 9, 2.5), 'snow', 4, { band: 1 });
  const flower =
    season === 'spring'
      ? (['narcissus', 'hyacinth', 'daffodil'] as const)[n % 3]!
      : inBloom(season, season === 'fall' ? n * 2 : n);
  for (const [x, y] of (
    [
      [13, 9],
      [22, 13],
      [15, 18],
    ] as const
  ).slice(0, 1 + (n % 3)))
    head(s, flower, x + r(-2, 2), round(y + r(-2, 2)));
  return s;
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
