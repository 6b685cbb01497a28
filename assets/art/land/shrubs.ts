import type { Season } from '#shared/domain/calendar.ts';
import type { Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import { branches } from './branches.ts';
import { canvas } from './canvas.ts';
import { crown, dotOver, type Mass } from './crown.ts';
import { dusted } from './snow.ts';

const TRUSS = '.cc.. cccb. cbbba .baa.';
const SPIKE = '..c.. .ccb. .cbb. ccbba cbbaa .baa.';
const BERRIES = 'b.. .cb ba.';

interface Bloom {
  ramp: string;
  /** The darkest of its three steps. */
  step: number;
  head: string;
  gap: number;
}

export interface Shrub {
  width: number;
  height: number;
  leaf: string;
  evergreen?: boolean;
  blooms?: Partial<Record<Season, Bloom>>;
}

export const truss = (ramp: string, step: number): Bloom => ({ ramp, step, head: TRUSS, gap: 7 });
export const spike = (ramp: string, step: number): Bloom => ({ ramp, step, head: SPIKE, gap: 8 });
export const berries = (ramp: string, step: number): Bloom => ({ ramp, step, head: BERRIES, gap: 8 });

export function shrub({ width, height, leaf, evergreen, blooms }: Shrub, season: Season, seed: number): Img {
  const r = rng(seed);
  const s = canvas(width + 18, height + 18, 6);
  const masses: Mass[] = [
    [0, -height * 0.36, width / 2, height * 0.36],
    [r(-0.15, 0.15) * width, -height * 0.6, width * 0.36, height * 0.4],
  ];
  if (season === 'winter' && !evergreen) {
    branches(s, { masses, fork: 0, girth: 1, bark: seed % 3 ? 'wood' : 'barn', twig: 3.6 }, r)(true);
    return s.form(oval(s.anchorX, s.anchorY, width * 0.3, 3), 'snow', 4, { band: 1 });
  }
  crown(s, { masses, ramp: leaf, lobe: 8 }, r).outline();
  const bloom = blooms?.[season];
  if (bloom) {
    const { ramp, step, head, gap } = bloom;
    dotOver(s, leaf, gap, r, (x, y) =>
      s.grid(x - 2, y - 3, head, { a: [ramp, step], b: [ramp, step + 1], c: [ramp, step + 2] }),
    );
  }
  return season === 'winter' ? dusted(s, leaf, 3) : s;
}
