import type { Hum, HumView } from '#shared/contracts/hum.ts';

export interface Tone {
  /** The wingbeat. */
  hz: number;
  gain: number;
  /** The blend: bees in tune with each other, bees fanning at every pitch, and single guards on the wing. */
  wings: number;
  fanning: number;
  guards: number;
  /** Whatever is above this is muffled. */
  brightHz: number;
  /** How deeply it heaves, from 0 to 1. */
  waver: number;
}

/** By size. Each step is some 4 dB, and a small colony sounds thinner. */
const GAINS = [0, 0.25, 0.4, 0.63, 1];
const PITCHES = [240, 256, 244, 234, 226];

export const SWARM_TONE: Tone = { hz: 255, gain: 1, wings: 0.7, fanning: 0.6, guards: 0.5, brightHz: 4500, waver: 0.1 };

export function toneOf({ size, clustered, roaring, cross, smoke }: Hum, ear: HumView['ear']): Tone {
  const tone = { hz: PITCHES[size]!, gain: GAINS[size]!, wings: 1, fanning: 0.12, guards: 0, brightHz: 1100, waver: 0 };
  if (roaring) Object.assign(tone, { wings: 0.3, fanning: 1.35, brightHz: 2200, waver: 0.45 });
  if (cross) {
    const anger = smoke === 'calmed' ? 0.4 : 1;
    tone.hz *= 1 + 0.28 * anger;
    tone.guards = 1.1 * anger;
    tone.brightHz += 2000 * anger;
  }
  if (smoke === 'calmed') Object.assign(tone, { hz: tone.hz * 0.92, gain: tone.gain * 0.6 });
  if (smoke === 'tooMuch')
    Object.assign(tone, { hz: tone.hz * 1.1, fanning: tone.fanning + 0.55, brightHz: tone.brightHz + 1200 });
  if (clustered) Object.assign(tone, { hz: 190, gain: tone.gain * 0.4, brightHz: roaring ? 900 : 420 });
  if (ear === 'inside') Object.assign(tone, { gain: tone.gain * 1.4, brightHz: tone.brightHz * 1.8 });
  return tone;
}

/** The first moments after a puff of smoke, when every bee fans at once. */
export const swelling = (tone: Tone): Tone => ({
  ...tone,
  hz: tone.hz * 1.15,
  gain: tone.gain * 2.4,
  fanning: tone.fanning + 0.7,
  brightHz: tone.brightHz + 2500,
});
