import { BEST_RATING, type YardView } from '#shared/contracts/yards.ts';
import { beeDayOf, DAYS_A_MONTH, MONTHS } from '#shared/domain/calendar.ts';
import { sum } from '#shared/domain/numbers.ts';
import { SITES, type Site } from '#shared/domain/yards.ts';
import { standsAt } from '#shared/maps/stands.ts';
import { abundanceAt, BLOOMS, opennessOf, SURROUNDINGS } from '../../biology/index.ts';
import { YARDS } from '../../content/yards.ts';
import type { Reader } from '../../kernel/index.ts';
import { hiveName, hivesAt, whyYardShut } from '../hives/index.ts';

/** The map reckons every hive a strong one, since it cannot see inside. */
const FORAGERS_A_HIVE = 12_000;
const FLOWERS_NAMED = 2;
const GROWING_MONTHS = MONTHS.slice(0, MONTHS.indexOf('deepcold'));

const monthsAt = (site: Site): YardView['months'] =>
  GROWING_MONTHS.map((month, i) => {
    const days = Array.from({ length: DAYS_A_MONTH }, (_, day) => beeDayOf(i * DAYS_A_MONTH + day));
    const yields = BLOOMS.map((bloom) => ({
      source: bloom.source,
      flow:
        (bloom.nectar * abundanceAt(site, bloom.source) * sum(days.map((day) => opennessOf(bloom, day)))) /
        DAYS_A_MONTH,
    })).toSorted((a, b) => b.flow - a.flow);
    return {
      month,
      flow: sum(yields.map(({ flow }) => flow)),
      flowers: yields.slice(0, FLOWERS_NAMED).map(({ source }) => source),
    };
  });

/** From 1 for the worst of the yards to the best rating for the best. */
function rank(site: Site, measure: (site: Site) => number): number {
  const [least, most] = [Math.min(...SITES.map(measure)), Math.max(...SITES.map(measure))];
  return 1 + Math.round(((BEST_RATING - 1) * (measure(site) - least)) / (most - least));
}

const CHARACTER = SITES.map((site) => ({
  site,
  months: monthsAt(site),
  ratings: {
    forage: rank(site, (one) => SURROUNDINGS[one].nearness * sum(monthsAt(one).map(({ flow }) => flow))),
    mating: rank(site, (one) => SURROUNDINGS[one].mating),
    shelter: rank(site, (one) => -SURROUNDINGS[one].exposure),
    spray: YARDS[site].spray === 0 ? 0 : rank(site, (one) => YARDS[one].spray),
  },
}));

export const yardsViewOf = (game: Reader): YardView[] =>
  CHARACTER.map((yard) => {
    const hives = hivesAt(game, yard.site);
    const { crowdedAt } = SURROUNDINGS[yard.site];
    const colonies = Math.max(1, hives.filter(({ colony }) => colony).length);
    return {
      ...yard,
      shut: whyYardShut(game, yard.site),
      stands: standsAt(yard.site).map((stand) => {
        const hive = hives.find((one) => one.stand === stand);
        return hive ? hiveName(hive) : null;
      }),
      sharePercent: Math.round((100 * (crowdedAt + FORAGERS_A_HIVE)) / (crowdedAt + colonies * FORAGERS_A_HIVE)),
    };
  });
