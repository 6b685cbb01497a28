import type { Score } from '../score.ts';

/** A hymn in four parts for the parlor organ. The band comes in as the snow goes. */
export const kindlemonth: Score = {
  title: 'A Light in the Bee Yard',
  key: 'F major',
  metre: '3/2',
  tempo: 72,
  linger: 0.28,
  room: 2.1,
  band: {
    organ: { voice: 'organ', pan: -0.15 },
    inner: { voice: 'organ', pan: 0.35 },
    pedal: { voice: 'organ', pan: 0, trim: -1.5 },
    piano: { voice: 'piano', pan: -0.3 },
    harmonica: { voice: 'harmonica', pan: 0.15 },
    fiddle: { voice: 'fiddle', pan: 0.2 },
    descant: { voice: 'flute', pan: 0.45, octave: 1 },
    thaw: { voice: 'guitar', pan: -0.5, pattern: '1324 1324 1324', floor: 53, trim: -1 },
    guitar: { voice: 'guitar', pan: 0.5, pattern: '13 24 23', floor: 50 },
    bass: { voice: 'bass', pan: 0 },
  },
  sections: {
    intro: {
      chords: 'Bb | Csus4 . C',
      counter: 'd4 B2 | G6',
      tenor: 'F6 | F4 E2',
      bass: 'B4 d2 | c4 C2',
    },
    A: {
      chords: 'F | Bb . Gm | F C Dm | Csus4 . C | F | Dm . Bb |1 F . G7 | C . C7 |2 F Gm C7 | F Bb F',
      tune: 'c4 A2 | d3 c B2 | A2 G2 F2 | G6 | A4 c2 | f3 e d2 |1 c2 A2 =B2 | c6 |2 c2 B2 G2 | F6',
      counter: 'F4 F2 | F4 G2 | F2 E2 D2 | F4 E2 | F4 F2 | A4 F2 |1 F4 F2 | E2 F2 G2 |2 F2 G2 E2 | C2 D2 C2',
      tenor: `A,4 C2 | D4 D2 | C2 C2 A,2 | C4 C2 | C4 C2 | D4 D2
              |1 A,4 D2 | G,2 A,2 B,2 |2 A,2 D2 B,2 | A,2 B,2 A,2`,
      bass: 'F4 F2 | B4 G2 | A2 c2 d2 | c4 C2 | F4 A2 | D4 B2 |1 c4 G2 | c4 E2 |2 F2 B2 c2 | F6',
    },
    B: {
      chords: 'Dm | Am | Bb . C | F | Gm | Dm | A7 . Dm | Gm . C7',
      tune: 'd2 e2 f2 | e4 c2 | d2 B2 G2 | A6 | B2 d2 g2 | f4 d2 | e2 ^c2 d2 | B2 A2 G2',
      counter: 'F2 G2 A2 | A4 A2 | F4 E2 | F2 E2 F2 | G4 B2 | A4 F2 | G4 F2 | G2 F2 E2',
      tenor: 'A,4 D2 | C4 A,2 | D4 C2 | C6 | D4 D2 | D4 A,2 | A,4 A,2 | B,4 B,2',
      bass: 'D4 D2 | A4 A2 | B4 c2 | F2 G2 A2 | G4 G2 | d4 d2 | ^c2 A2 d2 | G4 C2',
    },
  },
  form: [
    ['intro', 0.74, { counter: 'organ', tenor: 'inner', bass: 'pedal' }],
    ['A1', 0.76, { tune: 'organ', counter: 'inner', tenor: 'inner', bass: 'pedal' }],
    ['A2', 0.8, { tune: 'piano', counter: 'piano', tenor: 'piano', bass: 'piano' }],
    ['B', 0.82, { tune: 'harmonica', counter: 'piano', tenor: 'piano', chords: 'guitar', bass: 'bass' }],
    ['A1', 0.88, { tune: 'fiddle', counter: 'inner', tenor: 'inner', chords: 'thaw', bass: 'bass' }],
    ['A2', 0.94, { tune: 'fiddle', counter: 'descant', tenor: 'inner', chords: 'thaw', bass: 'bass' }],
  ],
};
