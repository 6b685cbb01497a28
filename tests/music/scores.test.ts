import { describe, expect, test } from 'vitest';
import { backing } from '#assets/music/backing.ts';
import { readPassage } from '#assets/music/notation.ts';
import { perform } from '#assets/music/perform.ts';
import type { Score, Section } from '#assets/music/score.ts';
import { SCORES } from '#assets/music/scores/index.ts';
import { harmonyFaults, rangeFaults } from './harmony.ts';

const sketch = (section: Section, key = 'C major'): Score => ({
  title: 'Sketch',
  key,
  metre: '4/4',
  tempo: 60,
  room: 1,
  band: { fiddle: { voice: 'fiddle', pan: 0 } },
  sections: { A: section },
  form: [['A', 1, { tune: 'fiddle' }]],
});
const pitches = (tune: string, key: string, chords = 'C', name = 'A') =>
  readPassage(sketch({ chords, tune }, key), name).lines.tune!.map(({ pitch }) => pitch);

describe.each(Object.entries(SCORES))('%s', (_, score) => {
  test('has full bars, sound harmony and notes within reach', () => {
    expect([...harmonyFaults(score), ...rangeFaults(score)]).toEqual([]);
  });

  test('runs 90 seconds, with two or more strains that each have a counter-melody and a bass', () => {
    const { seconds, parts } = perform(score);
    expect(seconds).toBeGreaterThanOrEqual(90);
    expect(parts.map(({ role }) => role)).toEqual(expect.arrayContaining(['tune', 'counter', 'bass', 'chords']));
    const strains = Object.values(score.sections).filter(({ tune, counter, bass }) => tune && counter && bass);
    expect(new Set(strains.map(({ chords }) => chords)).size).toBeGreaterThanOrEqual(2);
    const played = new Set(score.form.map(([name]) => name.replace(/\d$/, '')));
    expect([...played].toSorted()).toEqual(Object.keys(score.sections).toSorted());
  });
});

test('no two pieces share a tonic or a metre', () => {
  const scores = Object.values(SCORES);
  expect(new Set(scores.map(({ key }) => key.split(' ')[0])).size).toBe(8);
  expect(new Set(scores.map(({ metre }) => metre)).size).toBe(8);
});

test('keys, accidentals, octaves, ties and endings are read as in ABC', () => {
  expect(pitches('DEFG ABcd', 'D major')).toEqual([62, 64, 66, 67, 69, 71, 73, 74]);
  expect(pitches('EFGA Bcde', 'Eb lydian')).toEqual([63, 65, 67, 69, 70, 72, 74, 75]);
  expect(pitches("^F2 F2 f2 c'2 | F4- F2 B,2", 'C major', 'C | C')).toEqual([66, 66, 77, 84, 65, 59]);
  expect(pitches('C8 |1 D8 |2 E8', 'C major', 'C |1 G |2 C', 'A2')).toEqual([60, 64]);
});

test('an accompaniment keeps common notes and moves the rest by step', () => {
  const strokes = backing(readPassage(sketch({ chords: 'C | F' }), 'A'), 8, 'C', 52);
  expect(strokes.map(({ pitch }) => pitch)).toEqual([55, 60, 64, 67, 57, 60, 65, 69]);
});

test.each([
  [{ chords: 'C | C', tune: 'C8 | C7' }, 'Sketch, A, tune: bar 2 is 7 long, not 8'],
  [{ chords: 'C | C', tune: 'C8' }, '1 bars against 2 of chords'],
  [{ chords: 'C', tune: 'C4 H4' }, '"H4", which is not a note'],
  [{ chords: 'C', tune: 'C4- D4' }, 'ties two different notes'],
  [{ chords: 'Cwhat', tune: 'C8' }, '"Cwhat", which is not a chord'],
  [{ chords: 'C |1 C |2 C', tune: 'C8' }, 'must choose ending 1 or 2'],
  [{ chords: 'C' }, '"fiddle" has no tune to play'],
])('a miswritten score is refused: %j', (section, message) => {
  expect(() => perform(sketch(section))).toThrow(message);
});

test.each([
  [{ chords: 'C', tune: 'F4 E4' }, []],
  [{ chords: 'C', tune: 'F4 c4' }, ['A bar 1+0: the tune does not resolve']],
  [{ chords: 'C Dm', tune: 'G4 A4', bass: 'C4 D4' }, ['A bar 1+4: parallel fifths between tune and bass']],
  [{ chords: 'C Dm', tune: 'c4 d4', bass: 'C4 D4' }, ['A bar 1+4: parallel octaves between tune and bass']],
  [{ chords: 'Cmaj7', tune: 'c4 d2 e2', counter: 'B4 G4' }, ['A bar 1+0: a semitone clash between tune and counter']],
  [{ chords: 'C', tune: 'C,8' }, ['the fiddle cannot reach note 48 in the tune']],
])('the checks mark what they should: %j', (section, faults) => {
  expect([...harmonyFaults(sketch(section)), ...rangeFaults(sketch(section))]).toEqual(faults);
});
