import { ramp } from '#shared/domain/numbers.ts';
import type { Random } from '../../kernel/random.ts';
import { copyColony, workersIn, type Hive } from '../colony/colony.ts';
import { WORKER_BROOD } from '../comb/cells.ts';
import { broodCells, type Frame } from '../comb/frame.ts';
import { combsOf, reassemble, writable } from '../comb/nest.ts';
import { contentOf, setMites } from '../comb/write.ts';
import { loseBrood } from '../day/brood-loss.ts';
import { BEES_IN_A_SAMPLE } from './mite-signs.ts';

/** Mites ride on nurses, so the older bees on the stores carry about half as many. */
const ON_THE_STORES = 0.5;
const A_BROOD_FRAME_CELLS = 800;

/** The mites on half a cup of bees from this frame, or from the best frame if none is given. */
export function mitesScooped({ colony, nest }: Hive, from: Frame | null, random: Random): number {
  const most = Math.max(...combsOf(nest, colony.heart).map(({ frame }) => broodCells(frame)));
  const nurses = from && most > 0 ? ramp(broodCells(from), 0, Math.min(most, A_BROOD_FRAME_CELLS)) : 1;
  const load = (colony.mitesRiding / workersIn(colony)) * (ON_THE_STORES + (1 - ON_THE_STORES) * nurses);
  return Array.from({ length: BEES_IN_A_SAMPLE }, () => random.chance(load)).filter(Boolean).length;
}

export interface Technique {
  rolls: number;
  minutes: number;
  shakes: number;
  /** Damp sugar cakes, and no longer gets under a mite's feet. */
  damp: boolean;
}

export const THOROUGH = { rolls: 6, minutes: 2, shakes: 12 } as const;

/** Each shake brings out about a fifth of what is loose, and after a few dozen there is none. */
const stillOnAfter = (shakes: number): number => (shakes === 0 ? 1 : shakes > 40 ? 0 : 0.78 * stillOnAfter(shakes - 1));

/** The share of the mites in the jar that come through the screen. Done well, it is a little over nine in ten. */
export const shakenOff = ({ rolls, minutes, shakes, damp }: Technique): number =>
  0.97 *
  (0.45 + 0.55 * ramp(rolls, 0, THOROUGH.rolls)) *
  (0.65 + 0.35 * ramp(minutes, 0, THOROUGH.minutes)) *
  (1 - stillOnAfter(shakes)) *
  (damp ? 0.7 : 1);

/** Takes the brood out of these cells, and its mites with it. */
export function pullBrood(hive: Hive, frameId: string, cells: readonly number[]): Hive {
  const colony = copyColony(hive.colony);
  const combs = combsOf(hive.nest, colony.heart);
  const frame = writable(combs.find((comb) => comb.frame.id === frameId)!);
  for (const cell of cells) {
    if (contentOf(frame, cell) < WORKER_BROOD) continue;
    setMites(frame, cell, 0);
    loseBrood(colony, frame, cell, 'sampled');
  }
  return { colony, nest: reassemble(hive.nest, combs) };
}
