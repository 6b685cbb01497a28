import type { Season } from '#shared/domain/calendar.ts';
import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import { shingle } from './surfaces.ts';

const { floor, hypot, min, round } = Math;

export function pane(s: Img, x: number, y: number, w: number, h: number): Img {
  return s.rect(x, y, w, h, 'glass', (i, j) => {
    const streak = (i - x + j - y) % 26;
    return j < y + 3 || i === x ? 1 : 2 + +(j > y + h * 0.6) + +((streak > 13 && streak < 17) || streak === 19);
  });
}

export function sash(s: Img, x: number, y: number, w: number, h: number, shutters?: string): Img {
  for (const left of shutters ? [x - 11, x + w + 3] : []) {
    const louvres = (i: number, j: number): number => -Number(i > left + 1 && i < left + 6 && j % 3 === 0);
    s.form(box(left, y - 1, 8, h + 2), shutters!, 2, { band: 1, edge: 0, drop: 3, texture: louvres });
  }
  pane(s.form(box(x - 2, y - 2, w + 4, h + 4), 'white', 5, { band: 1, edge: 1 }), x, y, w, h);
  for (const [side, d] of [
    [x, 1],
    [x + w, -1],
  ] as const) {
    const curtain = poly(
      side,
      y + 1,
      side + d * w * 0.42,
      y + 1,
      side + d * 3,
      y + h * 0.62,
      side + d * 4,
      y + h,
      side,
      y + h,
    );
    s.fill(curtain, 'curtain', (i, j) => 6 - (i & 1) - +(j < y + 3));
  }
  s.rect(x, y + (h >> 1), w, 2, 'white', (_, j) => (j === y + (h >> 1) ? 5 : 2)).rect(
    x + (w >> 1),
    y,
    1,
    h,
    'white',
    4,
  );
  for (const top of [y - 5, y + h + 2]) s.form(box(x - 4, top, w + 8, 2), 'white', 5, { band: 0, edge: 1, drop: 3 });
  return s;
}

/** A panelled door, 58 high, with glass in its upper half. */
export function door(s: Img, middle: number, sill: number, paint: string, step: number): Img {
  const top = sill - 58;
  s.form(box(middle - 17, top - 4, 34, 62), 'white', 5, { edge: 1 }).form(box(middle - 13, top, 26, 58), paint, step, {
    edge: 1,
  });
  for (const x of [middle - 9, middle + 2]) {
    s.form(box(x, top + 34, 7, 18), paint, step, { edge: step - 1, band: 1 }).rect(x - 1, top + 7, 9, 20, paint, 1);
    pane(s, x, top + 8, 7, 18);
  }
  return s.grid(middle + 9, top + 29, 'ab bc', key({ honey: '..c.ba' }));
}

export const lantern = (s: Img, x: number, y: number): Img =>
  s.grid(
    x - 3,
    y - 5,
    '...a... ..aaa.. .aaaaa. .acdca. .addda. .addda. .acdca. ..aaa..',
    key({ stone: '.a', lamp: '....cd' }),
  );

const BOX_FLOWERS: Record<Season, readonly [string, number]> = {
  spring: ['bloom', 3],
  summer: ['barn', 4],
  fall: ['honey', 3],
  winter: ['barn', 3],
};

export function windowBox(s: Img, season: Season, x: number, y: number, w: number): Img {
  s.form(box(x, y, w, 7), 'wood', 3, { edge: 1, drop: 4 });
  const paints = {
    ...key({ leaf: '.ghij' }),
    r: BOX_FLOWERS[season],
    y: season === 'winter' ? BOX_FLOWERS.winter : (['honey', 5] as const),
  };
  for (let i = 0; i < w - 2; i += 2) s.grid(x - 1 + i, y - 6 + hash(i, x) * 5, '.ji. jiih .hg.', paints);
  for (let i = 1; i < w - 2; i += 5) s.grid(x + i, y - 8 + hash(i, y) * 4, '.r. ryr .r.', paints);
  return s;
}

export function wreath(s: Img, x: number, y: number): Img {
  const ring = where(oval(x, y, 8), (i, j) => hypot(i + 0.5 - x, j + 0.5 - y) > 3.5);
  s.form(ring, 'leaf', 3, { edge: 0, texture: (i, j) => round(hash(i, j) * 2 - 1) });
  return s.grid(x - 3, y + 4, 'aa.aa .aba. .a.a. a...a', key({ barn: '...ba' }));
}

interface Gable {
  /** The roof line from eave to eave. */
  edge: readonly number[];
  /** How far the roof runs up the screen. */
  depth: number;
  ramp: string;
  /** A step for each slope. */
  tones: readonly number[];
  trim?: string;
}

/** A roof seen end-on, with its bargeboards and the shade that they cast. */
export function gableRoof(s: Img, { edge, depth, ramp, tones, trim = 'white' }: Gable): Img {
  tones.forEach((tone, slope) => {
    const [a, b, c, d] = [edge[slope * 2]!, edge[slope * 2 + 1]!, edge[slope * 2 + 2]!, edge[slope * 2 + 3]!];
    const at = (x: number): number => round(b + ((d - b) * (x - a)) / (c - a));
    const isSunny = d < b;
    const stretch = min(1.17, hypot(c - a, d - b) / (c - a));
    s.shade(poly(a, b, c, d, c, d + 13, a, b + 13)).shade(poly(a, b, c, d, c, d + 9, a, b + 9));
    s.fill(poly(a, b - depth, c, d - depth, c, d, a, b), ramp, (x, y) =>
      shingle(y - at(x) + 300, floor((isSunny ? c - 1 - x : x - a) * stretch), tone),
    );
    for (let x = a; x < c; x++) {
      [5, isSunny ? 5 : 4, 4, 3, 1].forEach((step, k) => s.px(x, at(x) + k, trim, step - +(trim !== 'white')));
      s.px(x, at(x) - 1, ramp, 0).px(x, at(x) - depth, ramp, tone + 1);
    }
  });
  const [ridgeX, ridgeY] = [edge[tones.length]!, edge[tones.length + 1]!];
  return s.rect(
    ridgeX - 2,
    ridgeY - depth - 1,
    4,
    depth,
    ramp,
    (x, y) => tones[0]! + (y % 8 === 0 ? -2 : x < ridgeX ? 1 : -1),
  );
}
