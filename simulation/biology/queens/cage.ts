import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import type { Colony, Hive } from '../colony/colony.ts';
import type { Queen } from '../colony/queens.ts';
import { hasLayingWorkers } from '../day/laying.ts';
import type { Cage } from './lineage.ts';
import type { Reception } from '#shared/domain/queens.ts';
import { combsOf, reassemble, type Nest } from '../comb/nest.ts';
import { openQueenCells } from '../day/queen-cells.ts';

/** Fed through the mesh by bees that do not want her, she lasts no longer than this. */
const DAYS_SHE_LASTS = 14;
/** She is slim from her journey, and lays this long after she is let out. */
const DAYS_TO_LAY = [7, 14] as const;

export const withCage = (colony: Colony, cage: Cage | null): Colony => ({
  ...colony,
  lineage: { ...colony.lineage, cage },
});

export const hangCage = (colony: Colony, queen: Queen, random: Random): Colony =>
  withCage(colony, { queen, hungOn: colony.today, candy: random.int(3, 5), taped: false, grudge: random.next() });

/** The chance that the bees would accept her, if she walked out today. */
function oddsOfAcceptance(colony: Colony, { hungOn }: Cage, queenCells: number): number {
  if (colony.queen) return 0;
  const days = colony.today - hungOn;
  const acquainted = 0.2 + 0.74 * ramp(days, 0, 3) + 0.05 * ramp(days, 3, 7);
  const fed = colony.feeder.syrupSugarMg > 0 ? 1 : ramp(colony.incomeMg / Math.max(1, colony.upkeepMg), 0.2, 0.8);
  return acquainted * (0.88 + 0.12 * fed) * (queenCells > 0 ? 0.45 : 1) * (hasLayingWorkers(colony) ? 0.4 : 1);
}

/** What the bees on the mesh are doing. Only those that feed her would let her live. */
export function receptionOf(colony: Colony, cage: Cage, queenCells: number): Reception {
  const short = cage.grudge - oddsOfAcceptance(colony, cage, queenCells);
  return short < 0 ? 'feeding' : short < 0.25 && !colony.queen ? 'biting' : 'balling';
}

/** She walks out, and is the colony's queen or is killed. */
export function releaseQueen(colony: Colony, queenCells: number, random: Random): Colony {
  const { cage } = colony.lineage;
  if (!cage || receptionOf(colony, cage, queenCells) !== 'feeding') return withCage(colony, null);
  const { queen } = cage;
  return {
    ...withCage(colony, null),
    stock: queen.stock,
    hopelessDays: 0,
    queen:
      queen.state === 'virgin'
        ? queen
        : { ...queen, state: 'mated', readyOn: colony.today + random.int(...DAYS_TO_LAY) },
  };
}

/** A day's eating at the candy. */
export function gnawCandy(colony: Colony, queenCells: number, random: Random): Colony {
  const { cage } = colony.lineage;
  if (!cage) return colony;
  if (colony.today - cage.hungOn >= DAYS_SHE_LASTS) return withCage(colony, null);
  if (cage.candy === 0 && !cage.taped) return releaseQueen(colony, queenCells, random);
  return cage.taped ? colony : withCage(colony, { ...cage, candy: cage.candy - 1 });
}

const SHAKING_WORKS = 0.65;
const SHAKEN_BACK_TO_DAYS = 12;

/** Every frame is shaken bare and its queen cells cut. That often sets laying workers back, for a week or so. */
export function shakeOut(colony: Colony, nest: Nest, random: Random): Hive {
  const combs = combsOf(nest, colony.heart);
  openQueenCells(combs);
  const hopelessDays = Math.min(colony.hopelessDays, random.chance(SHAKING_WORKS) ? SHAKEN_BACK_TO_DAYS : Infinity);
  return { colony: { ...colony, hopelessDays }, nest: reassemble(nest, combs) };
}
