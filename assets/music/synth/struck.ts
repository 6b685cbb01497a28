// Plucked and hammered things, as sums of fading sine waves. They are in tune and free of aliasing by construction.
import { rng, type Rng } from '../../art/paint/noise.ts';
import type { Played } from '../perform.ts';
import { filter, hertz, RATE } from './filter.ts';
import { meanSquare } from './loudness.ts';

export interface Struck {
  /** Seconds for middle C to fall by 60 dB. Lower notes last longer. */
  sustain: number;
  /** The extra decay of a partial at 1 kHz, in nepers a second. It grows with frequency. */
  loss: number;
  /** Where the string is struck, as a share of its length. */
  place: number;
  /** Partial n is n to this power weaker than the first. */
  slope: number;
  /** The frequency above which the pick or hammer gives little, at full force. */
  brightness: number;
  /** Stretches the upper partials. */
  stiffness: number;
  /** Cents between the strings of a course, or between the two planes in which one string swings. */
  detune: number;
  /** The noise of the blow: its level, and its highest frequency. */
  knock: [level: number, hz: number];
  /** The time constant, in seconds, with which a note fades once it is let go. */
  release: number;
  /** For what is not a string: each mode's frequency, as a multiple of the first, and its level. */
  modes?: [ratio: number, level: number][];
}

const TOP_HZ = 11_000;
const LONGEST = 5 * RATE;
const ATTACK = 0.002 * RATE;
const LAYERS = 6;

function addMode(out: Float32Array, hz: number, level: number, decay: number, phase: number): void {
  const turn = (2 * Math.PI * hz) / RATE;
  const fade = Math.exp(-decay / RATE);
  const feedback = 2 * fade * Math.cos(turn);
  const end = Math.min(out.length, (Math.log(level / 2e-5) / decay) * RATE);
  let now = level * Math.sin(phase);
  let before = (level * Math.sin(phase - turn)) / fade;
  for (let i = 0; i < end; i++) {
    out[i]! += now;
    const next = feedback * now - fade * fade * before;
    before = now;
    now = next;
  }
}

function strike(voice: Struck, pitch: number, force: number, random: Rng): Float32Array {
  const first = hertz(pitch);
  const out = new Float32Array(LONGEST);
  const place = voice.place * random(0.92, 1.08);
  const modes =
    voice.modes ??
    Array.from({ length: 48 }, (_, i): [number, number] => [
      (i + 1) * Math.sqrt(1 + voice.stiffness * i * (i + 2)),
      Math.abs(Math.sin((i + 1) * Math.PI * place)) / Math.sin(Math.PI * place) / (i + 1) ** voice.slope,
    ]);
  for (const [ratio, share] of modes) {
    const hz = first * ratio;
    if (hz > TOP_HZ) break;
    const level = share / (1 + (hz / (voice.brightness * (0.35 + 0.65 * force))) ** 2);
    const decay = (6.9 / voice.sustain) * (first / 262) ** 0.45 + voice.loss * (hz / 1000) ** 1.4;
    const apart = 2 ** ((voice.detune * random(0.3, 0.7)) / 1200);
    const phase = random(2 * Math.PI);
    // A prompt sound, and a quieter one that lingers and beats slowly against it.
    addMode(out, hz * apart, 0.65 * level, decay * 1.9, phase);
    addMode(out, hz / apart, 0.35 * level, decay * 0.75, phase);
  }
  const scale = 0.2 / Math.sqrt(meanSquare(out.subarray(0, RATE / 4)));
  const [knockLevel, knockHz] = voice.knock;
  const noise = Float32Array.from({ length: RATE / 20 }, (_, i) => random(-1, 1) * Math.exp(-i / (0.007 * RATE)));
  const knock = filter(noise, [['lowpass', knockHz]]);
  for (let i = 0; i < out.length; i++) out[i]! *= scale * Math.min(1, (out.length - i) / RATE);
  for (let i = 0; i < knock.length; i++) out[i]! += knock[i]! * knockLevel;
  for (let i = 0; i < ATTACK; i++) out[i]! *= Math.sin((Math.PI * i) / (2 * ATTACK)) ** 2;
  return out;
}

export function playStruck(voice: Struck, notes: Played[], out: Float32Array): void {
  const strikes = new Map<number, Float32Array>();
  const fade = Math.exp(-1 / (voice.release * RATE));
  for (const { start, seconds, pitch, force } of notes) {
    const layer = Math.round(force * LAYERS);
    const key = pitch * 16 + layer;
    const sound = strikes.get(key) ?? strike(voice, pitch, layer / LAYERS, rng(key));
    strikes.set(key, sound);
    const from = Math.round(start * RATE);
    const held = seconds * RATE;
    const end = Math.min(sound.length, held + 8 * voice.release * RATE, out.length - from);
    let gain = force;
    for (let i = 0; i < end; i++) {
      if (i > held) gain *= fade;
      out[from + i]! += sound[i]! * gain;
    }
  }
}
