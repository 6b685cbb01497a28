// What a teacher of harmony would mark in a score.
import { readPassage, soundingAt, type Note, type Passage } from '#assets/music/notation.ts';
import { perform } from '#assets/music/perform.ts';
import { LINES, METRES, type Score } from '#assets/music/score.ts';
import { VOICES } from '#assets/music/synth/voices.ts';

type Mark = [at: number, what: string];

/** A note that is outside its chord on a strong beat must move by step to one that is inside its own. */
function unresolved({ chords }: Passage, notes: Note[], beats: number[]): number[] {
  const fits = (pitch: number, at: number): boolean => soundingAt(chords, at)!.tones.includes(pitch % 12);
  return beats.filter((at) => {
    const note = soundingAt(notes, at);
    if (!note || fits(note.pitch, at)) return false;
    const next = notes[notes.indexOf(note) + 1];
    return !next || Math.abs(next.pitch - note.pitch) > 2 || !fits(next.pitch, next.at);
  });
}

function between(upper: Note[], lower: Note[], beats: number[]): Mark[] {
  const marks: Mark[] = [];
  const pairAt = (at: number): [number, number] => [
    soundingAt(upper, at)?.pitch ?? NaN,
    soundingAt(lower, at)?.pitch ?? NaN,
  ];
  for (const { at } of upper) {
    const [[high, low], [highBefore, lowBefore]] = [pairAt(at), pairAt(at - 0.25)];
    const interval = Math.abs(high - low) % 12;
    const alike = (high - highBefore) * (low - lowBefore) > 0 && Math.abs(highBefore - lowBefore) % 12 === interval;
    if (alike && (interval === 0 || interval === 7)) marks.push([at, `parallel ${interval ? 'fifths' : 'octaves'}`]);
  }
  for (const at of beats) {
    const [high, low] = pairAt(at);
    if (Math.abs(high - low) % 12 === 1) marks.push([at, 'a semitone clash']);
  }
  return marks;
}

export function harmonyFaults(score: Score): string[] {
  const { bar, strong } = METRES[score.metre];
  return [...new Set(score.form.map(([name]) => name))].flatMap((name) => {
    const passage = readPassage(score, name);
    const beats = Array.from({ length: passage.length }, (_, at) => at).filter((at) => strong.includes(at % bar));
    const lines = LINES.filter((line) => passage.lines[line]);
    const marks = lines.flatMap((line, index): Mark[] => [
      ...unresolved(passage, passage.lines[line]!, beats).map((at): Mark => [at, `the ${line} does not resolve`]),
      ...lines
        .slice(index + 1)
        .flatMap((lower) =>
          between(passage.lines[line]!, passage.lines[lower]!, beats).map(([at, what]): Mark => [
            at,
            `${what} between ${line} and ${lower}`,
          ]),
        ),
    ]);
    return marks.map(([at, what]) => `${name} bar ${Math.floor(at / bar) + 1}+${at % bar}: ${what}`);
  });
}

export function rangeFaults(score: Score): string[] {
  return perform(score).parts.flatMap(({ player, role, notes }) => {
    const [lowest, highest] = VOICES[player.voice].range;
    const stray = notes.find(({ pitch }) => !(pitch >= lowest && pitch <= highest));
    return stray ? [`the ${player.voice} cannot reach note ${stray.pitch} in the ${role}`] : [];
  });
}
