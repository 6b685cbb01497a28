import { rng, type Rng } from '../art/paint/noise.ts';
import { gainOf } from '../music/synth/filter.ts';
import { meanSquare, peakOf } from '../music/synth/loudness.ts';
import { LOOP_MARGIN } from './baking.ts';
import { high, samplesIn, times, type Wave } from './synth.ts';

export type Recipe =
  /** Played once. `db` is its peak, and each take is made with other dice. */
  | { kind: 'shot'; db: number; takes: number; make: (r: Rng, take: number) => Wave }
  /** `db` is its mean level. It is asked for a little more than its length, and that is folded back over the start. */
  | { kind: 'loop'; db: number; seconds: number; make: (r: Rng, seconds: number) => Wave };

export const shot = (db: number, takes: number, make: (r: Rng, take: number) => Wave): Recipe => ({
  kind: 'shot',
  db,
  takes,
  make,
});
export const loop = (db: number, seconds: number, make: (r: Rng, seconds: number) => Wave): Recipe => ({
  kind: 'loop',
  db,
  seconds,
  make,
});

const FOLD = samplesIn(0.4);
/** Left out of a loop, because scattered sounds take a while to overlap as they do later. */
const RUN_UP = samplesIn(1);
const LULL = 512;
const FADE = samplesIn(0.008);
const GAP = samplesIn(0.06);
const RUMBLE_HZ = 35;

const scaled = (wave: Wave, gain: number): Wave => wave.map((value) => value * gain);

/** Takes lie in slots of one length, so that the player needs to know only how many there are. */
function inSlots(takes: Wave[], peak: number): Wave {
  const slot = Math.max(...takes.map(({ length }) => length)) + GAP;
  const out = new Float32Array(slot * takes.length);
  for (const [n, take] of takes.entries()) {
    const faded = take.map((value, i) => value * Math.min(1, (take.length - i) / FADE));
    out.set(scaled(faded, peak / peakOf(faded)), n * slot + GAP / 6);
  }
  return out;
}

/** The seam goes in a lull, where the codec's two readings of it differ least. */
function lullIn(round: Wave): number {
  const stir = times(round.length / LULL, (n) => meanSquare(round.subarray(n * LULL, (n + 1) * LULL)));
  return stir.indexOf(Math.min(...stir)) * LULL + LULL / 2;
}

function folded(wave: Wave, length: number, rms: number): Wave {
  const round = new Float32Array(length).map((_, i) => {
    const turn = (Math.min(1, i / FOLD) * Math.PI) / 2;
    return (wave[RUN_UP + i] ?? 0) * Math.sin(turn) + (wave[RUN_UP + length + i] ?? 0) * Math.cos(turn);
  });
  const [margin, start] = [samplesIn(LOOP_MARGIN), lullIn(round)];
  const out = new Float32Array(length + 2 * margin).map((_, i) => round[(start + i - margin + length) % length]!);
  return scaled(out, rms / Math.sqrt(meanSquare(out)));
}

/** The same samples every time, from dice seeded by the name. */
export function cook(name: string, recipe: Recipe): Wave {
  const r = rng(Array.from(name).reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) | 0, 7));
  const level = gainOf(recipe.db);
  if (recipe.kind === 'loop') {
    return folded(high(recipe.make(r, recipe.seconds + 1.5), RUMBLE_HZ), samplesIn(recipe.seconds), level);
  }
  return inSlots(
    Array.from({ length: recipe.takes }, (_, take) => high(recipe.make(r, take), RUMBLE_HZ)),
    level,
  );
}
