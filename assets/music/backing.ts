// Plays chord symbols to a pattern, whose steps share a bar evenly:
//   1 to 4  one note of the chord, from the bottom     D  strum down     U  strum the top three up
//   C       all together                                .  let ring       -  damp
import { soundingAt, type Chord, type Note, type Passage } from './notation.ts';

export interface Stroke extends Note {
  /** Seconds after the beat, for the later strings of a strum. */
  lag?: number;
  weight?: number;
}

const STROKES: Record<string, { strings: number[]; gap: number; weight: number }> = {
  D: { strings: [0, 1, 2, 3], gap: 0.009, weight: 0.9 },
  U: { strings: [3, 2, 1], gap: 0.007, weight: 0.65 },
  C: { strings: [0, 1, 2, 3], gap: 0.003, weight: 0.85 },
  ...Object.fromEntries([0, 1, 2, 3].map((string) => [string + 1, { strings: [string], gap: 0, weight: 1 }])),
};

/** The four-note close position above the floor that moves least from the last, and that has no semitone in it. */
function voice({ tones }: Chord, floor: number, last: number[]): number[] {
  const ladder = Array.from({ length: 24 }, (_, i) => floor + i).filter((pitch) => tones.includes(pitch % 12));
  const cost = (shape: number[]): number =>
    shape.reduce((sum, pitch, i) => sum + Math.abs(pitch - last[i]!) + (pitch - shape[i - 1]! === 1 ? 50 : 0), 0);
  const shapes = ladder.filter((pitch) => pitch < floor + 8).map((_, i) => ladder.slice(i, i + 4));
  return shapes.reduce((best, shape) => (cost(shape) < cost(best) ? shape : best));
}

export function backing({ chords, length }: Passage, bar: number, pattern: string, floor: number): Stroke[] {
  const steps = pattern.replaceAll(' ', '');
  let shape = [2, 6, 9, 14].map((above) => floor + above);
  const voiced = chords.map((chord) => ({ ...chord, shape: (shape = voice(chord, floor, shape)) }));
  const strokes: Stroke[] = [];
  for (let step = 0; step < (length / bar) * steps.length; step++) {
    const sign = steps[step % steps.length]!;
    if (sign === '.') continue;
    const stroke = STROKES[sign];
    if (!stroke && sign !== '-') throw new Error(`The pattern "${pattern}" has "${sign}", which is not a stroke`);
    const at = (step * bar) / steps.length;
    const chord = soundingAt(voiced, at)!;
    const pitches = stroke?.strings.map((string) => chord.shape[string]!) ?? chord.shape;
    for (const ringing of strokes) {
      if (pitches.includes(ringing.pitch)) ringing.length = Math.min(ringing.length, at - ringing.at);
    }
    if (!stroke) continue;
    for (const [order, pitch] of pitches.entries()) {
      strokes.push({ at, length: chord.at + chord.length - at, pitch, lag: order * stroke.gap, weight: stroke.weight });
    }
  }
  return strokes;
}

/** A pattern with no pitch: a digit is a stroke of that weight out of 9, which lasts through the dots after it. */
export function drumming(length: number, bar: number, pattern: string): Stroke[] {
  const steps = pattern.replaceAll(' ', '');
  const step = bar / steps.length;
  return [...steps.repeat(length / bar).matchAll(/\d\.*/g)].map(({ 0: stroke, index }) => ({
    at: index * step,
    length: stroke.length * step,
    pitch: 0,
    weight: Number(stroke[0]) / 9,
  }));
}
