import { ramp } from '#shared/domain/numbers.ts';
import { unfertilisedShare, vigourOf, type Grade, type Queen } from '../colony/queens.ts';
import { QUEEN, WORKER } from '../comb/cells.ts';
import type { QueenCell } from '../comb/frame.ts';
import { gnawCandy } from '../queens/cage.ts';
import { broodTraitsOf, daughterOf } from '../queens/descent.ts';
import { dronesAreFlying, matingFlight, streamFrom } from '../queens/mating.ts';
import { blend } from '../queens/traits.ts';
import type { Day } from './day.ts';
import { livingQueenCells, openQueenCells, raiseFromEggs, raiseFromLarvae, takeDownOldCells } from './queen-cells.ts';

const DAILY_DEATHS = { young: 0.00015, grown: 0.00065 };
const SUPERSEDED_BELOW_VIGOUR = 0.9;

/** Queens raised at leisure are better fed than those raised in an emergency. */
const GRADES_RAISED: Readonly<Record<QueenCell['purpose'], readonly Grade[]>> = {
  swarm: ['S', 'A', 'A', 'B', 'B', 'B', 'B', 'C'],
  supersedure: ['A', 'A', 'B', 'B', 'B', 'B', 'C'],
  emergency: ['A', 'B', 'B', 'B', 'B', 'C', 'C', 'D'],
};

function grow(queen: Queen, day: Day): Queen | null {
  const { inputs, morrow, random } = day;
  const { young, grown } = DAILY_DEATHS;
  if (random.chance(young + (grown - young) * ramp(morrow - queen.bornOn, 100, 400))) return null;
  if (queen.state === 'laying' || morrow < queen.readyOn) return queen;
  if (queen.state !== 'virgin') return { ...queen, state: 'laying', readyOn: morrow };
  return inputs.shutIn ? queen : matingFlight(queen, inputs.drones(), inputs.weather, inputs.beeDay, random);
}

/** From three weeks after her first egg, each day's young bees make the colony a little more hers. */
function passOnTraits({ colony, census, morrow, workers }: Day): void {
  const { queen, lineage } = colony;
  if (queen?.state !== 'laying' || !queen.mates) return;
  const hers = morrow - queen.readyOn >= WORKER.emergesAt;
  const emerging = hers ? census.capped / (WORKER.emergesAt - WORKER.cappedAt) : 0;
  const share = Math.min(1, emerging / Math.max(1, workers));
  colony.lineage = { ...lineage, mother: queen, workers: blend(lineage.workers, broodTraitsOf(queen), share) };
}

/** A queen mates, ages, dies or is superseded, and the bees raise another if they have the brood to do it with. */
export function tendQueen(day: Day): void {
  const { colony, combs, census, morrow, random } = day;
  if (colony.queen) colony.queen = grow(colony.queen, day);
  takeDownOldCells(day);
  const cells = livingQueenCells(combs);
  if (colony.lineage.cage) Object.assign(colony, gnawCandy(colony, cells.length, random));
  passOnTraits(day);
  const ripe = cells.find(({ laidOn }) => morrow - laidOn >= QUEEN.emergesAt);
  const { queen } = colony;
  if (queen && cells.some(({ purpose }) => purpose === 'emergency')) openQueenCells(combs);
  else if (ripe) {
    // The first queen out kills her sisters in their cells, and takes her mother's place.
    openQueenCells(combs);
    const [roll, grades] = [random.next(), GRADES_RAISED[ripe.purpose]];
    const grade = grades[Math.floor(roll * grades.length)]!;
    colony.queen = ripe.queen ?? daughterOf(colony.lineage.mother, grade, morrow, streamFrom(roll));
  } else if (cells.length === 0 && census.eggs + census.larvae > 0 && !colony.lineage.cage) {
    const worth = queen ? vigourOf(queen, morrow) * (1 - 2 * unfertilisedShare(queen, morrow)) : 1;
    const failing = ramp(worth, SUPERSEDED_BELOW_VIGOUR, 0.3);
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
