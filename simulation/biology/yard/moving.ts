import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { copyColony, foragersIn, type Colony } from '../colony/colony.ts';
import { loseForagers, loseWorkers } from '../day/adults.ts';

/** At the height of a fine day, this share of the foragers is away from the hive. */
const AFIELD = 0.6;
/** The share of a colony that dies of being shut up and carried through the hottest afternoon. */
const SMOTHERED = 0.2;
/** Of the foragers that go back to a bare stand, this share never finds a door. */
const LOST_SEARCHING = 0.25;

export const smotheringAt = (highC: number, flight: number): number => SMOTHERED * ramp(highC, 26, 35) * flight;

/** A hive screened and driven off while `flight`, from 0 to 1, is going on. Whoever is out is left behind. */
export function carry(colony: Colony, flight: number, highC: number, random: Random): Colony {
  const carried = copyColony(colony);
  loseForagers(carried, AFIELD * flight, 'moved', random);
  loseWorkers(carried, smotheringAt(highC, flight), 'moved', random);
  return carried;
}

/** Moved within its own range, a hive's foragers fly back to where it stood, and beg their way in at the nearest door. */
export function shift(colony: Colony, neighbour: Colony | null, random: Random): [Colony, Colony | null] {
  const [shifted, host] = [copyColony(colony), neighbour && copyColony(neighbour)];
  loseForagers(shifted, LOST_SEARCHING, 'moved', random);
  if (!host) return [shifted, null];
  const bees = foragersIn(shifted);
  for (const [{ ledger }, change] of [
    [host, bees],
    [shifted, -bees],
  ] as const)
    ledger.movedIn = { ...ledger.movedIn, adults: ledger.movedIn.adults + change };
  for (const health of ['sound', 'infected'] as const) {
    const { foragers } = shifted[health];
    foragers.forEach((count, age) => (host[health].foragers[age]! += count));
    foragers.fill(0);
  }
  return [shifted, host];
}
