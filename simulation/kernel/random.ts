import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<T>(list: readonly T[]): T;
}

function mix(seed: number, name: string): number {
  let hash = seed ^ 0x811c9dc5;
  for (let i = 0; i < name.length; i++) {
    hash = Math.imul(hash ^ name.charCodeAt(i), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * The stream for one purpose, such as `stream(seed, 'weather', beeDay)`. Streams are derived and never stored, so one
 * decision cannot reshuffle any other, and a save holds no generator state.
 */
export function stream(seed: number, ...purpose: (string | number)[]): Random {
  const generator = xoroshiro128plus(mix(seed, purpose.join('/')));
  // Straight after seeding, the first draws still follow the seed.
  generator.jump();
  const next = (): number => uniformFloat64(generator);
  const int = (low: number, high: number): number => low + Math.floor(next() * (high - low + 1));
  return { next, int, chance: (probability) => next() < probability, pick: (list) => list[int(0, list.length - 1)]! };
}
