// A soft wooden room: a feedback network of eight delays, which loses its treble first.
import { filter, FLOOR, RATE } from './filter.ts';

const DELAYS = [1151, 1427, 1693, 1987, 2311, 2663, 3001, 3433];
const DIFFUSERS = [149, 233, 383, 557];
const DAMPING = 0.62;

function diffuse(samples: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  for (let i = 0, at = 0; i < samples.length; i++, at = at + 1 === delay ? 0 : at + 1) {
    const fed = samples[i]! + 0.6 * line[at]! + FLOOR;
    samples[i] = line[at]! - 0.6 * fed;
    line[at] = fed;
  }
}

/** Adds the room's answer to `send`, which it uses up, to the left and right. */
export function addRoom(send: Float32Array, seconds: number, left: Float32Array, right: Float32Array): void {
  filter(send, [
    ['highpass', 190],
    ['lowpass', 5000],
  ]);
  for (const delay of DIFFUSERS) diffuse(send, delay);
  const ring = 4096;
  const lines = new Float32Array(ring * DELAYS.length);
  const gains = Float64Array.from(DELAYS, (delay) => 10 ** ((-3 * delay) / (seconds * RATE)));
  const heard = new Float64Array(DELAYS.length);
  // A longer room gathers more energy, and is heard at the same level.
  const level = 0.16 / Math.sqrt(seconds);
  for (let i = 0; i < send.length; i++) {
    let sum = 0;
    for (let n = 0; n < 8; n++) {
      heard[n]! += DAMPING * (lines[n * ring + ((i - DELAYS[n]!) & (ring - 1))]! * gains[n]! - heard[n]!);
      sum += heard[n]!;
    }
    const fed = send[i]!;
    for (let n = 0; n < 8; n++) {
      lines[n * ring + (i & (ring - 1))] = heard[(n + 3) & 7]! - sum / 4 + (n & 1 ? -fed : fed);
    }
    left[i]! += level * (heard[0]! - heard[3]! + heard[5]! - heard[6]!);
    right[i]! += level * (heard[1]! - heard[2]! + heard[4]! - heard[7]!);
  }
}
