// Sounds that go on and on, under the calls.
import type { Rng } from '../art/paint/noise.ts';
import { loop } from './recipe.ts';
import {
  ARCH,
  band,
  bubble,
  crackle,
  drift,
  echoing,
  hiss,
  knock,
  low,
  mix,
  type Part,
  reedy,
  scatter,
  shaped,
  sine,
  times,
  tone,
  type Wave,
} from './synth.ts';

/** The first two resonances of six vowels. */
const VOWELS = [
  [730, 1090],
  [530, 1840],
  [390, 1990],
  [570, 840],
  [440, 1020],
  [660, 1720],
] as const;

/** Someone talking too far off to be understood. */
function talker(r: Rng, seconds: number): Wave {
  const pitch = r.pick([105, 120, 135, 190, 215]);
  const parts: Part[] = [];
  for (let at = r(0.8); at < seconds; at += r() < 0.15 ? r(0.5, 1.3) : r(0.14, 0.24)) {
    const [first, second] = r.pick(VOWELS);
    const voice = tone(r(0.14, 0.26), [pitch * r(0.9, 1.25), pitch * r(0.85, 1.1)], ARCH, reedy(16));
    parts.push([mix([band(voice, first, 4)], [band(voice, second, 6), 0.4]), r(0.4, 1), at]);
  }
  return mix(...parts);
}

/** One small animal repeating itself, never quite in time. */
function repeating(r: Rng, seconds: number, every: number, call: Wave): Wave {
  const parts: Part[] = [];
  for (let at = r(every); at < seconds; at += every * (r() < 0.06 ? 3 : r(0.93, 1.07)))
    parts.push([call, r(0.8, 1), at]);
  return mix(...parts);
}

const chorus = (count: number, make: () => Wave): Wave =>
  mix(...times(count, (i): Part => [make(), 1 / (1 + i * 0.5)]));

export const BEDS = {
  breeze: loop(-35, 13, (r, seconds) => {
    const gust = drift(r, 0.35, 0.3, 1);
    return mix(
      [low(low(hiss(r, seconds, gust), 500), 900)],
      [
        band(
          hiss(r, seconds, (t) => gust(t) ** 3),
          3800,
          0.9,
        ),
        0.14,
      ],
    );
  }),
  wind: loop(-28, 17, (r, seconds) => {
    const gust = drift(r, 0.45, 0.25, 1);
    const air = (): Wave => hiss(r, seconds, gust);
    return mix([low(air(), (t) => 200 + 450 * gust(t))], [band(air(), (t) => 380 + 480 * gust(t), 14), 0.45]);
  }),
  rain: loop(-28, 9, (r, seconds) =>
    mix(
      [low(band(hiss(r, seconds, drift(r, 0.5, 0.8, 1)), 2200, 0.4), 6000), 0.6],
      [band(crackle(r, seconds, 500), 3200, 0.9)],
      [scatter(r, seconds, 130, () => bubble(r(900, 2600), 0.006)), 0.4],
    ),
  ),
  roof: loop(-31, 9, (r, seconds) =>
    low(
      mix(
        [low(hiss(r, seconds, drift(r, 0.4, 0.7, 1)), 500), 0.5],
        [band(crackle(r, seconds, 260), 650, 2.5)],
        [scatter(r, seconds, 120, () => knock(r, r(220, 480), 0.012)), 0.6],
      ),
      1800,
    ),
  ),
  creek: loop(-28, 11, (r, seconds) =>
    mix(
      [scatter(r, seconds, 1700, () => bubble(380 * 2 ** r(2.6), r(0.004, 0.016)))],
      [band(hiss(r, seconds, drift(r, 5, 0.6, 1)), 1100, 0.6), 0.3],
    ),
  ),
  // The elevator's dryer fans, and the highway beyond it.
  town: loop(-38, 11, (r, seconds) =>
    mix(
      [low(low(hiss(r, seconds, drift(r, 0.3, 0.5, 1)), 260), 500)],
      [tone(seconds, 118, drift(r, 0.5, 0.4, 1), [1, 0.5, 0.2]), 0.12],
    ),
  ),
  murmur: loop(-30, 14, (r, seconds) =>
    echoing(low(mix(...times(9, (): Part => [talker(r, seconds), r(0.5, 1)])), 1500), 0.5, 0.6),
  ),
  stove: loop(-38, 12, (r, seconds) =>
    mix(
      [low(hiss(r, seconds, drift(r, 3, 0.5, 1)), 170), 0.4],
      [band(crackle(r, seconds, drift(r, 1.2, 2, 45)), 2300, 1.2)],
    ),
  ),
  clock: loop(-46, 4, (r, seconds) =>
    echoing(
      mix(...times(seconds, (i): Part => [knock(r, i % 2 ? 780 : 960, 0.009), i % 2 ? 0.8 : 1, i + 0.5])),
      0.25,
      0.2,
    ),
  ),
  // Each frog gives one rising peep, about once a second.
  peepers: loop(-32, 11, (r, seconds) =>
    echoing(
      chorus(11, () => {
        const hz = r(2650, 3150);
        return repeating(
          r,
          seconds,
          r(0.75, 1.3),
          tone(r(0.1, 0.15), [hz * 0.88, hz, hz * 1.05], [0, 0.5, 0.9, 1, 0], [1, 0.04]),
        );
      }),
      0.6,
      0.3,
    ),
  ),
  // Field crickets chirp in fours, over the lower throb of tree crickets.
  crickets: loop(-35, 11, (r, seconds) =>
    mix(
      [
        chorus(6, () =>
          repeating(
            r,
            seconds,
            r(0.36, 0.6),
            tone(4 / 30, r(4300, 4900), (t) => Math.max(0, sine(30, t)) ** 2),
          ),
        ),
      ],
      [
        chorus(3, () =>
          repeating(
            r,
            seconds,
            0.46,
            shaped(tone(0.16, r(2450, 2700)), (t) => sine(25, t) ** 2),
          ),
        ),
        0.4,
      ],
    ),
  ),
};
