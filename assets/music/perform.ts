// Turns a score into timed notes, with phrasing and a player's small, seeded unevenness.
import { rng, type Rng } from '../art/paint/noise.ts';
import { backing, drumming, type Stroke } from './backing.ts';
import { readPassage, type Passage } from './notation.ts';
import { METRES, type Player, type Role, type Score } from './score.ts';

export interface Played {
  /** In seconds. */
  start: number;
  seconds: number;
  pitch: number;
  /** From 0 to about 1. */
  force: number;
}

export interface Part {
  player: Player;
  role: Role;
  notes: Played[];
}

export interface Performance {
  seconds: number;
  room: number;
  parts: Part[];
}

/** Puts the loop's seam just before the first downbeat, even when that is early, so that the attack masks it. */
const LEAD_IN = 0.028;
const GRACE_SECONDS = 0.06;
const TREMOLO_SECONDS = 0.088;

/** Seconds from the start of a passage to a place in it. */
function clockOf({ metre, tempo, swing = 0, linger = 0 }: Score, length: number): (at: number) => number {
  const { bar, beat } = METRES[metre];
  return (at) => {
    const swung = at + swing * (1 - Math.abs((at % 2) - 1));
    const intoLastBar = Math.max(0, at - (length - bar));
    return ((swung + (linger * intoLastBar ** 2) / (2 * bar)) * 60) / (tempo * beat);
  };
}

function strokesOf(passage: Passage, bar: number, role: Role, player: Player): Stroke[] | undefined {
  if (role !== 'chords') return passage.lines[role];
  if (!player.pattern) return undefined;
  return player.voice === 'brushes'
    ? drumming(passage.length, bar, player.pattern)
    : backing(passage, bar, player.pattern, player.floor ?? 52);
}

function tremolo(note: Played, random: Rng): Played[] {
  const picks = Math.round(note.seconds / TREMOLO_SECONDS);
  if (picks < 6) return [note];
  const seconds = note.seconds / picks;
  return Array.from({ length: picks }, (_, pick) => ({
    start: note.start + pick * seconds + random(0.008),
    seconds,
    pitch: note.pitch,
    force: note.force * (pick === 0 ? 0.95 : (pick % 2 ? 0.56 : 0.68) * random(0.9, 1.1)),
  }));
}

export function perform(score: Score): Performance {
  const { bar, beat, strong } = METRES[score.metre];
  const random = rng(score.tempo);
  const parts = new Map<string, Part>();
  let elapsed = 0;
  for (const [section, strength, cast] of score.form) {
    const passage = readPassage(score, section);
    const clock = clockOf(score, passage.length);
    for (const [role, names] of Object.entries(cast) as [Role, string][]) {
      for (const name of names.split(' ')) {
        const player = score.band[name];
        const strokes = player && strokesOf(passage, bar, role, player);
        if (!strokes) throw new Error(`${score.title}, ${section}: "${name}" has no ${role} to play`);
        const part = parts.get(`${name} ${role}`) ?? { player, role, notes: [] };
        parts.set(`${name} ${role}`, part);
        const shift = 12 * (player.octave ?? 0);
        let drift = 0;
        for (const { at, length, pitch, grace, lag = 0, weight = 1 } of strokes) {
          if (lag === 0) drift = 0.6 * drift + random(-0.007, 0.007);
          const accent = strong.includes(at % bar) ? 1 : at % beat === 0 ? 0.92 : 0.84;
          const phrase = 0.9 + 0.14 * Math.sin(Math.PI * ((at / (4 * bar)) % 1));
          const note = {
            start: LEAD_IN + elapsed + clock(at) + drift + lag,
            seconds: (clock(at + length) - clock(at)) * (player.hold ?? 1),
            pitch: pitch + shift,
            force: strength * weight * accent * phrase * random(0.95, 1.05),
          };
          if (grace) {
            part.notes.push({ ...note, seconds: GRACE_SECONDS, pitch: grace + shift, force: note.force * 0.75 });
            note.start += GRACE_SECONDS;
            note.seconds -= GRACE_SECONDS;
          }
          part.notes.push(...(player.tremolo ? tremolo(note, random) : [note]));
        }
      }
    }
    elapsed += clock(passage.length);
  }
  return { seconds: elapsed, room: score.room, parts: [...parts.values()] };
}
