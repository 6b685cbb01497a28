import { filter, gainOf, RATE } from './filter.ts';

export function meanSquare(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i]! * samples[i]!;
  return sum / samples.length;
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]!));
  return peak;
}

const BLOCK = 0.4 * RATE;
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Gated, K-weighted loudness in LUFS, with blocks that do not overlap. Rests do not count. */
export function loudness(channels: Float32Array[]): number {
  const weighted = channels.map((channel) =>
    filter(channel.slice(), [
      ['shelf', 1500, Math.SQRT1_2, 4],
      ['highpass', 38, 0.5],
    ]),
  );
  const blocks = Array.from({ length: Math.floor(channels[0]!.length / BLOCK) }, (_, i) =>
    weighted.reduce((sum, channel) => sum + meanSquare(channel.subarray(i * BLOCK, (i + 1) * BLOCK)), 0),
  ).filter((power) => power > 1e-7);
  const gate = mean(blocks) / 10;
  return -0.691 + 10 * Math.log10(mean(blocks.filter((power) => power > gate)));
}

/** Leaves room for the encoder's overshoot. */
const CEILING = gainOf(-2.5);

/** Ducks a loop, in place, just before and after the few plucks that would pass the ceiling. */
export function limit(channels: Float32Array[]): Float32Array[] {
  const { length } = channels[0]!;
  const cuts = new Float32Array(length);
  for (const channel of channels) {
    for (let i = 0; i < length; i++) cuts[i] = Math.max(cuts[i]!, 1 - CEILING / Math.abs(channel[i]!));
  }
  const [attack, release] = [1 / (0.008 * RATE), 1 / (0.15 * RATE)];
  // Each pass runs a second past the end, to carry a cut across the seam.
  for (let i = 1; i < length + RATE; i++) {
    cuts[i % length] = Math.max(cuts[i % length]!, cuts[(i - 1) % length]! - release);
  }
  for (let i = length + RATE; i >= 0; i--) {
    cuts[i % length] = Math.max(cuts[i % length]!, cuts[(i + 1) % length]! - attack);
  }
  for (const channel of channels) for (let i = 0; i < length; i++) channel[i]! *= 1 - cuts[i]!;
  return channels;
}
