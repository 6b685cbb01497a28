import { clamp, noise, type Rng } from '../art/paint/noise.ts';
import { RATE } from '../music/synth/filter.ts';
import { peakOf } from '../music/synth/loudness.ts';
import { addRoom } from '../music/synth/room.ts';

const TURN = 2 * Math.PI;

export type Wave = Float32Array;
/** A constant, points spread evenly over the whole sound, or a function of seconds. */
export type Shape = number | readonly number[] | ((seconds: number) => number);

export function valueOf(shape: Shape, t: number, seconds: number): number {
  if (typeof shape === 'number') return shape;
  if (typeof shape === 'function') return shape(t);
  const at = clamp(t / seconds, 0, 1) * (shape.length - 1);
  const from = Math.min(Math.floor(at), shape.length - 2);
  return shape[from]! + (shape[from + 1]! - shape[from]!) * (at - from);
}

export const samplesIn = (seconds: number): number => Math.round(seconds * RATE);

function render(seconds: number, sample: (t: number, i: number) => number): Wave {
  const wave = new Float32Array(samplesIn(seconds));
  for (let i = 0; i < wave.length; i++) wave[i] = sample(i / RATE, i);
  return wave;
}

export const times = <Item>(count: number, make: (i: number) => Item): Item[] =>
  Array.from({ length: Math.floor(count) }, (_, i) => make(i));

export const sine = (hz: number, t: number): number => Math.sin(TURN * hz * t);

/** Struck: up in a moment, and then dying away by this time constant. */
export const decay =
  (seconds: number, attack = 0.001) =>
  (t: number): number =>
    Math.min(1, t / attack) * Math.exp(-t / seconds);

/** Drifts between two values, about so many times a second. */
export function drift(r: Rng, hz: number, from: number, to: number): (t: number) => number {
  const [seed, start] = [Math.floor(r(1e6)), r()];
  return (t) => from + (to - from) * noise(start + t * hz, 0, seed);
}

export const ARCH = [0, 0.8, 1, 1, 0.7, 0];
/** The harmonics of a reed, a throat or a wing, falling off by this power. */
export const reedy = (count: number, fall = 1): number[] => times(count, (n) => (n + 1) ** -fall);

export function tone(seconds: number, hz: Shape, level: Shape = ARCH, harmonics: readonly number[] = [1]): Wave {
  let phase = 0;
  return render(seconds, (t) => {
    const now = valueOf(hz, t, seconds);
    phase += (TURN * now) / RATE;
    // Each harmonic follows from the two below it.
    const twice = 2 * Math.cos(phase);
    let [below, here, sum] = [0, Math.sin(phase), 0];
    for (let n = 0; n < harmonics.length && now * (n + 1) < RATE / 2; n++) {
      sum += harmonics[n]! * here;
      const next = twice * here - below;
      below = here;
      here = next;
    }
    return sum * valueOf(level, t, seconds);
  });
}

export const hiss = (r: Rng, seconds: number, level: Shape = 1): Wave =>
  render(seconds, (t) => r(-1, 1) * valueOf(level, t, seconds));

/** Separate clicks, so many a second: gravel, embers, tearing wax. */
export const crackle = (r: Rng, seconds: number, perSecond: Shape, level: Shape = 1): Wave =>
  render(seconds, (t) =>
    r() < valueOf(perSecond, t, seconds) / RATE ? r(-1, 1) ** 3 * valueOf(level, t, seconds) : 0,
  );

export const shaped = (wave: Wave, level: Shape): Wave =>
  wave.map((value, i) => value * valueOf(level, i / RATE, wave.length / RATE));

/** A state-variable filter. Unlike the music's biquads, it stays stable while its frequency is swept. */
const filter =
  (kind: 'low' | 'band' | 'high') =>
  (wave: Wave, hz: Shape, q = 0.7): Wave => {
    let [first, second, g] = [0, 0, 0];
    return wave.map((input, i) => {
      if (i % 16 === 0) g = Math.tan((Math.PI * valueOf(hz, i / RATE, wave.length / RATE)) / RATE);
      const middle = (first + g * (input - second)) / (1 + g * (g + 1 / q));
      const bottom = second + g * middle;
      first = 2 * middle - first;
      second = 2 * bottom - second;
      return kind === 'low' ? bottom : kind === 'band' ? middle / q : input - middle / q - bottom;
    });
  };
export const low = filter('low');
export const band = filter('band');
export const high = filter('high');

/** A sound, the peak that it is brought to, and the second at which it starts. */
export type Part = readonly [wave: Wave, peak?: number, at?: number];

export function mix(...parts: Part[]): Wave {
  const out = new Float32Array(Math.max(...parts.map(([wave, , at = 0]) => samplesIn(at) + wave.length)));
  for (const [wave, peak = 1, at = 0] of parts) {
    const [gain, start] = [peak / (peakOf(wave) || 1), samplesIn(at)];
    for (let i = 0; i < wave.length; i++) out[start + i]! += wave[i]! * gain;
  }
  return out;
}

/** One after another, each followed by its rest. */
export function phrase(...notes: (readonly [wave: Wave, rest: number, peak?: number])[]): Wave {
  let next = 0;
  return mix(
    ...notes.map(([wave, rest, peak = 1]): Part => {
      const at = next;
      next += wave.length / RATE + rest;
      return [wave, peak, at];
    }),
  );
}

/** So many small sounds at random moments, most of them faint. */
export const scatter = (r: Rng, seconds: number, count: number, make: () => Wave): Wave =>
  mix(...times(count, (): Part => [make(), r(0.35, 1) ** 2, r(seconds)]));

/** Something struck, which rings at these frequencies. The higher die sooner. */
export const ring = (modes: readonly number[], seconds: number): Wave =>
  mix(...modes.map((hz, i): Part => [tone(seconds * 6, hz, decay(seconds / (1 + i * 0.5))), 1 / (1 + i * 0.6)]));

export const knock = (r: Rng, hz: number, seconds = 0.025): Wave =>
  mix(
    [ring([hz, hz * r(2.2, 2.5), hz * r(3.7, 4.2), hz * r(5.5, 6.3)], seconds)],
    [band(hiss(r, 0.05, decay(0.006)), Math.min(hz * 5, 6000)), 0.5],
  );

/** A bubble rises in pitch as it nears the surface. */
export const bubble = (hz: number, seconds: number): Wave => tone(seconds * 5, [hz, hz * 1.7], decay(seconds, 0.002));

/** Adds the echoes of a room, or of trees and barns. */
export function echoing(wave: Wave, seconds: number, share: number): Wave {
  const length = wave.length + samplesIn(seconds);
  const [send, echoes] = [new Float32Array(length), new Float32Array(length)];
  send.set(wave);
  addRoom(send, seconds, echoes, echoes);
  return mix([wave], [echoes, share]);
}
