import { sumOf } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { copyColony, workersIn, type Colony } from '../colony/colony.ts';
import { censusOf, type Census } from '../comb/census.ts';
import { combsOf, type Comb, type Nest } from '../comb/nest.ts';
import type { DayInputs } from '../outdoors/inputs.ts';
import { flightShareOf } from '../outdoors/weather.ts';
import { shelterOf, type Shelter } from './shelter.ts';

/** The workbench of one bee day: private copies that each step changes, and what the earlier steps found. */
export interface Day {
  colony: Colony;
  combs: Comb[];
  inputs: DayInputs;
  random: Random;
  /** The morning that this day leads to. Whatever is laid or stored today is 0 days old then. */
  morrow: number;
  meanC: number;
  shelter: Shelter;
  /** The share of a full day's foraging that the weather allows. */
  flight: number;
  /** The whole of the nectar and pollen in bloom. */
  nectar: number;
  pollen: number;

  /** Taken once the brood has aged. */
  census: Census;
  workers: number;
  /** Sums over the brood that the queen can reach, to find its middle. */
  broodMass: { cells: number; slots: number; heights: number };
  /** How fast house bees are wearing out: 1 in summer, and near 0 in the winter cluster. */
  pace: number;
  sugarInMg: number;
  freshPollenMg: number;
  eggsWanted: number;
  /** Brood keeps within the first radius, and bee bread between it and the second. Honey goes outside. */
  broodRadius: number;
  pollenRadius: number;
}

export function beginDay(colony: Colony, nest: Nest, inputs: DayInputs, random: Random): Day {
  const combs = combsOf(nest, colony.heart);
  const { weather, forage } = inputs;
  return {
    colony: copyColony(colony),
    combs,
    inputs,
    random,
    morrow: inputs.beeDay + 1,
    meanC: (weather.highC + weather.lowC) / 2,
    shelter: shelterOf(nest, weather.highC),
    flight: inputs.shutIn ? 0 : flightShareOf(weather),
    nectar: sumOf(forage, (plant) => plant.nectar),
    pollen: sumOf(forage, (plant) => plant.pollen),
    census: censusOf(combs),
    workers: workersIn(colony),
    broodMass: { cells: 0, slots: 0, heights: 0 },
    pace: 1,
    sugarInMg: 0,
    freshPollenMg: 0,
    eggsWanted: 0,
    broodRadius: 0,
    pollenRadius: 0,
  };
}

export const queensCombs = ({ combs }: Day): Comb[] => combs.filter((comb) => comb.openToQueen);
