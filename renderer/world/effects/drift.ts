import type { Month } from '#shared/domain/calendar.ts';
import { isRaining } from '#shared/domain/weather.ts';
import { type Effect, fadeEnds, fraction, luck, scattered, toFillView } from './effect.ts';

/** How many grains of pollen catch the light in each month, and whose seed is on the air. */
const ADRIFT: Readonly<Partial<Record<Month, { pollen: number; seed?: string; seeds: number }>>> = {
  quickening: { pollen: 34, seeds: 0 },
  greening: { pollen: 40, seed: 'dandelion', seeds: 14 },
  wideClover: { pollen: 30, seed: 'cottonwood', seeds: 26 },
  highSun: { pollen: 40, seed: 'dandelion', seeds: 4 },
  fullEarth: { pollen: 44, seed: 'milkweed', seeds: 6 },
  reaping: { pollen: 0, seed: 'milkweed', seeds: 9 },
};

/** Keeps these specks from starting where the leaves do. */
const FIRST = { pollen: 2000, seed: 3000 };

/** Pollen and seed fluff, on dry days. */
export const drift: Effect = (pen, { map, date, weather, season, light, seconds }) => {
  const adrift = ADRIFT[date.month];
  const lit = 1 - light.dark * 2;
  if (!adrift || map.indoors || season === 'winter' || isRaining(weather) || lit <= 0) return;
  const blown = seconds * (4 + weather.windMs * 4);
  const grains = weather.sky === 'sunny' || weather.sky === 'windy' ? toFillView(adrift.pollen) : 0;
  for (let grain = FIRST.pollen; grain < FIRST.pollen + grains; grain++) {
    const { x, y } = scattered(grain, blown * (0.5 + luck(grain, 3) * 0.5), Math.sin(seconds * 0.6 + grain) * 10);
    pen('pollen', seconds * 1.5 + grain, x, y, lit * fadeEnds(fraction(seconds / 7 + luck(grain, 4)), 0.3));
  }
  for (let seed = FIRST.seed; adrift.seed && seed < FIRST.seed + toFillView(adrift.seeds); seed++) {
    const lifted = Math.sin(seconds * 0.8 + seed) * 12 + seconds * (luck(seed, 5) * 7 - 4);
    const { x, y } = scattered(seed, blown * (0.8 + luck(seed, 3) * 0.7), lifted);
    pen(adrift.seed, seconds * 2 + seed, x, y, lit * fadeEnds(fraction(seconds / 16 + luck(seed, 4)), 0.08));
  }
};
