import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { workersIn, type Colony, type Workers } from '../colony/colony.ts';
import type { AdultFate } from '../colony/ledger.ts';
import { roundFairly } from '../numbers.ts';
import { daysAreLengthening } from '../outdoors/year.ts';
import type { Day } from './day.ts';
import { NURSES_A_LARVA } from './nurses.ts';

const DAILY_DEATHS = { resting: 0.0018, working: 0.004, flying: 0.1, drone: 0.05 };
const VIRUS_FACTOR = 3;
/** Riding mites feed on grown bees, and a crowd of them spreads the virus from bee to bee, most in a busy hive. */
const MITE_BURDEN = { feeding: 0.004, spreading: 0.06 };
const IDLE_PACE = 0.03;
/** Bees with no queen and no hope of one never settle into a quiet cluster. */
const RESTLESS_DEATHS = 0.012;

/** Removes a share of each cohort, carrying the fractions along, and gives how many went. */
function thin(cohorts: number[], share: number, random: Random): number {
  const part = Math.min(1, share);
  let carried = random.next();
  let gone = 0;
  for (let age = 0; age < cohorts.length; age++) {
    carried += cohorts[age]! * part;
    const going = Math.min(cohorts[age]!, carried | 0);
    carried -= going;
    cohorts[age]! -= going;
    gone += going;
  }
  return gone;
}

/** Moves a share of each cohort on by a day, and gives how many passed beyond the last. */
function wear(cohorts: number[], share: number, random: Random): number {
  let carried = random.next();
  let arriving = 0;
  for (let age = 0; age < cohorts.length; age++) {
    carried += cohorts[age]! * share;
    const leaving = Math.min(cohorts[age]!, carried | 0);
    carried -= leaving;
    cohorts[age]! += arriving - leaving;
    arriving = leaving;
  }
  return arriving;
}

/** Takes a share of all the workers, and the mites that were riding them. */
export function loseWorkers(colony: Colony, share: number, fate: AdultFate, random: Random): void {
  if (share <= 0) return;
  for (const { house, foragers } of [colony.sound, colony.infected]) {
    colony.ledger.adultsLost[fate] += thin(house, share, random) + thin(foragers, share, random);
  }
  colony.mitesRiding -= roundFairly(colony.mitesRiding * Math.min(1, share), random);
}

/** Mites keep to the nurses, so few go with these. */
export function loseForagers(colony: Colony, share: number, fate: AdultFate, random: Random): void {
  for (const { foragers } of [colony.sound, colony.infected])
    colony.ledger.adultsLost[fate] += thin(foragers, share, random);
}

export function loseDrones(colony: Colony, share: number, fate: AdultFate, random: Random): void {
  const gone = roundFairly(colony.drones * Math.min(1, share), random);
  colony.drones -= gone;
  colony.ledger.adultsLost[fate] += gone;
}

function ageWorkers(
  { colony, pace, flight, nectar, pollen, random }: Day,
  { house, foragers }: Workers,
  frailty: number,
): void {
  const { adultsLost } = colony.ledger;
  // Rest does an infected bee no good, which is why the virus tells most in winter.
  const indoors = DAILY_DEATHS.resting + (DAILY_DEATHS.working - DAILY_DEATHS.resting) * (frailty > 1 ? 1 : pace);
  // With nothing in bloom, foragers mostly stay at home.
  const flown = flight * (0.25 + 0.75 * ramp(nectar + pollen, 0, 0.6));
  adultsLost[frailty > 1 ? 'virus' : 'age'] += thin(house, indoors * frailty, random) + wear(house, pace, random);
  adultsLost[frailty > 1 ? 'virus' : 'foraging'] +=
    thin(foragers, (indoors + DAILY_DEATHS.flying * flown) * frailty, random) +
    wear(foragers, Math.max(flown, pace / 3), random);
}

/** Bees wear out as fast as they work, and die. */
export function ageAdults(day: Day): void {
  const { colony, census, workers, flight, nectar, pollen, inputs, random } = day;
  const nursing = (census.larvae * NURSES_A_LARVA) / Math.max(1, workers);
  day.pace = Math.min(1, IDLE_PACE + 4 * nursing + 0.75 * flight * Math.min(1, nectar + 0.6 * pollen));
  ageWorkers(day, colony.sound, 1);
  ageWorkers(day, colony.infected, VIRUS_FACTOR);
  const mitesABee = colony.mitesRiding / Math.max(1, workers);
  loseWorkers(
    colony,
    mitesABee * (MITE_BURDEN.feeding + MITE_BURDEN.spreading * mitesABee * (0.15 + 0.85 * day.pace)),
    'virus',
    random,
  );
  if (colony.hopelessDays > 0) loseWorkers(colony, RESTLESS_DEATHS * (1 - day.pace), 'queenless', random);
  loseDrones(colony, DAILY_DEATHS.drone, 'age', random);
  if (colony.queen && colony.pollenFlow < 0.4 && !daysAreLengthening(inputs.beeDay))
    loseDrones(colony, 0.25, 'evicted', random);
  day.workers = workersIn(colony);
}
