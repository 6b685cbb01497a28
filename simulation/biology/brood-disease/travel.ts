import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { workersIn, type Colony, type Hive } from '../colony/colony.ts';
import { framesOf } from '../comb/census.ts';
import { honeyCells } from '../comb/frame.ts';
import type { DayInputs } from '../outdoors/inputs.ts';
import { flightShareOf } from '../outdoors/weather.ts';
import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import { expose } from './keeper.ts';
import { BROOD_DISEASES, type BroodDisease } from './state.ts';

const ARRIVING_DOSES = 50;
const DRIFTING = { chance: 0.006, doses: 12 };
const ROBBING = { chance: 0.25, doses: 40 };
/** Fewer than this cannot keep robbers from a full-width entrance. */
const UNGUARDED_WORKERS = 3000;

/** The chance of each in a bee day. Three are about everywhere, and wait for a colony under their own kind of strain. */
function oddsOf({ colony, nest }: Hive, { beeDay, weather }: DayInputs, disease: BroodDisease): number {
  const spring = daysAreLengthening(beeDay);
  switch (disease) {
    case 'americanFoulbrood':
      // Foragers find a neighbour's dead hive, or an unwashed jar, and are likelier to look once the flow is over.
      return (spring ? 0.00007 : 0.00022) * flightShareOf(weather);
    case 'europeanFoulbrood':
      if (!spring || colony.feeder.pattyMg > 0) return 0;
      return 0.0006 + 0.002 * ramp(colony.protein, 0.95, 0.6);
    case 'sacbrood':
      return spring ? 0.0005 : 0;
    case 'chalkbrood':
      if (weather.lowC > 12 || weather.rainMm <= 1) return 0;
      return (nest.reduced ? 0.002 : 0.004) * (1 + ramp(workersIn(colony), 15_000, 6000));
  }
}

/** What one colony picks up from the country round it in a day, out of the diseases that are about. */
export function catchBroodDiseases(
  hive: Hive,
  inputs: DayInputs,
  about: readonly BroodDisease[],
  random: Random,
): Colony {
  if (hive.colony.diedOf || daylightHours(inputs.beeDay) < 12.5) return hive.colony;
  const caught = about.find((disease) => random.chance(oddsOf(hive, inputs, disease)));
  return caught ? expose(hive.colony, caught, ARRIVING_DOSES, random) : hive.colony;
}

/** Spores keep in honey for as long as it lasts. The other foulbrood is caught only from a colony that has it now. */
function inTheHoney({ colony, nest }: Hive): BroodDisease[] {
  const frames = framesOf(nest).filter(({ frame }) => honeyCells(frame) > 0);
  return [
    ...(frames.some(({ frame }) => frame.taint?.spores) ? (['americanFoulbrood'] as const) : []),
    ...(!colony.diedOf && colony.broodDisease.infections.europeanFoulbrood ? (['europeanFoulbrood'] as const) : []),
  ];
}

/**
 * A day's traffic from one hive to its neighbour. Bees that stray in at the wrong door bring a little of whatever they
 * have, and robbers bring home a great deal.
 */
export function passGerms(from: Hive, robbed: boolean, to: Colony, { weather }: DayInputs, random: Random): Colony {
  const flight = flightShareOf(weather);
  const open = !from.nest.reduced && (robbed || workersIn(from.colony) < UNGUARDED_WORKERS);
  let colony = to;
  for (const disease of open ? inTheHoney(from) : [])
    if (random.chance(ROBBING.chance * flight)) colony = expose(colony, disease, ROBBING.doses, random);
  for (const disease of from.colony.diedOf ? [] : BROOD_DISEASES) {
    const sick = ramp(from.colony.broodDisease.infections[disease]?.dead ?? 0, 0, 1000);
    if (sick > 0 && random.chance(DRIFTING.chance * sick * flight * (from.nest.reduced ? 0.5 : 1)))
      colony = expose(colony, disease, DRIFTING.doses, random);
  }
  return colony;
}
