import type { Random } from '../kernel/random.ts';

/** Rounds up as often as the fraction says, so that small numbers of bees and mites are not rounded away. */
export const roundFairly = (value: number, random: Random): number => Math.floor(value + random.next());

export const between = (low: number, high: number, random: Random): number => low + (high - low) * random.next();

/** Close to a standard normal draw, without a logarithm. */
export const bell = (random: Random): number =>
  (random.next() + random.next() + random.next() + random.next() - 2) * Math.sqrt(3);

/** A fixed value from 0 up to 1 for each pair of whole numbers. */
export function speckle(a: number, b: number): number {
  let hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return (hash >>> 8) / 0x1000000;
}
