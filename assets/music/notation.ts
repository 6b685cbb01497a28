// Reads a subset of ABC notation, and chord symbols.
import { LINES, METRES, type Line, type Score } from './score.ts';

/** Times are in the notation's units, from the start of the section. Pitches are MIDI notes. */
export interface Note {
  at: number;
  length: number;
  pitch: number;
  grace?: number;
}

export interface Chord {
  at: number;
  length: number;
  /** Pitch classes, the root first. */
  tones: number[];
}

export interface Passage {
  length: number;
  chords: Chord[];
  lines: Partial<Record<Line, Note[]>>;
}

const STEPS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const SIGNS: Record<string, number> = { '^': 1, '#': 1, _: -1, b: -1, '=': 0, '': 0 };
const FIFTHS = 'FCGDAEB';
const MODES: Record<string, number> = { lydian: 1, major: 0, mixolydian: -1, dorian: -2, minor: -3 };
const QUALITIES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  dim: [0, 3, 6, 9],
  sus4: [0, 5, 7],
};

/** The semitones that a key adds to each letter. */
function signature(key: string): Record<string, number> {
  const [, tonic, sign, mode] = /^([A-G])([#b]?) (\w+)$/.exec(key) ?? [];
  if (!tonic || MODES[mode!] === undefined) throw new Error(`"${key}" is not a key`);
  const sharps = FIFTHS.indexOf(tonic) - 1 + 7 * SIGNS[sign!]! + MODES[mode!]!;
  return Object.fromEntries(FIFTHS.split('').map((letter, i) => [letter, Math.ceil((sharps - i) / 7)]));
}

function barsOf(text: string, ending: number): string[] {
  const [common, ...endings] = text.split(/\|[12]/);
  if (endings.length > 0 && !endings[ending - 1]) throw new Error('the form must choose ending 1 or 2');
  return [common!, ...endings.slice(ending - 1, ending)].flatMap((part) => part.split('|')).map((bar) => bar.trim());
}

function readNotes(bars: string[], key: string, barLength: number): Note[] {
  const notes: Note[] = [];
  const inKey = signature(key);
  let tied = false;
  for (const [index, bar] of bars.entries()) {
    const accidentals = new Map<number, number>();
    const pitchOf = (name: string): number => {
      const [, sign, letter, marks] = /^([_^=]?)(\w)(.*)$/.exec(name)!;
      const capital = letter!.toUpperCase();
      const octaves = (capital === letter ? 0 : 1) + marks!.length * (marks!.startsWith(',') ? -1 : 1);
      const natural = 60 + STEPS[capital]! + 12 * octaves;
      if (sign) accidentals.set(natural, SIGNS[sign]!);
      return natural + (accidentals.get(natural) ?? inKey[capital]!);
    };
    const token = /(?:\{([_^=]?[A-Ga-g][,']*)\})?([_^=]?[A-Ga-g][,']*|z)(\d*)(\/?)(-?)\s*/g;
    const unread = bar.replace(token, '');
    if (unread) throw new Error(`bar ${index + 1} has "${unread}", which is not a note`);
    let filled = 0;
    for (const [, grace, name, count, half, tie] of bar.matchAll(token)) {
      const length = Number(count || 1) / (half ? 2 : 1);
      const ornament = grace ? { grace: pitchOf(grace) } : {};
      const pitch = name === 'z' ? undefined : pitchOf(name!);
      if (tied && pitch !== notes.at(-1)?.pitch) throw new Error(`bar ${index + 1} ties two different notes`);
      if (tied) notes.at(-1)!.length += length;
      else if (pitch) notes.push({ at: index * barLength + filled, length, pitch, ...ornament });
      tied = tie === '-';
      filled += length;
    }
    if (filled !== barLength) throw new Error(`bar ${index + 1} is ${filled} long, not ${barLength}`);
  }
  return notes;
}

/** A bar is shared evenly among its symbols, and a dot carries a chord on. */
function readChords(bars: string[], barLength: number): Chord[] {
  const chords: Chord[] = [];
  for (const [index, bar] of bars.entries()) {
    const symbols = bar.split(/\s+/);
    const length = barLength / symbols.length;
    for (const [slot, symbol] of symbols.entries()) {
      if (symbol === '.' && slot > 0) {
        chords.at(-1)!.length += length;
        continue;
      }
      const [, root, sign, quality] = /^([A-G])([#b]?)(.*)$/.exec(symbol) ?? [];
      const intervals = root && QUALITIES[quality!];
      if (!intervals) throw new Error(`bar ${index + 1} has "${symbol}", which is not a chord`);
      const tones = intervals.map((interval) => (12 + STEPS[root]! + SIGNS[sign!]! + interval) % 12);
      chords.push({ at: index * barLength + slot * length, length, tones });
    }
  }
  return chords;
}

/** Reads a section, named as in the form: `B`, or `A2` for A with its second ending. */
export function readPassage(score: Score, name: string): Passage {
  const section = score.sections[name.replace(/[12]$/, '')];
  if (!section) throw new Error(`${score.title} has no section ${name}`);
  const ending = Number(/[12]$/.exec(name) ?? 0);
  const { bar } = METRES[score.metre];
  const read = <Value>(part: string, text: string, reader: (bars: string[]) => Value): Value => {
    try {
      return reader(barsOf(text, ending));
    } catch (cause) {
      throw new Error(`${score.title}, ${name}, ${part}: ${(cause as Error).message}`, { cause });
    }
  };
  const chords = read('chords', section.chords, (bars) => readChords(bars, bar));
  const count = barsOf(section.chords, ending).length;
  const lines: Passage['lines'] = {};
  for (const line of LINES) {
    if (!section[line]) continue;
    lines[line] = read(line, section[line], (bars) => {
      if (bars.length !== count) throw new Error(`${bars.length} bars against ${count} of chords`);
      const notes = readNotes(bars, section.key ?? score.key, bar);
      return line === 'bass' ? notes.map((note) => ({ ...note, pitch: note.pitch - 24 })) : notes;
    });
  }
  return { length: count * bar, chords, lines };
}

export const soundingAt = <Span extends { at: number; length: number }>(spans: Span[], at: number): Span | undefined =>
  spans.find((span) => span.at <= at && at < span.at + span.length);
