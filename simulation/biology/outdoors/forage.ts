import type { Source } from '#shared/domain/plants.ts';
import { stream } from '../../kernel/random.ts';
import { bell, between, clamp } from '../numbers.ts';
import { BLOOMS } from './blooms.ts';
import { SURROUNDINGS, type Site } from './sites.ts';
import { dayOfDate, dayOfYear, yearOf } from './year.ts';

export interface Forage {
  source: Source;
  /** 1 is about a good flow. */
  nectar: number;
  pollen: number;
  sugarPercent: number;
}

/** A growing season is rolled from midwinter to midwinter, so that no bloom straddles two. */
const MIDWINTER = dayOfDate('01-15');

function rollSeason(seed: number, season: number) {
  const random = stream(seed, 'bloom', season);
  const roll = clamp(1 + 0.2 * bell(random), 0.6, 1.5);
  const lateness = between(-6, 6, random);
  // The game opens on a spring that is no worse than usual.
  const quality = season === -1 ? Math.max(1, roll) : roll;
  return BLOOMS.map(() => ({
    quality: quality * between(0.65, 1.35, random),
    lateness: Math.round(lateness + between(-3, 3, random)),
  }));
}

let latest = { seed: 0, season: 0, plants: rollSeason(0, 0) };

/** What is in bloom around a site, and how well it yields this year. */
export function forageOn(seed: number, site: Site, beeDay: number): Forage[] {
  const season = yearOf(beeDay - MIDWINTER);
  if (latest.seed !== seed || latest.season !== season) latest = { seed, season, plants: rollSeason(seed, season) };
  const forage: Forage[] = [];
  BLOOMS.forEach(({ source, opensOn, days, nectar, pollen, sugarPercent }, i) => {
    const { quality, lateness } = latest.plants[i]!;
    const progress = (dayOfYear(beeDay - opensOn - lateness) + 0.5) / (days + 1);
    if (progress >= 1) return;
    const open = Math.min(1, 7 * progress * (1 - progress)) * (SURROUNDINGS[site].plants[source] ?? 1);
    forage.push({ source, nectar: nectar * open * quality, pollen: pollen * open * Math.sqrt(quality), sugarPercent });
  });
  return forage;
}
