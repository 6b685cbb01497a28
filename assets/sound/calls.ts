// Voices that are heard now and then. Pitches are in hertz and lengths in seconds.
import type { Rng } from '../art/paint/noise.ts';
import { shot } from './recipe.ts';
import {
  ARCH,
  band,
  drift,
  echoing,
  hiss,
  low,
  mix,
  phrase,
  reedy,
  ring,
  scatter,
  shaped,
  sine,
  times,
  tone,
  valueOf,
  type Wave,
} from './synth.ts';

const afield = (wave: Wave, share = 0.14): Wave => echoing(wave, 0.6, share);
const whistle = (seconds: number, hz: number[], by = 1): Wave =>
  tone(
    seconds,
    hz.map((one) => one * by),
    ARCH,
    [1, 0.05],
  );
const hoot = (seconds: number, hz: number[]): Wave => tone(seconds, hz, ARCH, [1, 0.12, 0.04]);

/** A hoarse note, heard through one resonance of the throat. */
function rasp(r: Rng, seconds: number, hz: number[], formant: number, rough: number): Wave {
  const wobble = drift(r, 180, 1 - rough, 1 + rough);
  const cords = tone(seconds, (t) => valueOf(hz, t, seconds) * wobble(t), ARCH, reedy(14, 0.5));
  return mix([band(cords, formant, 2.5)], [band(hiss(r, seconds, ARCH), formant, 2), rough * 2]);
}

const ROBIN_SYLLABLES = [
  [2300, 3100, 2400, 2900],
  [3200, 2300, 2350, 3000],
  [2100, 2700, 3300, 2600],
  [2900, 3300, 2200, 2100],
  [2400, 2200, 3100, 3200],
];

