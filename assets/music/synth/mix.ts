import type { Part, Performance } from '../perform.ts';
import type { Role } from '../score.ts';
import { filter, gainOf, RATE } from './filter.ts';
import { limit, loudness } from './loudness.ts';
import { addRoom } from './room.ts';
import { VOICES } from './voices.ts';

export const MUSIC_LUFS = -17;
const TAIL = 6 * RATE;
const SEAM = 0.004 * RATE;

/** Each part is measured, and set this many decibels from the tune, whatever its voice. */
const BALANCE: Record<Role, number> = { tune: 0, counter: -5.5, tenor: -8, bass: -5.5, chords: -6 };
const SEND: Record<Role, number> = { tune: 1, counter: 1.1, tenor: 1, bass: 0.3, chords: 0.9 };

function addScaled(to: Float32Array, from: Float32Array, gain: number): void {
  for (let i = 0; i < from.length; i++) to[i]! += from[i]! * gain;
}

export function playPart({ player, notes }: Pick<Part, 'player' | 'notes'>, length: number): Float32Array {
  const voice = VOICES[player.voice];
  const stem = new Float32Array(length);
  voice.play(notes, stem);
  return filter(stem, voice.body);
}

/** Left and right of one turn of the loop. What rings on past the end is laid over the beginning. */
export function mix({ seconds, room, parts }: Performance): Float32Array[] {
  const length = Math.round(seconds * RATE);
  const [left, right, send] = [0, 1, 2].map(() => new Float32Array(length + TAIL));
  for (const part of parts) {
    const { player, role, notes } = part;
    const stem = playPart(part, length + TAIL);
    // Measuring would undo the dynamics of a part that plays only in quiet passages, so its force is put back.
    const force = notes.map((note) => note.force).toSorted((a, b) => a - b)[Math.floor(notes.length * 0.85)]!;
    const gain = force * gainOf(BALANCE[role] + (player.trim ?? 0) - loudness([stem]));
    const angle = ((player.pan + 1) * Math.PI) / 4;
    addScaled(left!, stem, gain * Math.cos(angle));
    addScaled(right!, stem, gain * Math.sin(angle));
    addScaled(send!, stem, gain * SEND[role]);
  }
  addRoom(send!, room, left!, right!);
  const loop = [left!, right!].map((side) => {
    addScaled(side, side.subarray(length), 1);
    // The codec and the browser's resampler each treat the two ends apart, so they meet without a tick only at zero.
    for (let i = 0; i < SEAM; i++) {
      const dip = Math.sin((Math.PI * i) / (2 * SEAM)) ** 2;
      side[i]! *= dip;
      side[length - 1 - i]! *= dip;
    }
    return side.subarray(0, length);
  });
  const gain = gainOf(MUSIC_LUFS - loudness(loop));
  return limit(loop.map((side) => side.map((sample) => sample * gain)));
}
