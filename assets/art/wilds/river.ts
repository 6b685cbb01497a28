import { TILE_PX } from '#shared/maps/place.ts';
import { CHANNEL, riverBottom, SLOUGH } from '#shared/maps/river-bottom.ts';
import { whole } from '../land/canvas.ts';
import { bank } from '../land/relief.ts';
import type { Retouch } from '../land/sprites.ts';
import { coverOf, type Survey } from '../land/survey.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';

const { abs, sin } = Math;

/** Blue down the channel, and greener and then browner as it shoals. */
function silt(g: Img, { water }: Survey, x: number, y: number): void {
  const ripple = noise(x / 13, y / 1.5, 50);
  const depth =
    (water(x - 30, y) + water(x + 44, y) + water(x, y) * 2) / 4 +
    (fbm(x / 46, y / 110, 51) - 0.6) * 0.34 +
    (ripple - 0.5) * 0.14;
  const plume = fbm(x / 34 + sin(y / 80) * 0.8, y / 190, 60) + (ripple - 0.5) * 0.2;
  if (depth < 0.62) g.px(x, y, 'straw', 2 + +(ripple > 0.74));
  else if (depth < 0.86 || plume > 0.66) g.px(x, y, 'teal', 2 + +(ripple > 0.88));
  else g.px(x, y, 'water', 2 + +(ripple * 0.6 + plume > 0.84));
}

function duckweed(g: Img, { water }: Survey, x: number, y: number): void {
  const weed = fbm(x / 30, y / 12, 53) + hash(x >> 1, y) * 0.1 - water(x, y) * 0.34;
  if (weed > 0.32) g.px(x, y, 'lawn', 4 + +(hash(x, y) > 0.75));
  else g.px(x, y, 'teal', 1 + +(noise(x / 16, y / 1.4, 54) * water(x, y - 16) > 0.42));
}

/** The current keeps a lead open through the ice all winter. */
function lead(g: Img, x: number, y: number): void {
  const middle = (CHANNEL.x + CHANNEL.w / 2) * TILE_PX + sin(y / 110) * 20;
  const out = abs(x - middle) - (CHANNEL.w / 2) * TILE_PX - fbm(x / 30, y / 50, 55) * 56;
  if (out < 0) g.px(x, y, 'water', 1 + +(noise(x / 13, y / 1.5, 50) > 0.35));
  else if (out < 4) g.px(x, y, 'snow', 4);
  else if (fbm(x / 60, y / 14, 56) > 0.52) g.px(x, y, 'snow', 3);
}

/** Where floods have cut into the meadow. */
const OLD_SHORES = [
  [600, 548, 690, 540, 780, 556, 900, 536, 1060, 528],
  [540, 420, 620, 432, 700, 426, 800, 436],
];

export function bottomland(): Retouch {
  const sand = coverOf(riverBottom, ['sand'], 0.6);
  return (g, season, land) => {
    for (const crest of OLD_SHORES) bank(g, season, 18, ...crest);
    g.each(whole(g), (x, y) => {
      const isWater = g.rampAt(x, y) === 'water' && land.water(x, y) > 0.2;
      const isSlough = x > SLOUGH.x * TILE_PX;
      if (season === 'winter') {
        if (isWater && !isSlough) lead(g, x, y);
        return;
      }
      const bar =
        sand(x, y) +
        (land.water(x, y) > 0.04 && sand(x, y) > 0.1 ? land.water(x, y) : 0) +
        (fbm(x / 18, y / 8, 57) - 0.5) * 0.5;
      if (isWater && g.stepAt(x, y) < 5) (isSlough ? duckweed : silt)(g, land, x, y);
      else if (!isWater && bar > 0.46) {
        const isRipple = sin(y / 1.5 + noise(x / 16, y / 20, 58) * 9) > 0.8 && noise(x / 20, y / 12, 59) > 0.5;
        const wet = land.water(x, y) + noise(x / 9, y / 5) * 0.08;
        g.px(x, y, 'soil', wet > 0.36 ? 3 : wet > 0.24 || isRipple || bar < 0.52 || hash(x, y) > 0.99 ? 4 : 5);
      }
    });
  };
}
