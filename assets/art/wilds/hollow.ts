import type { Season } from '#shared/domain/calendar.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { BLUFF, timberCreek } from '#shared/maps/timber-creek.ts';
import { canvas, whole } from '../land/canvas.ts';
import { snowedOn } from '../land/snow.ts';
import type { Survey } from '../land/survey.ts';
import { moss } from '../land/weathering.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { oval, poly } from '../paint/shapes.ts';

const { abs, hypot, min, round, sin, PI } = Math;

/** Beds of limestone, each stepping out from under the one above. */
function bluff(season: Season): Img {
  const r = rng(6);
  const s = new Img(BLUFF.w * TILE_PX + 16, BLUFF.h * TILE_PX + 24);
  for (let bed = 5; bed >= 0; bed--) {
    const inset = (5 - bed) * 9;
    for (let x = 4 + inset + r(8); x < s.w - inset - 24;) {
      const w = min(s.w - 3 - x, round(r(26, 70)));
      const top = round(8 + bed * 15 + noise(x / 90, 0, 4) * 9 + r(-3, 2));
      const shelf = bed === 0 ? 9 : r(4, 10);
      s.form(
        poly(
          x + 3,
          top,
          x + w - 4,
          top - 1,
          x + w,
          top + 6,
          x + w - 1,
          top + 19,
          x + w * 0.6,
          top + 22,
          x + 2,
          top + 20,
          x - 1,
          top + 8,
        ),
        'limestone',
        2,
        {
          edge: 0,
          drop: 4,
          texture: (i, j) =>
            j < top + shelf ? 1 + +(noise(i / 8, j / 2) > 0.5) : -Number(noise(i / 14, j / 1.2) > 0.68),
        },
      );
      x += w;
    }
  }
  if (season !== 'winter') return moss(s, whole(s), 'limestone', 0.42);
  return snowedOn(s).each(
    whole(s),
    (x, y) => s.rampAt(x, y) && s.stepAt(x, y) > 2 && s.px(x, y, 'snow', s.stepAt(x, y)),
  );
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
      if (ramp === 'water') {
        const isShallow = land.water(x, y) + noise(x / 7, y / 4) * 0.2 < 0.8;
        if (step < 5)
          g.px(x, y, 'teal', isShallow ? 3 - +(step < 3 || noise(x / 3, y / 2, 5) > 0.72) : step < 3 ? 1 : 2);
        return;
      }
      const shade = min(1.5, gloom(x, y)) + (fbm(x / 30, y / 16, 40) - 0.5) * 0.7 + hash(x, y >> 1) * 0.08;
      if (shade < 1.05 || noise(x / 9, y / 4, 41) * noise(x / 50, y / 34, 42) > 0.48) return;
      const isDuff = fbm(x / 60, y / 30, 43) + noise(x / 4, y / 2, 44) * 0.2 > 0.78 && land.wood(x, y) < 0.6;
      if (ramp === 'lawn' && isDuff) g.px(x, y, 'straw', 1 + +(noise(x / 3, y / 1.6, 45) > 0.62));
      else if (ramp === 'path' || (ramp === 'lawn' && step > 2)) g.shift(x, y, -1);
    });
  }
  g.stamp(bluff(season), BLUFF.x * TILE_PX - 8, BLUFF.y * TILE_PX - 8);
}

/** The creek comes down the bluff in two leaps, or hangs there frozen. */
export function waterfall(season: Season, flow: number): Img {
  const s = canvas(104, 148, 18);
  const isIce = season === 'winter';
  for (let y = 2; y < 130; y++) {
    const half = (y < 66 ? 22 : 30) + noise(y / 14, 0, 2) * 4 + y / 40;
    for (let x = round(52 - half); x < 52 + half; x++) {
      const rope = hash(x >> 1, +(y < 66), 7);
      const lip = (y < 66 ? 22 : 66) + noise(x / 6, 0, 3) * 5;
      if (isIce) s.px(x, y, 'snow', y < lip + 3 ? 4 : 2.4 + rope * 1.6 - +(x > 46 + half) - (y - lip) / 90);
      else if (y < 22) s.px(x, y, 'teal', 2.4 + y / 16 + sin(y / 3 - flow + rope * 6) * 0.6);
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
    s.form(oval(x, y, size * 1.3, size * 0.8), 'snow', 4, { band: 2, rim: 0 });
    if (!isIce) s.px(x + sin(flow + i) * 4, y - 8 - sin(flow + i) * 5, 'snow', 4);
  }
  return s;
}
