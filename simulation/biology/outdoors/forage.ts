import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Source } from '#shared/domain/plants.ts';
import { stream } from '../../kernel/random.ts';
import { bell, between } from '../numbers.ts';
import { BLOOMS, type Bloom } from './blooms.ts';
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

/** One plant's bloom in one growing season. */
interface Blooming extends Bloom {
  /** 1 in an ordinary year. */
  quality: number;
  /** Days after its usual date. `opensOn` has this in it already, and counts from bee day 0. */
  lateness: number;
}

function rollSeason(seed: number, season: number): Blooming[] {
  const random = stream(seed, 'bloom', season);
  const roll = clamp(1 + 0.2 * bell(random), 0.6, 1.5);
  const springLateness = between(-6, 6, random);
  // The game opens on a modest year, never a failure or a glut, though each plant in it still has some luck of its own.
  const [seasonQuality, luck] = season === -1 ? [0.9, 0.2] : [roll, 0.35];
  return BLOOMS.map((bloom) => {
    const quality = seasonQuality * between(1 - luck, 1 + luck, random);
    const lateness = Math.round(springLateness + between(-3, 3, random));
    const opensOn = MIDWINTER + season * BEE_DAYS_A_YEAR + dayOfYear(bloom.opensOn - MIDWINTER) + lateness;
    return { ...bloom, opensOn, quality, lateness };
  });
}

let latest = { seed: 0, season: 0, plants: rollSeason(0, 0) };

/** Every plant's bloom in a growing season. The game opens in season -1. */
export function bloomsOf(seed: number, season: number): readonly Blooming[] {
  if (latest.seed !== seed || latest.season !== season) latest = { seed, season, plants: rollSeason(seed, season) };
  return latest.plants;
}

/** The share of a plant's flowers that are open. */
export function opennessOf({ opensOn, days }: Pick<Bloom, 'opensOn' | 'days'>, beeDay: number): number {
  const progress = (beeDay - opensOn + 0.5) / (days + 1);
  return clamp(7 * progress * (1 - progress), 0, 1);
}

export const growingSeasonOf = (beeDay: number): number => yearOf(beeDay - MIDWINTER);

const bloomsOn = (seed: number, beeDay: number): Blooming[] =>
  bloomsOf(seed, growingSeasonOf(beeDay)).filter((blooming) => opennessOf(blooming, beeDay) > 0);

/** How much of a plant grows within reach of a site, where 1 is ordinary. */
export const abundanceAt = (site: Site, source: Source): number => SURROUNDINGS[site].plants[source] ?? 1;

/** What is in bloom around a site, and how well it yields this year. */
export const forageOn = (seed: number, site: Site, beeDay: number): Forage[] =>
  bloomsOn(seed, beeDay).map((blooming) => {
    const { source, nectar, pollen, quality, sugarPercent } = blooming;
    const open = opennessOf(blooming, beeDay) * abundanceAt(site, source);
    return { source, nectar: nectar * open * quality, pollen: pollen * open * Math.sqrt(quality), sugarPercent };
  });
