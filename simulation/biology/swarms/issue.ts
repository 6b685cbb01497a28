import { sum } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import type { Weather } from '#shared/domain/weather.ts';
import type { Random } from '../../kernel/random.ts';
import { copyColony, workersIn, type Hive } from '../colony/colony.ts';
import { CROP_SUGAR_MG } from '../colony/crop.ts';
import { QUEEN } from '../comb/cells.ts';
import { framesOf } from '../comb/census.ts';
import { combsOf, reassemble, writable } from '../comb/nest.ts';
import { ANY_DISTANCE } from '../comb/sweep.ts';
import { liftHoney } from '../day/larder.ts';
import { livingQueenCells } from '../day/queen-cells.ts';
import { flyOff, primeShare } from '../day/swarming.ts';
import { flightShareOf } from '../outdoors/weather.ts';
import { daughterOf } from '../queens/descent.ts';
import { swarmOf, type Swarm } from './swarm.ts';

/** Virgins that are ready to emerge are held in their cells, piping, for a day or two. */
const PIPING_FROM = QUEEN.emergesAt - 2;
const AFTERSWARM_SHARE = 0.35;

export const isSwarmingWeather = (weather: Weather): boolean => flightShareOf(weather) > 0.5;

/** The age of each living swarm cell. */
export const swarmCellAges = ({ colony, nest }: Hive): number[] =>
  livingQueenCells(framesOf(nest)).flatMap(({ purpose, laidOn }) => (purpose === 'swarm' ? colony.today - laidOn : []));

/** Who could lead a swarm out today. A virgin goes only if she leaves a sister behind. */
export function leaderIn(hive: Hive): 'mother' | 'virgin' | null {
  const ages = swarmCellAges(hive);
  const { queen } = hive.colony;
  if (ages.length > 1 && ages[0]! >= PIPING_FROM && (!queen || queen.clipped)) return 'virgin';
  return queen?.state === 'laying' && ages.length > 0 && ages[0]! >= QUEEN.cappedAt ? 'mother' : null;
}

/** Sends out a swarm, which first fills up from the comb. Only a colony's first swarm of a season is `prime`. */
export function castSwarm(hive: Hive, prime: boolean, random: Random): Hive & { swarm: Swarm } {
  const before = swarmOf(hive.colony);
  const colony = copyColony(hive.colony);
  const combs = combsOf(hive.nest, colony.heart);
  let { queen } = colony;
  if (leaderIn(hive) === 'virgin') {
    queen = daughterOf(colony.lineage.mother, random.pick(['A', 'B', 'B', 'C'] as const), colony.today, random);
    const frame = writable(combs.find((comb) => livingQueenCells([comb]).length > 0)!);
    const hers = frame.queenCells.findIndex(({ opened }) => !opened);
    frame.queenCells = frame.queenCells.with(hers, { ...frame.queenCells[hers]!, opened: true });
  }
  flyOff(colony, prime ? primeShare(random) : AFTERSWARM_SHARE, random);
  if (prime) colony.swarms++;

  const workers = before.workers - workersIn(colony);
  const crop = { sugarMg: SOURCES.map(() => 0), waterMg: 0, pollenMg: 0 };
  liftHoney({ colony: { ...colony, crop }, combs }, workers * CROP_SUGAR_MG, 0, ANY_DISTANCE);
  colony.ledger.sugarLostMg += sum(crop.sugarMg);
  colony.ledger.waterOutMg += crop.waterMg;
  const [drones, mitesRiding] = [before.drones - colony.drones, before.mitesRiding - colony.mitesRiding];
  return {
    colony,
    nest: reassemble(hive.nest, combs),
    swarm: { ...before, queen, workers, drones, mitesRiding, crop },
  };
}
