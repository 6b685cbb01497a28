import type { Rng } from '../art/paint/noise.ts';
import { pass } from './bees.ts';
import { loop, shot } from './recipe.ts';
import {
  ARCH,
  band,
  bubble,
  crackle,
  decay,
  drift,
  echoing,
  hiss,
  knock,
  low,
  mix,
  type Part,
  reedy,
  ring,
  scatter,
  shaped,
  sine,
  times,
  tone,
  type Wave,
} from './synth.ts';

const thud = (r: Rng, hz: number, seconds = 0.03): Wave =>
  mix(
    [tone(seconds * 6, [hz * 1.3, hz, hz * 0.8], decay(seconds, 0.003))],
    [low(hiss(r, seconds * 6, decay(seconds, 0.003)), hz * 5), 0.8],
  );
const swish = (r: Rng, seconds: number, hz: number[], q = 1): Wave => band(hiss(r, seconds, ARCH), hz, q);
const crunch = (r: Rng, seconds: number, hz: number, grains: number, q = 1): Wave =>
  band(crackle(r, seconds, grains, [0.2, 1, 0.6, 0.7, 0.2, 0]), hz, q);
/** Wood sticks and slips, so many times a second. */
const creak = (r: Rng, seconds: number, hz: number[], formant: number): Wave =>
  shaped(band(tone(seconds, hz, ARCH, reedy(40, 0.2)), formant, 5), drift(r, 40, 0.3, 1));
const glass = (hz: number): Wave => ring([hz, hz * 2.32, hz * 3.9], 0.05);
const coin = (r: Rng): Wave =>
  ring(
    [1, 1.72, 2.31].map((by) => by * r(3300, 4300)),
    0.05,
  );
const splashing = (r: Rng, seconds: number, count: number, from: number, to: number): Wave =>
  scatter(r, seconds, count, () => bubble(r(from, to), r(0.004, 0.014)));

/** Wooden chimes, in semitones above the G over middle C. */
function chime(every: number, seconds: number, ...notes: number[]): Wave {
  const bar = (note: number): Wave =>
    ring(
      [1, 2, 4].map((by) => by * 392 * 2 ** (note / 12)),
      seconds,
    );
  return echoing(mix(...notes.map((note, i): Part => [bar(note), 1, i * every])), 0.4, 0.12);
}

/** The heel, and then the toe. */
const footstep = (db: number, fall: (r: Rng) => Wave) =>
  shot(db, 5, (r) => mix([fall(r)], [fall(r), r(0.3, 0.5), r(0.05, 0.08)]));

