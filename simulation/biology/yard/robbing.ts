import { ramp, sum } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import type { Random } from '../../kernel/random.ts';
import { copyColony, foragersIn, workersIn, type Colony, type Hive } from '../colony/colony.ts';
import { takeIn } from '../colony/crop.ts';
import { combsOf, reassemble } from '../comb/nest.ts';
import { ANY_DISTANCE } from '../comb/sweep.ts';
import { loseForagers, loseWorkers } from '../day/adults.ts';
import { liftHoney } from '../day/larder.ts';
import { roundFairly } from '../numbers.ts';
import { forageOn } from '../outdoors/forage.ts';
import type { Site } from '../outdoors/sites.ts';
import { daysAreLengthening } from '../outdoors/year.ts';

const DEARTH_BELOW_NECTAR = 0.42;
/** The foragers that come from other people's hives, whoever else joins in. */
const STRANGERS = 2500;
/** What the robbers carry off in a full day, for each forager that their colonies have. */
const SUGAR_MG_A_FORAGER = 260;
const KILLED = { defenders: 0.025, robbers: 0.02 };
const MITES_CARRIED = 0.06;

/** After midsummer, with little in bloom, big colonies have idle foragers who will try any door. */
export const isDearth = (seed: number, site: Site, beeDay: number): boolean =>
  !daysAreLengthening(beeDay) && sum(forageOn(seed, site, beeDay).map(({ nectar }) => nectar)) < DEARTH_BELOW_NECTAR;

/** 1 for a colony with too few guards to hold a full-width entrance, and a third of that for the strongest. */
export const exposureOf = (colony: Colony): number => 1 - 0.67 * ramp(workersIn(colony), 10_000, 35_000);

/**
 * One day's robbing, of which `flight` is the share fit to fly. The robbers share the honey and the mites by their
 * foragers, and the strangers' share leaves the yard. A reduced entrance can be held, and nothing happens.
 */
export function rob(
  victim: Hive,
  raiders: readonly Colony[],
  flight: number,
  random: Random,
): { victim: Hive; raiders: readonly Colony[] } {
  if (victim.nest.reduced || victim.colony.diedOf || flight === 0) return { victim, raiders };
  const force = STRANGERS + sum(raiders.map(foragersIn));
  const fury = flight * exposureOf(victim.colony);
  const combs = combsOf(victim.nest, victim.colony.heart);
  const loot = { sugarMg: SOURCES.map(() => 0), waterMg: 0, pollenMg: 0 };
  liftHoney({ colony: { ...victim.colony, crop: loot }, combs }, force * fury * SUGAR_MG_A_FORAGER, 0, ANY_DISTANCE);

  const colony = copyColony(victim.colony);
  colony.ledger.sugarLostMg += sum(loot.sugarMg);
  colony.ledger.waterOutMg += loot.waterMg;
  loseWorkers(colony, KILLED.defenders * fury, 'fighting', random);
  const mites = roundFairly(colony.mitesRiding * MITES_CARRIED * fury, random);
  colony.mitesRiding -= mites;

  const goHome = (raider: Colony): Colony => {
    const home = copyColony(raider);
    const partOf = (whole: number): number => Math.floor((whole * foragersIn(raider)) / force);
    loot.sugarMg.forEach((mg, source) => takeIn(home, source, partOf(mg), source === 0 ? partOf(loot.waterMg) : 0));
    home.ledger.sugarGatheredMg += sum(loot.sugarMg.map(partOf));
    home.mitesRiding += partOf(mites);
    loseForagers(home, KILLED.robbers * flight, 'fighting', random);
    return home;
  };
  return { victim: { colony, nest: reassemble(victim.nest, combs) }, raiders: raiders.map(goHome) };
}
