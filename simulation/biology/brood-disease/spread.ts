import { ramp } from '#shared/domain/numbers.ts';
import { broodIn } from '../comb/census.ts';
import { broodCover } from '../day/cluster.ts';
import type { Day } from '../day/day.ts';
import type { BroodDisease, Infection } from './state.ts';

interface Course {
  /** The doses that the nurses pick up in a day from each cell of its dead. */
  shed: number;
  /** The share of the doses that lasts a day. */
  keeps: number;
  /** The largest share of a day's brood that it can kill. */
  worst: number;
  /** How today's conditions favour it, where 1 is ordinary. */
  favour: (day: Day) => number;
  /** Whether the antibiotic stops it. */
  bacterial: boolean;
}

export const isFed = ({ colony: { feeder } }: Day): boolean => feeder.pattyMg + feeder.syrupSugarMg > 0;

/** The bacteria compete with the larva for its food, so it is the underfed larva that dies. */
const hunger = (day: Day): number => (isFed(day) ? 0.35 : 1 + 0.4 * ramp(day.colony.protein, 0.95, 0.6));

/** A steady flow has the house bees turning out cells for room, and the sick brood goes with the rest. */
const idleness = ({ colony }: Day): number => 1 - 0.3 * ramp(colony.incomeMg / Math.max(1, colony.upkeepMg), 1.2, 2.5);

/** The fungus grows in brood that has cooled by a degree or two: at the edge of a thin cluster, in a big damp box. */
function chill({ census, workers, meanC, shelter, inputs }: Day): number {
  const cold = 0.75 + 0.45 * ramp(meanC, 24, 10) + (inputs.weather.rainMm > 1 ? 0.2 : 0);
  const stretched = 1 + 0.2 * ramp(broodIn(census) / Math.max(1, broodCover(workers, meanC)), 0.4, 0.9);
  const roomy = 0.5 + 0.65 * ramp(census.cells / Math.max(1, workers), 4, 9);
  const draughty = 0.3 + 0.7 * ramp(shelter.heatLoss, 0.84, 1);
  return cold * stretched * roomy * draughty;
}

export const COURSES: Readonly<Record<BroodDisease, Course>> = {
  americanFoulbrood: { shed: 0.11, keeps: 0.99, worst: 0.92, favour: () => 1, bacterial: true },
  europeanFoulbrood: { shed: 0.24, keeps: 0.9, worst: 0.9, favour: hunger, bacterial: true },
  sacbrood: { shed: 0.26, keeps: 0.88, worst: 0.12, favour: idleness, bacterial: false },
  chalkbrood: { shed: 0.19, keeps: 0.92, worst: 0.2, favour: chill, bacterial: false },
};

const MILD = 0.55;
const NEW_LINE = 0.3;

/** Nothing but the antibiotic holds back American foulbrood. */
export function spreadOf(day: Day, disease: BroodDisease, { mild, line }: Infection): number {
  const { shed, favour } = COURSES[disease];
  if (disease === 'americanFoulbrood') return shed;
  const { queen } = day.colony;
  return shed * favour(day) * (mild ? MILD : 1) * (queen && queen.bornOn !== line ? NEW_LINE : 1);
}
