import type { Season } from '#shared/domain/calendar.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { BLUFF, timberCreek } from '#shared/maps/timber-creek.ts';
import { canvas, whole } from '../land/canvas.ts';
import type { Survey } from '../land/survey.ts';
import { moss } from '../land/weathering.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng, type Rng } from '../paint/noise.ts';
import { oval, poly, where } from '../paint/shapes.ts';

const MARGIN = 48;

const { abs, hypot, min, round, sin, PI } = Math;

/** One weathered tower of the bluff: beds of uneven thickness, each stepping out from under the one above. */
function crag(s: Img, middle: number, top: number, foot: number, r: Rng): void {
  const half = r(26, 40);
  for (let y = foot; y > top + 8;) {
    const thick = min(y - top, r.pick([7, 9, 12, 20, 26]));
    const reach = half + (y - top) * 0.1;
    const [left, right] = [middle - reach + r(-7, 7), middle + reach + r(-7, 7)];
    const [lip, bottom] = [y - thick - 4, y];
    const bed = poly(
      left + 4,
      lip,
      middle,
      lip - 2,
      right - 5,
      lip,
      right,
      lip + 6,
      right - 2,
      bottom - 2,
      middle + r(-14, 14),
      bottom + 3,
      left + 3,
      bottom - 1,
      left,
      lip + 6,
    );
    s.form(bed, 'limestone', 3, {
      edge: 0,
      band: 0,
      drop: 4,
      texture: (i, j) => {
        if (j < lip + 7) return 1;
        const isShaded = i + noise(j / 5, middle) * 14 > right - half * 0.4;
        return -Number(isShaded) - +(noise(i / 13, j / 1.3) > 0.7) - 2 * +(abs(noise(i / 22, j / 50, 9) - 0.5) < 0.012);
      },
    });
    y -= thick + 2;
  }
  const turf = where(
    oval(middle, top - 1, half + 10, 16),
    (x, y) => y < top + 3 + noise(x / 3, 0) * 9 && y > top - 13 + noise(x / 2, 1) * 7,
  );
  s.form(turf, 'lawn', 2, {
    rim: 0,
    band: 1,
    drop: 4,
    texture: (x, y) => round(noise(x / 1.6, y / 3) * 1.5 + (y - top) / 26 - 0.4),
  });
}

function bluff(season: Season): Img {
  const r = rng(6);
  const s = new Img(BLUFF.w * TILE_PX + MARGIN * 2, BLUFF.h * TILE_PX + MARGIN * 2);
  const foot = MARGIN + BLUFF.h * TILE_PX;
  for (const isForward of [false, true]) {
    for (let x = MARGIN + (isForward ? 62 : 14); x < s.w - MARGIN; x += isForward ? r(76, 104) : 50) {
      const fallsAway = (abs(x - s.w / 2) / (s.w / 2)) ** 4 * 70;
      const top = MARGIN + fallsAway + (isForward ? r(16, 46) : r(-6, 8));
      if (!isForward || abs(x - s.w / 2) > 60) crag(s, x, top, foot + (isForward ? r(2, 9) : -5), r);
    }
    // The recesses between the towers lie in shade.
    if (!isForward) s.shade(whole(s), -1, 'limestone');
  }
  if (season !== 'winter') return moss(s, whole(s), 'limestone', 0.24);
  return s.each(whole(s), (x, y) => {
    if (s.rampAt(x, y) === 'lawn') s.shift(x, y, 1);
    else if (s.rampAt(x, y) && s.stepAt(x, y) > 3) s.px(x, y, 'snow', 4);
  });
}

/** How far a pixel is from standing under open sky: below 1 it is in a clearing. */
const gloom = (x: number, y: number): number =>
  min(
    ...timberCreek.meadows!.map((a) =>
      hypot((x / TILE_PX - a.x - a.w / 2) / (a.w / 2 + 1), (y / TILE_PX - a.y - a.h / 2) / (a.h / 2 + 1)),
    ),
  );

/** The woodlot's floor is shaded, flecked with sun and bare in patches, and its creek runs clear over gravel. */
export function hollow(g: Img, season: Season, land: Survey): void {
  const isLeafy = season !== 'winter';
  if (isLeafy) {
    g.each(whole(g), (x, y) => {
      const ramp = g.rampAt(x, y);
      const step = g.stepAt(x, y);
      if (ramp === 'water' && land.water(x, y) > 0.2) {
        const isShallow = land.water(x, y) + noise(x / 7, y / 4) * 0.2 < 0.8;
        if (step < 5)
          g.px(x, y, 'teal', isShallow ? 3 - +(step < 3 || noise(x / 3, y / 2, 5) > 0.72) : step < 3 ? 1 : 2);
        return;
      }
      const shade = min(1.5, gloom(x, y)) + (fbm(x / 30, y / 16, 40) - 0.5) * 0.7 + hash(x, y >> 1) * 0.08;
      if (shade < 1.05 || noise(x / 9, y / 4, 41) * noise(x / 50, y / 34, 42) > 0.48) return;
      const isDuff = fbm(x / 60, y / 30, 43) + noise(x / 4, y / 2, 44) * 0.2 > 0.8 && land.wood(x, y) < 0.6;
      if (ramp === 'lawn' && isDuff) g.px(x, y, 'straw', 2 + +(noise(x / 3, y / 1.6, 45) > 0.75));
      else if (ramp === 'path' || (ramp === 'lawn' && step > 2)) g.shift(x, y, -1);
    });
  }
  g.stamp(bluff(season), BLUFF.x * TILE_PX - MARGIN, BLUFF.y * TILE_PX - MARGIN);
}

/** The creek comes down the bluff in two leaps, between curtains of ice in winter. */
export function waterfall(season: Season, flow: number): Img {
  const s = canvas(104, 148, 18);
  for (let y = 2; y < 130; y++) {
    const half = (y < 66 ? 22 : 30) + noise(y / 14, 0, 2) * 4 + y / 40;
    for (let x = round(52 - half); x < 52 + half; x++) {
      const rope = hash(x >> 1, +(y < 66), 7);
      const lip = (y < 66 ? 22 : 66) + noise(x / 6, 0, 3) * 5;
      if (y < 22) s.px(x, y, 'teal', 2.4 + y / 16 + sin(y / 3 - flow + rope * 6) * 0.6);
      else if (abs(y - lip) < 2.5) s.px(x, y, 'white', 5);
      else
        s.px(
          x,
          y,
          'water',
          3.9 + sin((y / 26) * PI * (0.8 + rope * 0.4) - flow + rope * 20) * 0.95 - +(x > 46 + half) * 0.8,
        );
    }
  }
  for (let i = 0; i < 26; i++) {
    const [x, y] = i < 8 ? [28 + i * 7, 65] : [16 + hash(i) * 72, 126 + (i - 8) * 0.6];
    const size = (i < 8 ? 3.5 : 6) + sin(flow + i * 2.4) * 1.6;
    s.form(oval(x, y, size * 1.3, size * 0.8), 'white', 5, { band: 2, rim: 0 });
    s.px(x + sin(flow + i) * 4, y - 8 - sin(flow + i) * 5, 'white', 5);
  }
  for (let x = 18; season === 'winter' && x < 88; x += 4) {
    for (const [top, gap] of [
      [64, 17],
      [20, 11],
    ] as const) {
      const out = abs(x - 52) - gap;
      if (out > 0 && out < 18)
        s.form(poly(x - 3, top, x + 3, top, x, top + 26 + hash(x, top) * 40), 'snow', 3, { band: 1 });
    }
  }
  return s;
}
