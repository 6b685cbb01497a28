import { BOTTOM_BOARD } from '#shared/domain/remainsArt.ts';
import { length, type Pixel, trace } from '../comb/trace.ts';
import { pineGrain, propolisAt } from '../comb/wood.ts';
import type { Img } from '../paint/img.ts';
import { fbm, lit, noise } from '../paint/noise.ts';

const { width, height, rail, landing } = BOTTOM_BOARD;
const DOOR = height - landing;
const PLANK = DOOR / 4;

function railAt(x: number, y: number): Pixel {
  const back = y < 0 && x >= 0 && x < width;
  const [along, across] = back ? [x, y + rail] : [y + rail, x < 0 ? x + rail : x - width];
  if (across < 2 || across > rail - 2 || along < 2) return ['wood', 1];
  const [u, v] = [((along % 230) - 115) / 5, (across - rail / 2) / 5];
  if (length(u, v) < 1) return ['stone', 2.6 + lit(u, v) * 2.2];
  const light = across < 7 ? 1 : across > rail - 8 ? -1 : 0;
  return propolisAt(x, y, 0.36, 3) ?? ['wood', 4 + light + pineGrain(along, across, 2)];
}

/** The weather has had most of the paint off the part that stood outside. */
function landingAt(x: number, y: number, shade: number): Pixel {
  const grain = pineGrain(x, y - DOOR, 9);
  const worn = fbm(x / 90, y / 11, 4) + 0.16 - Math.abs(x / width - 0.5) * 0.4;
  if (y > height + 18) return ['white', 0];
  if (y > height) return ['white', 2 + Math.min(0, grain)];
  if (worn > 0.66) return ['soil', 3 + grain + shade];
  return ['white', 4 + shade + (worn > 0.63 ? -2 : Math.min(0, grain))];
}

function floorAt(x: number, y: number, shade: number): Pixel {
  const plank = Math.floor(y / PLANK);
  const across = y % PLANK;
  if (across < 3 && plank > 0) return ['soil', 1];
  const wall = Math.min(x, width - x, y, (DOOR - y) * 3);
  const damp = fbm(x / 150, y / 60, 7) + noise(x / 30, y / 2) * 0.1 - wall / 900 > 0.58 ? -1 : 0;
  const grain = pineGrain(x + plank * 300, across, plank + 5);
  return (
    propolisAt(x, y, 0.5 - wall / 70, 5) ?? ['soil', Math.max(1, 4 + shade + (across < 6 ? 1 : Math.min(damp, grain)))]
  );
}

/** Seen from above, anchored on the far left corner of its floor. */
export const bottomBoard = (): Img =>
  trace([-rail, -rail, width + rail, height + 21], 1, (x, y) => {
    if (x < 0 || x >= width || y < 0) return y > height ? ['wood', y > height + 18 ? 0 : 2] : railAt(x, y);
    const shade = x < 14 || y < 18 ? -1 : 0;
    return y > DOOR ? landingAt(x, y, shade) : floorAt(x, y, shade);
  });
