// Bowed and blown things: band-limited waves that brighten as they swell, with slides, vibrato and breath.
import { noise, rng } from '../../art/paint/noise.ts';
import type { Played } from '../perform.ts';
import { filter, hertz, RATE } from './filter.ts';
import { meanSquare } from './loudness.ts';

export interface Sustained {
  /** The level of harmonic n. */
  harmonic: (n: number) => number;
  /** Seconds. */
  attack: number;
  release: number;
  /** Its depth in cents, its rate, and how much the level wavers with it. It grows after a note has begun. */
  vibrato: [cents: number, hz: number, tremor: number];
  /** Cents below its pitch at which a note after a rest begins. */
  scoop: number;
  /** Seconds of slide between joined notes. */
  slide: number;
  /** Breath or bow noise: its level, and its highest frequency. */
  air: [level: number, hz: number];
  /** How much a long note swells. */
  swell: number;
  /** Cents to a second, quieter reed. */
  celeste?: number;
}

const TABLE = 2048;
const TOP_HZ = 10_000;
/** Samples between reckonings of pitch and level. */
const STEP = 32;

function wave(voice: Sustained, pitch: number, dullness: number): Float32Array {
  const table = new Float32Array(TABLE + 1);
  for (let n = 1; n * hertz(pitch) < TOP_HZ && n <= 48; n++) {
    const level = voice.harmonic(n) / n ** dullness;
    for (let i = 0; i <= TABLE; i++) table[i]! += level * Math.sin((2 * Math.PI * n * i) / TABLE + n * n * 0.7);
  }
  const scale = 0.2 / Math.sqrt(meanSquare(table));
  return table.map((value) => value * scale);
}

const smooth = (x: number): number => (x <= 0 ? 0 : x >= 1 ? 1 : x * x * (3 - 2 * x));

function read(table: Float32Array, phase: number): number {
  const index = phase | 0;
  return table[index]! + (table[index + 1]! - table[index]!) * (phase - index);
}

export function playSustained(voice: Sustained, notes: Played[], out: Float32Array): void {
  const random = rng(notes.length);
  const hiss = Float32Array.from({ length: 1 << 17 }, () => random(-1, 1));
  const air = filter(hiss, [
    ['highpass', 600],
    ['lowpass', voice.air[1]],
  ]);
  const waves = new Map<number, [Float32Array, Float32Array]>();
  const [depth, rate, tremor] = voice.vibrato;
  const joins = (a?: Played, b?: Played): boolean => !!a && !!b && Math.abs(a.start + a.seconds - b.start) < 0.03;

  function sound(index: number, detune: number, share: number): void {
    const note = notes[index]!;
    const [last, next] = [notes[index - 1], notes[index + 1]];
    const [dull, bright] = waves.get(note.pitch) ?? [wave(voice, note.pitch, 0.9), wave(voice, note.pitch, 0)];
    waves.set(note.pitch, [dull, bright]);
    const slurred = joins(last, note) && last!.pitch !== note.pitch;
    const slurs = joins(note, next) && next!.pitch !== note.pitch;
    const attack = Math.min(slurred ? 0.03 : voice.attack, note.seconds / 2);
    const release = slurs ? 0.04 : voice.release;
    const held = slurs ? next!.start - note.start : Math.max(attack, note.seconds - 0.06);
    const bend = slurred ? Math.max(-60, Math.min(60, 40 * (last!.pitch - note.pitch))) : -voice.scoop;
    const swell = voice.swell * Math.min(1, note.seconds);
    const waverRate = rate * random(0.94, 1.06);
    const from = Math.round(note.start * RATE);
    const end = Math.min((held + release) * RATE + STEP, out.length - from - STEP);
    let phase = random(TABLE);
    let level = 0;
    for (let i = 0; i < end; i += STEP) {
      const t = i / RATE;
      const waver = Math.sin(2 * Math.PI * waverRate * t) * smooth((t - 0.15) / 0.45);
      const wander = noise((note.start + t) * 9, 0, note.pitch) - 0.5;
      const cents = detune + depth * (waver + 0.4 * wander) + bend * Math.exp(-t / voice.slide);
      const turn = (hertz(note.pitch + cents / 100) * TABLE) / RATE;
      const through = Math.min(1, t / note.seconds);
      const arch = 1 + swell * (Math.sin(Math.PI * through ** 0.8) - 0.7 * through);
      const envelope = smooth(t / attack) * smooth(1 - (t - held) / release) * arch * note.force;
      const rise = (share * envelope * (1 + tremor * waver + 0.1 * wander) - level) / STEP;
      const edge = Math.min(1, envelope);
      const breath = voice.air[0] * (1 + 2 * Math.exp(-t / 0.04));
      for (let at = from + i; at < from + i + STEP; at++) {
        phase += turn;
        if (phase >= TABLE) phase -= TABLE;
        level += rise;
        const tone = read(dull, phase) * (1 - edge) + read(bright, phase) * edge;
        out[at]! += level * (tone + breath * air[at & (air.length - 1)]! * (1 + 2 * tone));
      }
    }
  }

  for (const index of notes.keys()) {
    sound(index, 0, 1);
    if (voice.celeste) sound(index, voice.celeste, 0.3);
  }
}
