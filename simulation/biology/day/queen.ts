import type { Random } from '../../kernel/random.ts';
import { vigourOf, type Grade, type Queen } from '../colony/queens.ts';
import { QUEEN } from '../comb/cells.ts';
import type { QueenCell } from '../comb/frame.ts';
import { ramp } from '../numbers.ts';
import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import type { Day } from './day.ts';
import { livingQueenCells, openQueenCells, raiseFromEggs, raiseFromLarvae, takeDownOldCells } from './queen-cells.ts';

const DAILY_DEATHS = { young: 0.00015, grown: 0.00065 };
const DAYS_TO_FIRST_FLIGHT = 6;
const MATING_WEATHER_C = 19;
const LOST_ON_HER_FLIGHTS = 0.1;
const TOO_OLD_TO_MATE = 28;
const SUPERSEDED_BELOW_VIGOUR = 0.9;

/** Queens raised at leisure are better fed than those raised in an emergency. */
const GRADES_RAISED: Readonly<Record<QueenCell['purpose'], readonly Grade[]>> = {
  swarm: ['S', 'A', 'A', 'B', 'B', 'B', 'B', 'C'],
  supersedure: ['A', 'A', 'B', 'B', 'B', 'B', 'C'],
  emergency: ['A', 'B', 'B', 'B', 'B', 'C', 'C', 'D'],
};

/** The countryside's drones fly from when the first of spring mature until they are turned out in the fall. */
const dronesAreFlying = (beeDay: number): boolean => daylightHours(beeDay) > (daysAreLengthening(beeDay) ? 13.4 : 11.7);

function mate(queen: Queen, { inputs, flight, morrow }: Day, random: Random): Queen | null {
  if (morrow - queen.bornOn > TOO_OLD_TO_MATE) return { ...queen, grade: 'F', state: 'laying' };
  if (flight < 0.5 || inputs.weather.highC < MATING_WEATHER_C || !dronesAreFlying(inputs.beeDay)) return queen;
  return random.chance(LOST_ON_HER_FLIGHTS) ? null : { ...queen, state: 'mated', readyOn: morrow + random.int(2, 4) };
}

function grow(queen: Queen, day: Day): Queen | null {
  const { morrow, random } = day;
  const { young, grown } = DAILY_DEATHS;
  if (random.chance(young + (grown - young) * ramp(morrow - queen.bornOn, 100, 400))) return null;
  if (queen.state === 'laying' || morrow < queen.readyOn) return queen;
  return queen.state === 'virgin' ? mate(queen, day, random) : { ...queen, state: 'laying' };
}

/** A queen mates, ages, dies or is superseded, and the bees raise another if they have the brood to do it with. */
export function tendQueen(day: Day): void {
  const { colony, combs, census, morrow, random } = day;
  if (colony.queen) colony.queen = grow(colony.queen, day);
  takeDownOldCells(day);
  const cells = livingQueenCells(combs);
  const ripe = cells.find(({ laidOn }) => morrow - laidOn >= QUEEN.emergesAt);
  const { queen } = colony;
  if (queen && cells.some(({ purpose }) => purpose === 'emergency')) openQueenCells(combs);
  else if (ripe) {
    // The first queen out kills her sisters in their cells, and takes her mother's place.
    openQueenCells(combs);
    const grade = random.pick(GRADES_RAISED[ripe.purpose]);
    colony.queen = {
      grade,
      stock: colony.stock,
      bornOn: morrow,
      state: 'virgin',
      readyOn: morrow + DAYS_TO_FIRST_FLIGHT,
    };
  } else if (cells.length === 0 && census.eggs + census.larvae > 0) {
    const failing = queen ? ramp(vigourOf(queen, morrow), SUPERSEDED_BELOW_VIGOUR, 0.3) : 0;
    if (!queen) raiseFromLarvae(day);
    else if (
      failing > 0 &&
      dronesAreFlying(morrow + 40) &&
      dronesAreFlying(morrow) &&
      random.chance(0.003 + 0.05 * failing * failing)
    ) {
      raiseFromEggs(day, 'supersedure', random.int(1, 3));
    }
  }
  const hopeless = !colony.queen && cells.length === 0 && census.eggs + census.larvae === 0;
  colony.hopelessDays = hopeless ? colony.hopelessDays + 1 : 0;
}
