import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import type { Colony } from '../colony/colony.ts';
import { CONGESTED, crowdingOf } from '../colony/congestion.ts';
import { CROP_SUGAR_MG, spendSugar } from '../colony/crop.ts';
import { QUEEN } from '../comb/cells.ts';
import { daylightHours, daysAreLengthening } from '../outdoors/year.ts';
import { loseDrones, loseWorkers } from './adults.ts';
import type { Day } from './day.ts';
import { livingQueenCells, openQueenCells, raiseFromEggs } from './queen-cells.ts';
import { traitsOf } from '../queens/descent.ts';
import { buildCup } from '../swarms/cells.ts';

const DAILY_URGE = 0.1;
/** Given this much room before the cells are capped, the bees think better of it. */
const RELIEVED = 0.68;
const CUPS = { crowding: 0.62, everyDays: 2 };
const URGE_IN_A_FEVER = 4;
const FEWEST_TO_SWARM = 15_000;

/** A swarm needs the rest of the summer to build and fill a home. */
const inSwarmSeason = (beeDay: number): boolean => daylightHours(beeDay) > (daysAreLengthening(beeDay) ? 13.8 : 15);

function crowding({ combs, workers }: Day): number {
  const { bees, stores } = crowdingOf(combs, workers);
  return Math.max(bees, stores);
}

/** Mostly near three fifths. */
export function primeShare(random: Random): number {
  const roll = random.next();
  return 0.6 - 0.2 * roll * roll;
}

export function flyOff(colony: Colony, share: number, random: Random): void {
  loseWorkers(colony, share, 'swarmed', random);
  loseDrones(colony, share / 4, 'swarmed', random);
  colony.queen = null;
}

function leaveUnseen({ colony, workers, random }: Day): void {
  const share = primeShare(random);
  flyOff(colony, share, random);
  colony.ledger.sugarLostMg += spendSugar(colony, Math.round(share * workers * CROP_SUGAR_MG));
  colony.swarms++;
}

/** A crowded colony in a flow raises queen cells, and the old queen leaves on the first fine day after they are capped. */
export function swarm(day: Day): void {
  const { colony, combs, inputs, morrow, random } = day;
  if (colony.queen?.state !== 'laying') return;
  const cells = livingQueenCells(combs);
  const first = cells.find(({ purpose }) => purpose === 'swarm');
  if (first) {
    if (morrow - first.laidOn <= QUEEN.cappedAt) {
      if (crowding(day) < RELIEVED) openQueenCells(combs);
    } else if (day.flight > 0.5 && !colony.queen.clipped) leaveUnseen(day);
    return;
  }
  if (cells.length > 0 || day.workers < FEWEST_TO_SWARM || !inSwarmSeason(inputs.beeDay)) return;
  if (morrow % CUPS.everyDays === 0 && crowding(day) >= CUPS.crowding) buildCup(day);
  const fever = morrow < colony.swarming.feverUntil ? URGE_IN_A_FEVER : 1;
  // A queen of this summer has scent enough to hold even a crowded colony.
  const youth = 0.04 + 0.96 * ramp(morrow - colony.queen.bornOn, 150, 280);
  if (
    colony.incomeMg > 0.65 * colony.upkeepMg &&
    random.chance(DAILY_URGE * traitsOf(colony).swarming * youth * fever) &&
    crowding(day) >= CONGESTED
  ) {
    raiseFromEggs(day, 'swarm', random.int(6, 14));
  }
}
