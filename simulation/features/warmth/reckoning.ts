// What the notes add up to. Nothing here sees the hive.
import { CLUES, type Clue, type Glow, type WinterDay, type Wintering } from '#shared/contracts/warmth.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { wordsOf } from '../checks/index.ts';
import type { Note } from './state.ts';

/** A check says nothing of the days this long after it. */
const FORGOTTEN_AFTER = 7;
/** How far a cluster may creep in a game day. */
const DRIFT = { rows: 2.5, frames: 0.2 };
/** Where a lid of each feel puts the cluster's middle, in rows beneath it. */
const UNDER_LID = { warm: { rows: 19, doubt: 7 }, mild: { rows: 38, doubt: 11 } };
/** A cluster whose middle is this near a ceiling has next to no comb left over it. */
const HEADROOM = 27;
/** However high they sound, their middle is this far under the lid, or under an excluder that holds their queen. */
const LEAST_HEADROOM = 12;
const SEAMS_HEARD = { faint: 2, hum: 5, roar: 5 };

type Guess = readonly [value: number, doubt: number];

/** Weighs each guess by how sure it is. Together they are surer than any one. */
function pooled(guesses: readonly Guess[], otherwise: Guess): Guess {
  if (guesses.length === 0) return otherwise;
  const weight = sumOf(guesses, ([, doubt]) => 1 / (doubt * doubt));
  const value = sumOf(guesses, ([guess, doubt]) => guess / (doubt * doubt)) / weight;
  return [value, Math.sqrt(1 / weight)];
}

function heightsIn({ listen, lid, rows }: Note): Guess[] {
  const felt = lid && lid.feel !== 'cold' && UNDER_LID[lid.feel];
  return [
    ...(listen && listen.sound !== 'silence' ? [[listen.height * rows, 0.08 * rows] as const] : []),
    ...(felt ? [[rows - felt.rows, felt.doubt] as const] : []),
  ];
}

const placesIn = ({ debris, lid }: Note): Guess[] => [
  ...(debris?.lines.length ? [[debris.lines[0]! + debris.lines.length / 2, 0.5] as const] : []),
  ...(lid && lid.thaw !== null ? [[lid.thaw, 0.8] as const] : []),
];

const sizesIn = ({ debris, listen }: Note): Guess[] => [
  ...(debris?.lines.length ? [[debris.lines.length, 0.7] as const] : []),
  ...(listen && listen.sound !== 'silence' ? [[SEAMS_HEARD[listen.sound], 2.5] as const] : []),
];

const showsLife = (note: Note): boolean => heightsIn(note).length + placesIn(note).length > 0;
const tenths = (value: number): number => Math.round(value * 10) / 10;

function glowFrom(notes: readonly Note[], day: number): Glow | null {
  const latest = notes.findLast(showsLife);
  if (!latest) return null;
  const aged = (guessesIn: (note: Note) => Guess[], drift: number): Guess[] =>
    notes.flatMap((note) => guessesIn(note).map(([value, doubt]): Guess => [value, doubt + drift * (day - note.day)]));
  const [height, heightDoubt] = pooled(aged(heightsIn, DRIFT.rows), [latest.rows / 2, latest.rows / 3]);
  const [across, acrossDoubt] = pooled(aged(placesIn, DRIFT.frames), [(FRAMES_A_BOX - 1) / 2, 2.5]);
  return {
    height: tenths(Math.min(height, (latest.excluder ?? latest.rows) - LEAST_HEADROOM)),
    across: tenths(across),
    heightDoubt: tenths(heightDoubt),
    acrossDoubt: tenths(acrossDoubt),
    seams: tenths(pooled(aged(sizesIn, DRIFT.frames), [4, 0])[0]),
    freshness: tenths(1 - (day - latest.day) / FORGOTTEN_AFTER),
  };
}

/** One silence proves nothing, since a small cluster can be missed. The tray and the lid must agree with it. */
function winteringOf(notes: readonly Note[], glow: Glow | null): Wintering {
  const latest = notes.at(-1);
  if (!latest) return 'unknown';
  const sinceLife = notes.slice(notes.findLastIndex(showsLife) + 1);
  if (sinceLife.some(({ listen }) => listen))
    return sinceLife.some(({ debris }) => debris) && sinceLife.some(({ lid }) => lid) ? 'cold' : 'quiet';
  const placed = glow && notes.some((note) => heightsIn(note).length > 0);
  if (placed && glow.height > (latest.excluder ?? latest.rows) - HEADROOM)
    return latest.excluder === null ? 'top' : 'excluder';
  if (notes.findLast(({ heft }) => heft)?.heft!.light) return 'light';
  return placed ? 'settled' : 'unplaced';
}

const wordsFor = (note: Note, clue: Clue): Message[] =>
  clue === 'lid'
    ? [message(`warmth.lid.${note.lid!.feel}`, { thawed: String(note.lid!.thaw !== null) })]
    : wordsOf(note, clue).slice(0, clue === 'debris' ? 1 : undefined);

/** A day as it could be known on that day. */
export function reckon(all: readonly Note[], day: number): WinterDay {
  const notes = all.filter((note) => note.day <= day && note.day > day - FORGOTTEN_AFTER);
  const glow = glowFrom(notes, day);
  const wintering = winteringOf(notes, glow);
  const latest = (clue: Clue): Note | undefined => notes.findLast((note) => note[clue]);
  return {
    day,
    made: CLUES.filter((clue) => latest(clue)?.day === day),
    clues: CLUES.flatMap((clue) => {
      const note = latest(clue);
      return note ? [{ clue, day: note.day, words: wordsFor(note, clue) }] : [];
    }),
    glow: wintering === 'cold' ? null : glow,
    lines: latest('debris')?.debris!.lines ?? [],
    thaw: latest('lid')?.lid!.thaw ?? null,
    wintering,
  };
}
