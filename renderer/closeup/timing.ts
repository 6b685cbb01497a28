import { Easing } from '@tweenjs/tween.js';
import { ramp } from '#shared/domain/numbers.ts';
import { slidFor } from '../motion/index.ts';

export const glide = (time: number, start: number, end: number): number =>
  Easing.Quadratic.InOut(ramp(time, start, end));

export const fall = (time: number, start: number, end: number): number => Easing.Cubic.In(ramp(time, start, end));

/** Rises from 0 to 1 and comes back, like something tossed. */
export const arc = (share: number): number => 4 * share * (1 - share);

export const secondsNow = (): number => performance.now() / 1000;

/** How long a change that began `at` has been acted out. With reduced motion it is over at once. */
export const actedSince = (at: number): number => slidFor(secondsNow() - at);
