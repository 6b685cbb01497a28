import type { Season } from '#shared/domain/calendar.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import type { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { copyOf, whole } from './canvas.ts';

const ROOFING = new Set<string | null>(['roof', 'slate', 'tin', 'moss', 'rustyTin']);

/** How light the roof is round a pixel, so that snow keeps each slope's light but loses its shingles. */
function roofLight(img: Img, x: number, y: number): number {
  let sum = 0;
  let count = 0;
  img.each(box(x - 4, y - 4, 9, 9), (i, j) => {
    if (!ROOFING.has(img.rampAt(i, j))) return;
    sum += img.stepAt(i, j);
    count++;
  });
  return sum / count;
}

function blanket(out: Img, img: Img, x: number, y: number): void {
  const isRoof = (down: number): boolean => ROOFING.has(img.rampAt(x, y + down));
  const bare = Math.round(noise(x / 11, y / 40, 5) ** 2 * 9);
  if (!isRoof(1) && hash(x, 3) > 0.84 && img.rampAt(x, y + 16)) {
    out.rect(x, y + 5, 1, 2 + hash(x, 4) * 6, 'snow', 3);
  }
  if (!isRoof(bare)) return;
  const light = roofLight(img, x, y) + (noise(x / 16, y / 5, 8) - 0.5) * 0.5;
  const showsCourse = img.stepAt(x, y) < light - 1 && noise(x / 14, y / 6, 9) > 0.5;
  const isRim = !img.rampAt(x, y - 1) || !img.rampAt(x - 1, y) || !img.rampAt(x + 1, y);
  out.px(
    x,
    y,
    'snow',
    isRim ? 0 : !isRoof(bare + 2) ? 2 : Math.max(2, (light > 2.3 ? 4 : light > 1.1 ? 3 : 2) - +showsCourse),
  );
}

/** Snow blankets roofs, hangs icicles from their eaves, and caps whatever else faces the sky. */
export function snowedOn(img: Img): Img {
  const out = copyOf(img);
  const facesSky = (x: number, y: number): boolean => !!img.rampAt(x, y + 1) && !img.rampAt(x, y - 2);
  return out.each(whole(img), (x, y) => {
    const ramp = img.rampAt(x, y);
    if (ROOFING.has(ramp)) blanket(out, img, x, y);
    else if (ramp && !img.rampAt(x, y - 1) && facesSky(x, y) && (facesSky(x - 1, y) || facesSky(x + 1, y))) {
      const isBroad = [6, 10, 14].every((down) => img.rampAt(x, y + down));
      const depth = (isBroad ? 5 : 2) + Math.round(noise(x / 6, 0, 2) * 3);
      for (
        let j = 0;
        j < depth && (j < 2 ? img.rampAt(x, y + j + 2) : img.rampAt(x, y + j + 1) === img.rampAt(x, y + 2));
        j++
      ) {
        out.px(x, y + j, 'snow', j === depth - 1 ? 3 : 4).px(x, y - 1, 'snow', 1);
      }
    }
  });
}

/** Snow lodged on the lit side of an evergreen's boughs. */
export function dusted(img: Img, ramp: string, fromStep: number): Img {
  const out = copyOf(img);
  const holds = (x: number, y: number): boolean =>
    img.rampAt(x, y) === ramp && img.stepAt(x, y) >= fromStep && noise(x / 9, y / 4, 6) > 0.52;
  return out.each(whole(img), (x, y) => holds(x, y) && out.px(x, y, 'snow', holds(x, y + 1) ? 4 : 2));
}

/** Winter with its snow gone. What shows in the snow's place is what was there in fall: shingles, needles, dead leaves. */
export function thawed(winter: Img, fall: Img | undefined): Img {
  const out = copyOf(winter);
  return out.each(whole(winter), (x, y) => {
    if (winter.rampAt(x, y) !== 'snow') return;
    const [i, j] = fall ? [x - winter.anchorX + fall.anchorX, y - winter.anchorY + fall.anchorY] : [x, y];
    out.px(x, y, fall?.rampAt(i, j) ?? null, fall?.stepAt(i, j) ?? 0);
  });
}

/** A picture that is painted by the season, in any look that the land can have. */
export const paintedFor = (look: ScenerySeason, paint: (season: Season) => Img): Img =>
  look === 'bare' ? thawed(paint('winter'), paint('fall')) : paint(look);
