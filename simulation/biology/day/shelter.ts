import { ramp } from '#shared/domain/numbers.ts';
import type { Nest } from '../comb/nest.ts';

/** What a reducer and a wrap change. A bare hive has 1 for each share, and a door that is never too small. */
export interface Shelter {
  heatLoss: number;
  drift: number;
  /** The foragers left once some have stayed home to fan a hive that cannot shed its heat. */
  unfanned: number;
  /** The loads of nectar that can come in at the door in a day before the bees must queue. */
  doorLoads: number;
}

const REDUCER = { heatLoss: 0.92, drift: 0.5, doorLoads: 25_000 };
const WRAP = { heatLoss: 0.8, mostFanning: 0.35 };
const QUEUEING = 0.4;

export const shelterOf = ({ reduced, wrapped }: Nest, highC: number): Shelter => ({
  heatLoss: (reduced ? REDUCER.heatLoss : 1) * (wrapped ? WRAP.heatLoss : 1),
  drift: reduced ? REDUCER.drift : 1,
  unfanned: wrapped ? 1 - WRAP.mostFanning * ramp(highC, 15, 28) : 1,
  doorLoads: reduced ? REDUCER.doorLoads : Infinity,
});

export const throughTheDoor = ({ doorLoads }: Shelter, loads: number): number =>
  loads <= doorLoads ? loads : doorLoads + QUEUEING * (loads - doorLoads);
