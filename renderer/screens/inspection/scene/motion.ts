import { ramp } from '#shared/domain/numbers.ts';

/** How far `value` has come from `from` to `to`, as 0 to 1, starting and ending gently. */
export function eased(value: number, from = 0, to = 1): number {
  const share = ramp(value, from, to);
  return share * share * (3 - 2 * share);
}

/** Moves at most `step` towards a target, and lands on it exactly. */
export const towards = (value: number, target: number, step: number): number =>
  Math.abs(target - value) <= step ? target : value + Math.sign(target - value) * step;

/** A tint between a picture's own colours (0) and deep, slightly violet shade (1). */
export const dusk = (share: number): [number, number, number] => [1 - share * 0.8, 1 - share * 0.87, 1 - share * 0.8];

/** A tint that dims wood and wax without greying them, from none (0) to about half (1). */
export const lamplight = (share: number): [number, number, number] => [
  1 - share * 0.34,
  1 - share * 0.45,
  1 - share * 0.52,
];
