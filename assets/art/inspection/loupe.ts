import { LENS_RADIUS } from '#shared/domain/combArt.ts';
import { length, trace, type Pixel } from '../comb/trace.ts';
import type { Img } from '../paint/img.ts';
import { clamp, fbm, lit, noise } from '../paint/noise.ts';

const { abs, atan2, cos, sin, PI } = Math;
const BRASS = 27;
const HANDLE_TURN = 0.62;

/** A cylinder's bands, from its sunny edge across to its shaded one: edge, glint, body, core shadow and bounce. */
export const roundBands = (across: number): number =>
  across < -0.76 ? 0.6 : across < -0.5 ? 2 : across < -0.1 ? 1 : across < 0.36 ? 0 : across < 0.76 ? -1.6 : -0.8;

function rimAt(x: number, y: number): Pixel | null {
  const out = length(x, y);
  const angle = atan2(y, x);
  const across = ((out - LENS_RADIUS) / BRASS) * 2 - 1;
  if (across < -1) {
    const streak = (from: number, to: number, inset: number, thick: number): boolean =>
      abs(LENS_RADIUS - inset - out) < thick * sin(clamp((angle - from) / (to - from), 0, 1) * PI) - 0.3;
    return streak(-2.75, -2.15, 22, 4) || streak(-2.1, -1.98, 22, 3) || streak(0.5, 0.9, 18, 2) ? ['wax', 7] : null;
  }
  if (across > 1) return null;
  if (abs(across) > 0.86) return ['honey', 0];
  const knurl = across > 0.4 && (angle * 110 + 400) % 2 < 0.7 ? -1 : 0;
  const groove = abs(across - 0.32) < 0.06 ? -1.6 : 0;
  const tarnish = fbm(x / 16 + 60, y / 16 + 60, 2) > 0.7 ? -0.6 : 0;
  const light = lit((x / out) * across, (y / out) * across);
  return ['honey', Math.max(1, 2.1 + light * 2.8 + cos(angle * 4 + 3) * 0.55 + knurl + groove + tarnish)];
}

function handleAt(x: number, y: number): Pixel | null {
  const along = x * cos(HANDLE_TURN) + y * sin(HANDLE_TURN) - LENS_RADIUS - BRASS;
  const side = y * cos(HANDLE_TURN) - x * sin(HANDLE_TURN);
  if (along < -6 || along > 400) return null;
  const ferrule = along < 84;
  const collar = along < 14 || (along > 66 && ferrule);
  const turned = 26 + sin(((along - 84) / 316) * 2.5) * 12 + (abs(along - 112) < 9 ? 4 : 0);
  const radius = ferrule ? (collar ? 32 : 25) : turned * Math.sqrt(1 - clamp((along - 366) / 34, 0, 1) ** 2);
  if (abs(side) > radius) return null;
  const material = ferrule ? 'honey' : 'wood';
  if (abs(side) > radius - 2 || [14, 66, 84, 103, 121].some((ring) => abs(along - ring) < 1)) return [material, 0];
  const grain = !ferrule && noise(along / 90, side / 2.6 + 30) > 0.68 ? -1 : 0;
  return [
    material,
    Math.max(1, ferrule ? 3.4 + roundBands(side / radius) * 1.2 : 2.4 + roundBands(side / radius) * 0.8 + grain),
  ];
}

/** A brass reading glass with a walnut handle, anchored on the middle of its lens. */
export function loupe(): Img {
  const reach = LENS_RADIUS + BRASS;
  return trace([-reach, -reach, reach + 320, reach + 130], 1, (x, y) => rimAt(x, y) ?? handleAt(x, y));
}