export const CALLS = {
  // Cheerily, cheer up, cheerio.
  robin: shot(-12, 4, (r) =>
    afield(
      phrase(
        ...times(r(5, 9), () => {
          const [hz, seconds, trill] = [r.pick(ROBIN_SYLLABLES), r(0.2, 0.3), r(45, 75)];
          const note = tone(
            seconds,
            (t) => valueOf(hz, t, seconds) + 130 * sine(trill, t),
            [0, 1, 0.8, 0.2, 1, 0.7, 0],
          );
          return [note, r(0.12, 0.22), r(0.7, 1)] as const;
        }),
      ),
    ),
  ),
  // Long falling slurs, and then quick rising ones.
  cardinal: shot(-12, 3, (r) => {
    const by = r(0.92, 1.08);
    return afield(
      phrase(
        ...times(r(2, 4), (i) => [whistle(0.36, [4600, 3100, 2400, 2000, 1750], by), 0.13, i ? 1 : 0.6] as const),
        ...times(r(4, 9), () => [whistle(0.11, [1400, 1700, 2400, 3600], by), 0.07, 0.85] as const),
      ),
    );
  }),
  // Conk-la-reee.
  redwing: shot(-14, 3, (r) => {
    const [hz, trill, seconds] = [r(3100, 3600), r(60, 85), r(0.6, 0.85)];
    const buzz = tone(seconds, (t) => hz + 700 * sine(trill, t), [0, 1, 1, 0.9, 0.8, 0.6, 0]);
    return afield(
      phrase(
        [tone(0.09, [1050, 1150], ARCH, [1, 0.6, 0.3]), 0.04, 0.45],
        [tone(0.13, [1700, 2300, 2000], ARCH, [1, 0.5]), 0.02, 0.65],
        [shaped(buzz, (t) => 0.6 + 0.4 * sine(trill, t)), 0],
      ),
    );
  }),
  dove: shot(-17, 2, (r) => {
    const hz = r(480, 520);
    return afield(
      phrase(
        [
          hoot(
            0.95,
            [0.9, 0.95, 1.4, 1.38, 1.1, 1.02].map((by) => by * hz),
          ),
          0.42,
        ],
        ...times(3, (i) => [hoot(0.5, [hz, hz * 1.03, hz * 0.97]), 0.33, 0.75 - i * 0.12] as const),
      ),
    );
  }),
  // The whistled fee-bee, and the scolding that gives it its name.
  chickadee: shot(-16, 4, (r, take) =>
    afield(
      take % 2
        ? phrase(
            [whistle(0.06, [6500, 8000, 6000]), 0.03, 0.5],
            [whistle(0.06, [7200, 4800]), 0.04, 0.6],
            ...times(r(3, 6), () => [rasp(r, 0.17, [430, 440, 425], 3600, 0.03), 0.06] as const),
          )
        : phrase([whistle(0.38, [4080, 3950, 3880]), 0.11], [tone(0.4, 3400, [0, 1, 1, 0.35, 0.9, 0.8, 0]), 0, 0.85]),
    ),
  ),
  crow: shot(-16, 3, (r) =>
    afield(
      phrase(
        ...times(r(3, 5), () => [rasp(r, r(0.26, 0.33), [400, 510, 490, 380], 1450, 0.13), r(0.17, 0.24)] as const),
      ),
      0.25,
    ),
  ),
  // A skein passes over. Each honk breaks upward.
  geese: shot(-15, 2, (r) =>
    afield(
      shaped(
        scatter(r, 7, 46, () => {
          const hz = r(300, 420);
          return rasp(
            r,
            r(0.15, 0.22),
            [0.68, 0.72, 1.15, 1.2, 1.16, 1].map((by) => by * hz),
            r(1100, 1500),
            0.03,
          );
        }),
        [0.1, 0.5, 1, 0.6, 0.1],
      ),
      0.25,
    ),
  ),
  // Who cooks for you? Who cooks for you all?
  owl: shot(-16, 2, (r) => {
    const hz = r(440, 490);
    const note = (seconds: number, ...by: number[]): Wave =>
      hoot(
        seconds,
        by.map((one) => one * hz),
      );
    const who = () =>
      [
        [note(0.18, 0.85, 1.05, 0.95), 0.17, 0.7],
        [note(0.18, 0.9, 1.15, 1), 0.2],
        [note(0.12, 0.85, 1, 0.95), 0.06, 0.6],
      ] as const;
    const all = shaped(note(0.8, 1, 1.25, 1.15, 0.9, 0.78, 0.68), (t) =>
      t > 0.3 ? 0.75 + 0.25 * sine(20, t - 0.3) : 0.75,
    );
    return echoing(phrase(...who(), [note(0.26, 0.95, 1.2, 1), 0.6], ...who(), [all, 0]), 1.1, 0.3);
  }),
  // The dog-day cicada winds up like a distant saw, and runs down.
  cicada: shot(-19, 1, (r) => {
    const ribs = shaped(hiss(r, 11), (t) => (0.5 + 0.5 * sine(190, t)) ** 3);
    const pitch = [4800, 6200, 6500, 6400, 5000];
    return shaped(band(band(ribs, pitch, 5), pitch, 3), [0, 0.15, 0.6, 1, 1, 0.9, 0.35, 0]);
  }),
  hen: shot(-20, 3, (r) =>
    phrase(...times(r(3, 6), () => [rasp(r, 0.07, [300, 380, 290], 900, 0.06), r(0.12, 0.3), r(0.5, 0.8)] as const), [
      rasp(r, 0.3, [340, 470, 490, 440], 1150, 0.05),
      0,
    ]),
  ),
  traffic: shot(-22, 1, (r) =>
    shaped(
      mix([low(tone(7, [62, 62, 61, 54, 52, 52], 1, reedy(12)), 350), 0.6], [band(hiss(r, 7), [400, 900, 400], 0.8)]),
      [0, 0.1, 0.4, 1, 0.45, 0.12, 0],
    ),
  ),
  crockery: shot(-23, 4, (r) => {
    const hz = r(1900, 3100);
    return echoing(
      phrase(...times(r(1, 5), () => [ring([hz, hz * 1.63, hz * 2.71], 0.025), r(0, 0.05), r(0.5, 1)] as const)),
      0.35,
      0.2,
    );
  }),
};
