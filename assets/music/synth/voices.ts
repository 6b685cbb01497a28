import type { Played } from '../perform.ts';
import { playBrushes } from './brushes.ts';
import type { Filter } from './filter.ts';
import { playStruck, type Struck } from './struck.ts';
import { playSustained, type Sustained } from './sustained.ts';

interface Voice {
  /** The lowest and highest MIDI notes of the real instrument, or of its sweet part. */
  range: [number, number];
  play: (notes: Played[], out: Float32Array) => void;
  /** The resonances of its box, head or pipe. */
  body: Filter[];
}

const struck = (voice: Struck): Voice['play'] => playStruck.bind(null, voice);
const sustained = (voice: Sustained): Voice['play'] => playSustained.bind(null, voice);

// prettier-ignore
export const VOICES = {
  guitar: {
    range: [40, 84],
    play: struck({ sustain: 4.2, loss: 1.05, place: 0.17, slope: 1.25, brightness: 4400, stiffness: 2e-5, detune: 1.5, knock: [0.22, 2400], release: 0.09 }),
    body: [['highpass', 75], ['peak', 104, 4, 4], ['peak', 205, 4, 2.5], ['peak', 310, 1.5, -3], ['peak', 410, 5, 2.5], ['peak', 800, 2, -2], ['peak', 2400, 1, 3]],
  },
  banjo: {
    range: [50, 84],
    play: struck({ sustain: 1.7, loss: 1.9, place: 0.13, slope: 1.15, brightness: 4200, stiffness: 3e-5, detune: 2, knock: [0.4, 2800], release: 0.13 }),
    body: [['highpass', 170], ['peak', 390, 3, 4], ['peak', 620, 4, -2], ['peak', 880, 3, 3], ['peak', 1500, 3, 2], ['lowpass', 5200]],
  },
  mandolin: {
    range: [55, 88],
    play: struck({ sustain: 2.6, loss: 1.2, place: 0.16, slope: 1.35, brightness: 4400, stiffness: 3e-5, detune: 5, knock: [0.2, 3400], release: 0.07 }),
    body: [['highpass', 170], ['peak', 215, 4, 3], ['peak', 450, 3, 3], ['peak', 1100, 2, 1.5], ['lowpass', 6000]],
  },
  dulcimer: {
    range: [50, 88],
    play: struck({ sustain: 5, loss: 0.6, place: 0.14, slope: 1.35, brightness: 4000, stiffness: 7e-5, detune: 4.5, knock: [0.3, 1700], release: 0.36 }),
    body: [['highpass', 120], ['peak', 190, 3, 2], ['peak', 340, 2, -2], ['peak', 560, 3, 2], ['lowpass', 7000]],
  },
  bass: {
    range: [28, 55],
    play: struck({ sustain: 1.7, loss: 14, place: 0.22, slope: 1.35, brightness: 800, stiffness: 4e-5, detune: 2, knock: [0.5, 500], release: 0.05 }),
    body: [['highpass', 42], ['peak', 105, 2, 2], ['peak', 260, 1.5, -2], ['peak', 700, 1.2, 3]],
  },
  piano: {
    range: [28, 96],
    play: struck({ sustain: 6.5, loss: 1, place: 0.125, slope: 1.4, brightness: 1800, stiffness: 2e-4, detune: 2, knock: [0.4, 420], release: 0.15 }),
    body: [['highpass', 45], ['peak', 130, 2, 1.5], ['peak', 300, 1.2, -2], ['peak', 1500, 1, 2]],
  },
  musicBox: {
    range: [64, 98],
    play: struck({ sustain: 6, loss: 0.75, place: 0.5, slope: 0, brightness: 6000, stiffness: 0, detune: 2.5, knock: [0.1, 4200], release: 0.45, modes: [[1, 1], [2, 0.12], [3, 0.04], [6.27, 0.09]] }),
    body: [['highpass', 260], ['peak', 700, 2, 2], ['lowpass', 7500]],
  },
  fiddle: {
    range: [55, 88],
    play: sustained({ harmonic: (n) => 1 / n ** 1.1, attack: 0.075, release: 0.13, vibrato: [14, 5.6, 0.04], scoop: 22, slide: 0.022, air: [0.03, 4500], swell: 0.3 }),
    body: [['highpass', 185], ['peak', 280, 4, 4], ['peak', 480, 3, 3], ['peak', 700, 4, -2], ['peak', 1050, 6, 3], ['peak', 1450, 2.5, -6], ['peak', 1900, 9, 4], ['peak', 2250, 10, -5], ['peak', 2600, 7, 3], ['peak', 3200, 8, -5], ['lowpass', 3700], ['lowpass', 7000]],
  },
  flute: {
    range: [59, 91],
    play: sustained({ harmonic: (n) => [1, 0.36, 0.17, 0.06, 0.03, 0.012][n - 1] ?? 0, attack: 0.06, release: 0.11, vibrato: [8, 5, 0.11], scoop: 12, slide: 0.012, air: [0.026, 2800], swell: 0.22 }),
    body: [['highpass', 200], ['peak', 600, 1, 2], ['lowpass', 5500]],
  },
  whistle: {
    range: [62, 91],
    play: sustained({ harmonic: (n) => [1, 0.14, 0.16, 0.03, 0.025][n - 1] ?? 0, attack: 0.025, release: 0.06, vibrato: [7, 5.8, 0.06], scoop: 28, slide: 0.012, air: [0.03, 3400], swell: 0.14 }),
    body: [['highpass', 260], ['lowpass', 6000]],
  },
  harmonica: {
    range: [55, 86],
    play: sustained({ harmonic: (n) => (n % 2 ? 1 : 0.6) / n, attack: 0.045, release: 0.08, vibrato: [5, 5.2, 0.17], scoop: 45, slide: 0.028, air: [0.025, 3000], swell: 0.25 }),
    body: [['highpass', 190], ['peak', 850, 1.5, 2], ['peak', 1700, 3, 3], ['lowpass', 2700]],
  },
  organ: {
    range: [29, 84],
    play: sustained({ harmonic: (n) => (n % 2 ? 1 : 0.55) / n ** 1.15, attack: 0.09, release: 0.14, vibrato: [1, 4.2, 0.025], scoop: 3, slide: 0.001, air: [0.012, 2200], swell: 0.12, celeste: 5 }),
    body: [['highpass', 50], ['peak', 320, 1.2, -2], ['peak', 1100, 1.5, 2], ['lowpass', 2100]],
  },
  brushes: {
    range: [0, 0],
    play: playBrushes,
    body: [['highpass', 160], ['peak', 700, 0.7, -5], ['lowpass', 6000]],
  },
} satisfies Record<string, Voice>;

export type VoiceName = keyof typeof VOICES;
