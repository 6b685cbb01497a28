import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { stream } from '../../kernel/random.ts';
import { treat } from '../keeper/care.ts';
import { summarise } from '../keeper/summary.ts';
import { liveDay } from '../live-day.ts';
import { inputsFor } from '../outdoors/inputs.ts';
import { dateOn, dayOfDate } from '../outdoors/year.ts';
import { startColony } from '../start/start-colony.ts';
import { harvest, keepHive } from './husbandry.ts';
import { watchMites } from './mite-watch.ts';
import type { Scenario } from './scenario.ts';
import { newBox, type Yard } from './yard.ts';

export const SCENARIO_COLUMNS = [
  'seed',
  'day',
  'date',
  'alive',
  'adults',
  'eggs',
  'larvae',
  'capped',
  'honey_lb',
  'harvested_lb',
  'fed_lb',
  'mites_riding',
  'mites_in_brood',
] as const;
export type ScenarioRow = { date: string } & Record<Exclude<(typeof SCENARIO_COLUMNS)[number], 'date'>, number>;

const ROUND_EVERY_DAYS = 7;

/** Scenarios begin in the second year, because the game's first spring is kinder than chance. */
const firstDayOf = ({ date }: Scenario): number => BEE_DAYS_A_YEAR + dayOfDate(date);

function setUp(scenario: Scenario): Yard {
  const { seed, start, adults, mites } = scenario;
  const nest = {
    boxes: [newBox('lower', 'deep', 'foundation'), newBox('upper', 'deep', 'foundation')],
    excluderAbove: null,
  };
  const options = { beeDay: firstDayOf(scenario), grade: 'B', stock: 'italian', adults, mites } as const;
  return { ...startColony(start, nest, options, stream(seed, 'start')), harvestedGrams: 0, fedGrams: 0 };
}

function attend(before: Yard, { seed, care, actions }: Scenario, day: number): Yard {
  let yard = before;
  for (const action of actions) {
    if (action.day !== day) continue;
    if (action.with === 'synthetic') yard = harvest(yard);
    yard = { ...yard, colony: treat(yard.colony, action.with, yard.colony.today) };
  }
  if (care === 'none' || day % ROUND_EVERY_DAYS !== 0) return yard;
  yard = keepHive(yard, seed);
  return care === 'full' ? watchMites(yard, seed) : yard;
}

/** The yard on each morning of a scenario, from day 0 to its last. */
export function* playScenario(scenario: Scenario): Generator<Yard> {
  const { seed, site, days } = scenario;
  let yard = setUp(scenario);
  yield yard;
  for (let day = 0; day < days; day++) {
    if (!yard.colony.diedOf) {
      yard = attend(yard, scenario, day);
      const { colony, nest } = yard;
      const [inputs] = inputsFor(seed, site, colony.today, [colony]);
      yard = { ...yard, ...liveDay(colony, nest, inputs!, stream(seed, 'colony', colony.today)) };
    }
    yield yard;
  }
}

const pounds = (grams: number): number => Math.round((100 * grams) / GRAMS_A_POUND) / 100;

export function* scenarioRows(scenario: Scenario): Generator<ScenarioRow> {
  let day = 0;
  for (const { colony, nest, harvestedGrams, fedGrams } of playScenario(scenario)) {
    const summary = summarise(colony, nest);
    yield {
      seed: scenario.seed,
      day,
      date: dateOn(firstDayOf(scenario) + day++),
      alive: summary.alive ? 1 : 0,
      adults: summary.workers,
      eggs: summary.eggs,
      larvae: summary.larvae,
      capped: summary.capped,
      honey_lb: pounds(summary.honeyGrams),
      harvested_lb: pounds(harvestedGrams),
      fed_lb: pounds(fedGrams),
      mites_riding: summary.mitesRiding,
      mites_in_brood: summary.mitesInBrood,
    };
  }
}
