import { sumOf } from '#shared/domain/numbers.ts';
import { SOURCES, type Source } from '#shared/domain/plants.ts';
import { hasBrood, isDearth, nectarByFlower } from '../../biology/index.ts';
import { stream, type Reader } from '../../kernel/index.ts';
import { beeDayNow, minuteNow, today } from '../clock/index.ts';
import { flightAt, flyingAt, livingColony, nestOf, plantings, rehearseDay, siteOf, type Hive } from '../hives/index.ts';
import type { Dancer } from './state.ts';

type Load = Dancer['load'];

/** How much of the day's harvest keeps one dancer on the comb. A load of pollen weighs about a third of one of nectar. */
const GRAMS_A_DANCER = { nectar: 60, pollen: 20 };
const MOST_DANCERS = { nectar: 24, pollen: 8 };
const DANCERS_A_SIDE = 3;
const LEAST_FLIGHT = 0.3;
const RUNS = 6;

export const isFlying = (game: Reader, hive: Hive): boolean =>
  flyingAt(game, hive) > 0 && flightAt(game, minuteNow(game)) >= LEAST_FLIGHT;

/** Foragers dance on the first brood that they come to from the entrance. */
function danceFloor(game: Reader, hive: Hive): Pick<Dancer, 'frame' | 'side'>[] {
  const boxes = nestOf(game, hive).boxes.map(({ frames }) =>
    frames.filter((frame) => frame !== null).filter((frame) => hasBrood(frame)),
  );
  const lowest = boxes.find((frames) => frames.length > 0) ?? [];
  return lowest.flatMap(({ id }) => ([0, 1] as const).map((side) => ({ frame: id, side })));
}

type Harvest = Partial<Record<Source, number>>;

const totalOf = (harvest: Harvest): number => sumOf(SOURCES, (source) => harvest[source] ?? 0);

/** The grams of each load that the colony will bring from each plant today. What nectar a dearth has is not worth a dance. */
function harvestsOf(game: Reader, hive: Hive): Record<Load, Harvest> {
  const { colony, forage } = rehearseDay(game, hive.id);
  const [before, after] = [hive.colony!.ledger, colony.ledger];
  const pollenGrams = (after.pollenInMg - before.pollenInMg) / 1000;
  const onOffer = sumOf(forage, (plant) => plant.pollen);
  const pollen: Harvest = {};
  for (const { source, pollen: share } of forage.filter((plant) => plant.pollen > 0))
    pollen[source] = (pollen[source] ?? 0) + (pollenGrams * share) / onOffer;
  const dearth = isDearth(game.seed, siteOf(hive), beeDayNow(game));
  return { nectar: dearth ? {} : nectarByFlower(forage, after.sugarGatheredMg - before.sugarGatheredMg), pollen };
}

/** Shares some dancers among the plants by weight. `start`, from 0 to 1, settles the odd ones. */
const dealt = (harvest: Harvest, count: number, start: number): Source[] =>
  Array.from({ length: count }, (_, i) => {
    let left = ((i + start) / count) * totalOf(harvest);
    return SOURCES.find((source) => (left -= harvest[source] ?? 0) < 0)!;
  });

/** Each plant gets dancers in proportion to the nectar and the pollen that the colony will bring from it today. */
export function dancersIn(game: Reader, hive: Hive): Dancer[] {
  if (!livingColony(game, hive) || !isFlying(game, hive)) return [];
  const [site, harvests, floor] = [siteOf(hive), harvestsOf(game, hive), danceFloor(game, hive)];
  const eager = (load: Load): number =>
    Math.min(MOST_DANCERS[load], Math.ceil(totalOf(harvests[load]) / GRAMS_A_DANCER[load]));
  const all = eager('nectar') + eager('pollen');
  const room = Math.min(all, floor.length * DANCERS_A_SIDE);
  if (room === 0) return [];
  const forNectar = Math.round((room * eager('nectar')) / all);
  const crops = site === 'home' ? game.gather(plantings) : [];
  const random = stream(game.seed, 'dances', hive.id, today(game));
  const [start, firstSide] = [random.next(), random.int(0, floor.length)];
  const sources = [...dealt(harvests.nectar, forNectar, start), ...dealt(harvests.pollen, room - forNectar, start)];
  return sources.map((source, i) => {
    const load = i < forNectar ? 'nectar' : 'pollen';
    return {
      patch: { site, source, garden: crops.some((crop) => crop.source === source && crop[load] > 0) },
      load,
      ...floor[(firstSide + i) % floor.length]!,
      // Runs fall to either side of the true line by turns.
      slips: Array.from({ length: RUNS }, (__, run) => ({
        degrees: random.int(1, 9) * (run % 2 ? 1 : -1),
        percent: random.int(-10, 10),
      })),
      decoded: false,
    };
  });
}
