import { rng } from '../../art/paint/noise.ts';
import type { Played } from '../perform.ts';
import { RATE } from './filter.ts';

/** Wire brushes on a snare. A short stroke is a tap, and a long one goes on into a sweep. */
export function playBrushes(notes: Played[], out: Float32Array): void {
  const random = rng(notes.length);
  for (const { start, seconds, force } of notes) {
    const from = Math.round(start * RATE);
    const sweep = seconds > 0.3 ? 0.25 : 0;
    for (let i = 0; i < 0.4 * RATE + seconds * RATE; i++) {
      const t = i / RATE;
      const tap = Math.min(1, t / 0.004) * Math.exp(-t / 0.04);
      const wires = tap + (t < seconds ? sweep * Math.sin((Math.PI * t) / seconds) ** 2 : 0);
      out[from + i]! += force * (wires * random(-0.5, 0.5) + 0.12 * tap * Math.sin(2 * Math.PI * 190 * t));
    }
  }
}
