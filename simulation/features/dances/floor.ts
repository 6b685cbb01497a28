import { SOURCES } from '#shared/domain/plants.ts';
import { hasBrood, isDearth, nectarByFlower } from '../../biology/index.ts';
import { stream, type Reader } from '../../kernel/index.ts';
import { beeDayNow, minuteNow, today } from '../clock/index.ts';
import { flightAt, flyingAt, livingColony, nestOf, plantings, rehearseDay, siteOf, type Hive } from '../hives/index.ts';
import type { Dancer } from './state.ts';

/** The day's nectar that keeps one dancer on the comb. */
const GRAMS_A_DANCER = 60;
const MOST_DANCERS = 24;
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

/** Each plant gets dancers in proportion to the nectar that the colony will bring from it today. */
export function dancersIn(game: Reader, hive: Hive): Dancer[] {
  const site = siteOf(hive);
  if (!livingColony(game, hive) || !isFlying(game, hive) || isDearth(game.seed, site, beeDayNow(game))) return [];
  const { colony, forage } = rehearseDay(game, hive.id);
  const nectar = nectarByFlower(forage, colony.ledger.sugarGatheredMg - hive.colony!.ledger.sugarGatheredMg);
  const grams = SOURCES.reduce((sum, source) => sum + (nectar[source] ?? 0), 0);
  const floor = danceFloor(game, hive);
  const count = Math.min(MOST_DANCERS, floor.length * DANCERS_A_SIDE, Math.ceil(grams / GRAMS_A_DANCER));
  const crops = site === 'home' ? game.gather(plantings) : [];
  const random = stream(game.seed, 'dances', hive.id, today(game));
  const [start, firstSide] = [random.next(), random.int(0, floor.length)];
  return Array.from({ length: count }, (_, i) => {
    let left = ((i + start) / count) * grams;
    const source = SOURCES.find((one) => (left -= nectar[one] ?? 0) < 0)!;
    return {
      patch: { site, source, garden: crops.some((crop) => crop.source === source && crop.nectar > 0) },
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