export const EFFECTS = {
  stepGrass: footstep(-23, (r) =>
    mix(
      [thud(r, r(80, 100), 0.018), 0.7],
      [swish(r, 0.11, [r(2000, 3000), 1600]), 0.6],
      [crunch(r, 0.1, 4200, 500), 0.3],
    ),
  ),
  stepEarth: footstep(-21, (r) => mix([thud(r, r(90, 115), 0.02)], [crunch(r, 0.09, 1300, 1200), 0.45])),
  stepGravel: footstep(-19, (r) => mix([thud(r, 100, 0.015), 0.5], [crunch(r, 0.15, r(1900, 2800), 1100)])),
  stepStone: footstep(-21, (r) =>
    mix([thud(r, 130, 0.01), 0.7], [band(hiss(r, 0.06, decay(0.009)), r(1400, 2000), 2)]),
  ),
  stepWood: footstep(-19, (r) => mix([knock(r, r(125, 165), 0.026)], [thud(r, 85, 0.02), 0.5])),
  stepSnow: footstep(-20, (r) =>
    mix([crunch(r, 0.2, r(800, 1100), 1500, 3)], [creak(r, 0.14, [70, 110], 1300), 0.3], [thud(r, 80), 0.4]),
  ),
  stepWet: footstep(-21, (r) =>
    mix([thud(r, 95, 0.015), 0.7], [swish(r, 0.1, [1500, 3500]), 0.6], [splashing(r, 0.09, 6, 700, 2000), 0.6]),
  ),

  smoker: shot(-12, 3, (r) =>
    mix(
      ...[0, r(0.36, 0.42)].flatMap((at): Part[] => [
        [creak(r, 0.07, [110, 170], 900), 0.2, at],
        [band(hiss(r, 0.36, decay(0.09, 0.05)), [700, 1500, 900, 600], 1.1), 1, at + 0.02],
      ]),
    ),
  ),
  // The hive tool bites, the wood strains, and the propolis lets go.
  pry: shot(-9, 3, (r) =>
    mix(
      [ring([2100, 3400, 5200], 0.012), 0.3],
      [creak(r, 0.3, [35, 60, r(90, 130)], r(650, 850)), 0.5, 0.06],
      [crunch(r, 0.1, 2200, 1600), 0.8, 0.32],
      [knock(r, r(190, 230), 0.03), 1, 0.36],
    ),
  ),
  lift: shot(-15, 4, (r) =>
    mix(
      [crunch(r, 0.07, 1900, 900), 0.7],
      [knock(r, r(380, 460), 0.012), 0.6],
      [shaped(swish(r, 0.3, [600, 1100], 2.5), drift(r, 60, 0.3, 1)), 0.6, 0.05],
    ),
  ),
  hang: shot(-13, 4, (r) =>
    mix(
      [swish(r, 0.16, [1000, 600], 2.5), 0.3],
      [knock(r, r(300, 350), 0.02), 1, 0.15],
      [knock(r, r(350, 400), 0.018), 0.7, r(0.19, 0.23)],
    ),
  ),
  flip: shot(-21, 3, (r) => mix([swish(r, 0.24, [400, 1100, 500], 1.4)], [knock(r, r(450, 520), 0.008), 0.4, 0.2])),
  box: shot(-10, 3, (r) =>
    mix([knock(r, r(135, 165), 0.045)], [thud(r, 75, 0.04), 0.7], [knock(r, r(190, 220), 0.03), 0.5, r(0.05, 0.08)]),
  ),
  sting: shot(-8, 2, (r) =>
    mix(
      [tone(0.34, (t) => 300 + 520 * t + 12 * sine(28, t), [0, 0.2, 0.5, 1], reedy(22, 0.7)), 0.7],
      [tone(0.15, [2400, 900], decay(0.03)), 0.7, 0.33],
      [thud(r, 140), 1, 0.34],
      [pass(r, 0.4, 330), 0.25, 0.38],
    ),
  ),
  shake: shot(-14, 2, (r) =>
    mix(
      ...times(4, (i): Part => [
        mix([crunch(r, 0.13, i % 2 ? 2600 : 3400, 2500)], [thud(r, 150, 0.012), 0.4]),
        1,
        i * 0.14,
      ]),
    ),
  ),
  scrape: shot(-15, 3, (r) =>
    mix([shaped(swish(r, 0.36, [1200, r(1900, 2400)], 3), drift(r, 90, 0.2, 1))], [crunch(r, 0.36, 3000, 400), 0.6]),
  ),
  rap: shot(-13, 2, (r) => mix([knock(r, 210, 0.028)], [knock(r, 205, 0.028), 0.8, r(0.16, 0.19)])),

  knife: loop(-27, 4, (r, seconds) =>
    mix(
      [band(crackle(r, seconds, drift(r, 7, 200, 1400)), 1700, 1.3)],
      [band(hiss(r, seconds, drift(r, 5, 0.3, 1)), 4200, 1.5), 0.2],
      [splashing(r, seconds, 40, 400, 900), 0.25],
    ),
  ),
  // At full speed: the gears, the basket's lopsided rumble, and honey pattering on the wall.
  extractor: loop(-22, 5, (r, seconds) => {
    const turning = (t: number): number => 0.65 + 0.35 * sine(2.6, t);
    return mix(
      [
        band(
          tone(seconds, (t) => 62 + 1.5 * sine(2.6, t), turning, reedy(36, 0.4)),
          750,
          1.6,
        ),
        0.7,
      ],
      [band(hiss(r, seconds, turning), 190, 3)],
      [band(crackle(r, seconds, 240), 2800, 3), 0.4],
    );
  }),
  honey: loop(-28, 4, (r, seconds) =>
    mix(
      [scatter(r, seconds, 46, () => bubble(r(170, 330), r(0.02, 0.04)))],
      [band(hiss(r, seconds, drift(r, 8, 0.4, 1)), 520, 4), 0.4],
      [band(crackle(r, seconds, 50), 1800, 2), 0.15],
    ),
  ),
  pour: shot(-14, 2, (r) =>
    mix(...times(7, (i): Part => [bubble(r(200, 240) + i * 28, 0.035), r(0.6, 1), i * 0.11 + r(0.02)]), [
      swish(r, 0.9, [600, 1300], 3),
      0.3,
    ]),
  ),
  jar: shot(-14, 4, (r) =>
    mix([crunch(r, 0.12, 3600, 500, 5), 0.35], [glass(r(1500, 1900)), 0.8, 0.13], [knock(r, 260, 0.015), 0.8, 0.13]),
  ),

  hoe: shot(-12, 4, (r) =>
    mix(
      [swish(r, 0.1, [500, 1300]), 0.2],
      [thud(r, r(85, 110)), 1, 0.09],
      [crunch(r, 0.26, r(1200, 1700), 900), 0.8, 0.09],
      [ring([2300, 3700], 0.01), 0.15, 0.09],
    ),
  ),
  sow: shot(-20, 3, (r) => mix([crunch(r, 0.22, 4200, 180, 2)], [thud(r, 110, 0.02), 0.6, 0.24])),
  water: shot(-16, 3, (r) =>
    mix([swish(r, 0.7, [3200, 4200, 3400], 1.2), 0.6], [shaped(splashing(r, 0.65, 80, 900, 3000), ARCH)]),
  ),
  pluck: shot(-15, 4, (r) => mix([crunch(r, 0.14, 3000, 900), 0.6], [bubble(r(330, 430), 0.018), 1, 0.11])),
  snip: shot(-15, 3, (r) =>
    mix([swish(r, 0.07, [3500, 6000], 4), 0.5], [ring([r(2500, 2800), 4300, 6100], 0.01), 1, 0.06]),
  ),
  hammer: shot(-10, 3, (r) =>
    mix(
      ...times(3, (i): Part => [
        mix([knock(r, 200 + i * 14, 0.03)], [ring([1900 + i * 260, 4400 + i * 400], 0.02), 0.5]),
        r(0.8, 1),
        i * 0.27,
      ]),
    ),
  ),
  door: shot(-13, 3, (r) =>
    mix(
      [knock(r, 1100, 0.008), 0.4],
      [creak(r, 0.26, [r(150, 190), r(240, 300), 210], 1100), 0.2, 0.04],
      [mix([knock(r, 110, 0.045)], [thud(r, 70)]), 1, 0.34],
      [knock(r, 1300, 0.007), 0.4, 0.38],
    ),
  ),
  shopBell: shot(-17, 2, (r) =>
    mix(...times(4, (i): Part => [ring([2093, 4960, 7800], 0.16), 0.7 ** i, i * 0.1 + r(0.03)]), [
      knock(r, 115, 0.04),
      1,
      0.4,
    ]),
  ),
  truck: shot(-14, 1, (r) =>
    mix(
      [mix([knock(r, 95, 0.05)], [ring([620, 1130], 0.03), 0.3])],
      [
        low(tone(1.7, [11, 12, 13, 40, 34, 42, 52, 58], [0, 0.6, 0.6, 1, 0.8, 0.6, 0.3, 0], reedy(40, 0.6)), 500),
        0.8,
        0.25,
      ],
    ),
  ),
  fire: shot(-13, 1, (r) =>
    mix([low(hiss(r, 1.6, decay(0.45, 0.15)), [200, 900, 400, 300])], [crunch(r, 1.6, 2400, 70), 0.6]),
  ),
  match: shot(-18, 2, (r) =>
    mix([crunch(r, 0.09, 3500, 4000)], [band(hiss(r, 0.5, decay(0.12, 0.03)), [2500, 900]), 0.6, 0.08]),
  ),
  eat: shot(-17, 2, (r) =>
    mix(...times(3, (i): Part => [crunch(r, 0.11, 1500 - i * 300, 1800), 1 - i * 0.25, i * 0.2])),
  ),

  coins: shot(-13, 4, (r) => mix(...times(r(4, 7), (i): Part => [coin(r), r(0.5, 1), i * 0.055 + r(0.03)]))),
  pay: shot(-17, 3, (r) => mix([coin(r)], [coin(r), 0.7, r(0.06, 0.09)], [knock(r, 300, 0.015), 0.6])),
  pickUp: shot(-16, 3, (r) => mix([bubble(r(480, 540), 0.02)], [bubble(r(720, 800), 0.025), 0.9, 0.06])),
  page: shot(-19, 4, (r) =>
    mix(
      [shaped(swish(r, 0.24, [1800, r(3200, 4400), 2400], 0.9), drift(r, 45, 0.3, 1))],
      [thud(r, 190, 0.01), 0.4, 0.21],
    ),
  ),
  pencil: shot(-22, 3, (r) =>
    mix(...times(4, (i): Part => [swish(r, r(0.05, 0.1), [r(2800, 4400), r(2800, 4400)], 3), r(0.5, 1), i * 0.09])),
  ),
  levelUp: shot(-8, 1, () => mix([chime(0.11, 0.2, 0, 4, 7, 12, 9, 14)], [chime(0.02, 0.42, 0, 7, 12, 16), 1, 0.72])),
  success: shot(-12, 1, () => chime(0.1, 0.22, 7, 9, 12, 16)),
  /** A pin pushed into felt, and a little peal. */
  medal: shot(-13, 1, (r) => mix([knock(r, 1400, 0.006), 0.5], [chime(0.08, 0.24, 12, 7, 16, 12, 19), 1, 0.12])),
  discovery: shot(-15, 1, () => chime(0.07, 0.2, 12, 19, 26)),
  good: shot(-18, 1, () => chime(0.09, 0.12, 7, 12)),
  bad: shot(-15, 1, () => chime(0.17, 0.16, -2, -9)),
  blip: shot(-24, 4, (r) => low(tone(0.06, [r(250, 275), r(240, 265)], ARCH, reedy(7, 1.2)), r(700, 1500), 2)),

  move: shot(-27, 3, (r) => knock(r, r(820, 880), 0.006)),
  press: shot(-19, 3, (r) => knock(r, r(520, 560), 0.014)),
  refuse: shot(-16, 1, (r) => mix([knock(r, 196, 0.025)], [knock(r, 165, 0.035), 1, 0.11])),
  open: shot(-20, 2, (r) =>
    mix([swish(r, 0.12, [600, 1600]), 0.35], [knock(r, 392, 0.018), 0.8], [knock(r, 587, 0.022), 1, 0.07]),
  ),
  close: shot(-21, 2, (r) =>
    mix([swish(r, 0.12, [1600, 600]), 0.35], [knock(r, 523, 0.016), 0.8], [knock(r, 349, 0.022), 1, 0.07]),
  ),
};
