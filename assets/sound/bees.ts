// What the hum is mixed from. The game sets the pitch, blend, muffling and waver as it plays.
import type { Rng } from '../art/paint/noise.ts';
import { loop } from './recipe.ts';
import { band, drift, hiss, mix, type Part, reedy, scatter, times, tone, type Wave } from './synth.ts';
import { WINGBEAT_HZ } from './baking.ts';

/** So many bees, whose wingbeats lie within this share of the usual. */
const crowd = (r: Rng, seconds: number, count: number, spread: number, fall: number): Wave =>
  mix(
    ...times(count, (): Part => {
      const hz = WINGBEAT_HZ * (1 + spread * (r() - r()));
      return [
        tone(
          seconds,
          drift(r, r(1, 4), hz * (1 - spread / 2), hz * (1 + spread / 2)),
          drift(r, r(0.5, 2), 0.2, 1),
          reedy(16, fall),
        ),
        r(0.5, 1),
      ];
    }),
  );

/** One bee flying at the veil and away again. */
export function pass(r: Rng, seconds: number, hz: number): Wave {
  const swerve = drift(r, 11, 0.96, 1.04);
  return tone(
    seconds,
    (t) => hz * swerve(t) * (0.95 + 0.22 * Math.sin((3.6 * t) / seconds)),
    [0, 0.25, 1, 0.6, 0.15, 0],
    reedy(22, 0.8),
  );
}

export const BEES = {
  wings: loop(-20, 9, (r, seconds) =>
    mix([crowd(r, seconds, 28, 0.04, 1.35)], [band(hiss(r, seconds), 900, 0.5), 0.025]),
  ),
  fanning: loop(-20, 7, (r, seconds) =>
    mix([crowd(r, seconds, 36, 0.3, 0.95)], [band(hiss(r, seconds), 1500, 0.5), 0.2]),
  ),
  guards: loop(-22, 11, (r, seconds) =>
    scatter(r, seconds, 34, () => pass(r, r(0.5, 1.1), WINGBEAT_HZ * r(0.98, 1.15))),
  ),
};
