import { ramp } from '#shared/domain/numbers.ts';
import { foragersIn, houseBeesIn, type Workers } from '../colony/colony.ts';
import { sugarInCrop } from '../colony/crop.ts';
import type { BroodFate } from '../colony/ledger.ts';
import type { Day } from './day.ts';

export const NURSES_A_LARVA = 1.2;
const FORAGING_AGE = { earliest: 7, usual: 21 };
/** The most that can change jobs in a day, as a share of all the workers. */
const CHANGING_A_DAY = 0.05;

/** How many days the colony's sugar would last, at the rate it has been eating. */
export const daysOfFood = ({ colony, census }: Day): number =>
  (census.sugarMg + sugarInCrop(colony) + colony.feeder.syrupSugarMg + colony.feeder.drySugarMg) /
  Math.max(1, colony.upkeepMg);

/** The share of the larvae that will be lost today for want of sound nurses or of brood food. */
export function careOfLarvae({ colony, census }: Day): { loss: number; shortage: BroodFate } {
  const nurses = houseBeesIn(colony) + 0.2 * foragersIn(colony);
  const neglected = 0.25 * ramp(nurses / Math.max(1, census.larvae * NURSES_A_LARVA), 0.8, 0);
  const starved = 0.2 * ramp(colony.protein, 0.6, 0);
  // With a mite to every few cells, the nurses themselves are sick, and pass the virus on in the brood food.
  const virus = 0.25 * ramp(census.mites / (census.capped + 4000), 0.3, 0.8);
  const worst = Math.max(neglected, starved, virus);
  return {
    loss: neglected + starved + virus,
    shortage: worst === virus ? 'virus' : worst === starved ? 'starved' : 'neglected',
  };
}

/** Sends out up to `wanted` house bees of at least an age, oldest first, and gives how many went. */
function sendOut(groups: readonly Workers[], fromAge: number, wanted: number): number {
  let sent = 0;
  for (let age = groups[0]!.house.length - 1; age >= fromAge && sent < wanted; age--) {
    for (const { house, foragers } of groups) {
      const going = Math.min(house[age]!, wanted - sent);
      house[age]! -= going;
      foragers[0]! += going;
      sent += going;
    }
  }
  return sent;
}

function callBack({ house, foragers }: Workers, wanted: number): void {
  for (let flown = 0, left = wanted; flown < 4 && left > 0; flown++) {
    const returning = Math.min(foragers[flown]!, left);
    foragers[flown]! -= returning;
    house[FORAGING_AGE.usual + 4 * flown]! += returning;
    left -= returning;
  }
}

/** Bees take up foraging late when the larvae need them, and early when foragers are few or the larder is bare. */
export function changeJobs(day: Day): void {
  const { colony, census, workers, flight, nectar, pollen } = day;
  const most = Math.ceil(CHANGING_A_DAY * workers);
  const hunger = ramp(daysOfFood(day), 8, 2);
  const spare = Math.floor(houseBeesIn(colony) - census.larvae * NURSES_A_LARVA * (1 - 0.4 * hunger));
  if (spare < 0) return callBack(colony.sound, Math.min(most, -spare, foragersIn(colony) >> 2));
  if (flight === 0 || nectar + pollen === 0) return;
  const groups = [colony.infected, colony.sound];
  const sent = sendOut(groups, FORAGING_AGE.usual, Math.min(spare, 2 * most));
  const wanted = workers * (0.2 * day.pace + 0.2 * hunger) * ramp(nectar + pollen, 0, 0.8);
  sendOut(groups, FORAGING_AGE.earliest, Math.min(spare - sent, most, Math.floor(wanted - foragersIn(colony))));
}
