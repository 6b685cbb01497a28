// Measurements that stand in for a listener.
import { gainOf, hertz, RATE } from '#assets/music/synth/filter.ts';
import { loudness, meanSquare, peakOf } from '#assets/music/synth/loudness.ts';
import { MUSIC_LUFS } from '#assets/music/synth/mix.ts';
import { clicksAtSeam } from '../../build/audio/seam.ts';

/** The strength of one frequency, through a Hann window. */
export function strengthAt(samples: Float32Array, hz: number): number {
  const feedback = 2 * Math.cos((2 * Math.PI * hz) / RATE);
  let [now, before] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    const next = samples[i]! * Math.sin((Math.PI * i) / samples.length) ** 2 + feedback * now - before;
    before = now;
    now = next;
  }
  return Math.sqrt(now * now + before * before - feedback * now * before) / samples.length;
}

/** How far the centre of the energy near a pitch lies from it. */
export function centsOff(samples: Float32Array, pitch: number): number {
  const probes = Array.from({ length: 41 }, (_, i) => (i - 20) * 4);
  // Windows of 150 cycles are blunt enough that nothing falls between two probes.
  const size = Math.min(samples.length, Math.round((150 * RATE) / hertz(pitch)));
  const windows = Array.from({ length: Math.floor((2 * samples.length) / size) - 1 }, (_, i) =>
    samples.subarray((i * size) / 2, (i * size) / 2 + size),
  );
  const powers = probes.map((cents) =>
    windows.reduce((sum, window) => sum + strengthAt(window, hertz(pitch + cents / 100)) ** 2, 0),
  );
  return probes.reduce((sum, cents, i) => sum + cents * powers[i]!, 0) / powers.reduce((sum, power) => sum + power);
}

function changesLevelAtSeam(samples: Float32Array): boolean {
  const span = RATE / 50;
  return Math.abs(10 * Math.log10(meanSquare(samples.subarray(-span)) / meanSquare(samples.subarray(0, span)))) > 6;
}

function hasSilence(samples: Float32Array): boolean {
  for (let at = 0; at + RATE / 2 <= samples.length; at += RATE / 4) {
    if (meanSquare(samples.subarray(at, at + RATE / 2)) < gainOf(-50) ** 2) return true;
  }
  return false;
}

export function recordingFaults(channels: Float32Array[], seconds: number): string[] {
  const faults = new Set<string>();
  if (Math.abs(loudness(channels) - MUSIC_LUFS) > 1) faults.add('is at the wrong level');
  for (const samples of channels) {
    if (samples.length !== Math.round(seconds * RATE)) faults.add('is the wrong length');
    if (peakOf(samples) > gainOf(-1)) faults.add('clips');
    if (Math.abs(samples.reduce((sum, sample) => sum + sample)) / samples.length > 0.001) faults.add('has DC');
    if (hasSilence(samples)) faults.add('falls silent');
    if (clicksAtSeam(samples, RATE)) faults.add('clicks at the seam');
    if (changesLevelAtSeam(samples)) faults.add('changes level at the seam');
  }
  return [...faults];
}
