import type { Score } from '../score.ts';

/** A grange-hall waltz. The tune leaps a sixth over a bass that walks down the scale. */
export const wideClover: Score = {
  title: 'The White Clover Waltz',
  key: 'A major',
  metre: '3/4',
  tempo: 116,
  swing: 0.14,
  linger: 0.16,
  room: 1.6,
  band: {
    fiddle: { voice: 'fiddle', pan: 0.2 },
    mandolin: { voice: 'mandolin', pan: -0.25, tremolo: true },
    squeezebox: { voice: 'organ', pan: 0.5, trim: -1 },
    guitar: { voice: 'guitar', pan: -0.5, pattern: '-. D. D.', floor: 52 },
    picking: { voice: 'guitar', pan: -0.5, pattern: '12 34 32', floor: 52 },
    bass: { voice: 'bass', pan: 0 },
    brushes: { voice: 'brushes', pan: 0.3, pattern: '4. 8- 74', trim: -13 },
  },
  sections: {
    intro: {
      chords: 'A | D | A | E7',
      counter: 'e4 c2 | f4 d2 | c2 e2 c2 | B2 G2 z2',
      bass: 'A4 z2 | D4 z2 | E4 z2 | E2 F2 G2',
    },
    A: {
      chords: `A | C#m | F#m | A7 | D | A | Bm | E7 |
               A | C#7 | F#m | Bm |1 A | F#m | B7 | E7 |2 A | E7 | D | A`,
      tune: `E2 c3 B | c2 G2 E2 | F2 c3 B | c2 e4 | {g}f3 e d2 | e2 A2 c2 | d2 F3 A | G2 B2 z2 |
             E2 c3 B | c2 ^e2 g2 | {b}a3 g f2 | f2 d2 B2
             |1 c2 e3 c | A4 c2 | B2 ^d2 f2 | e2 d2 B2 |2 c2 e3 A | B2 d3 G | A6- | A4 z2`,
      counter: `C6 | E4 C2 | A,4 C2 | E2 =G2 A2 | A4 F2 | A2 E4 | F2 D2 B,2 | B,2 D2 E2 |
                C6 | ^E4 B2 | A2 c2 A2 | B4 F2
                |1 A4 E2 | C2 F2 A2 | F4 A2 | G6 |2 A4 E2 | G2 F2 D2 | F2 E2 D2 | C4 z2`,
      bass: `A4 z2 | G4 z2 | F4 z2 | E4 C2 | D4 z2 | C4 z2 | B,4 D2 | E2 F2 G2 |
             A4 z2 | G4 ^E2 | F4 E2 | D4 z2
             |1 E4 z2 | F4 z2 | ^D4 B,2 | E2 F2 G2 |2 E4 z2 | E4 E,2 | F4 D2 | A2 E2 A,2`,
    },
    B: {
      chords: `D | E | C#m | F#m | Bm | C#7 | F#m | A7 |
               D | Dm | A | F#7 | Bm | B7 | Esus4 | E7`,
      tune: `a4 fa | g4 eg | g2 e2 c2 | f6 | f4 df | ^e4 ce | f2 c2 A2 | c2 e2 =g2 |
             f4 ab | a4 =f2 | e2 c2 e2 | f2 e2 ^A2 | B2 d2 f2 | a3 f ^d2 | e6 | d2 B2 G2`,
      counter: `F2 A2 d2 | B2 G2 B2 | c4 G2 | A2 Bc BA | B2 F2 B2 | G2 B2 G2 | A4 c2 | E2 =G2 A2 |
                A2 d4 | d4 A2 | A4 c2 | c4 F2 | F4 B2 | B4 A2 | A2 B2 A2 | G4 E2`,
      bass: `D4 F2 | E4 z2 | E4 z2 | A4 F2 | D4 B,2 | C4 ^E2 | A4 F2 | E4 A,2 |
             D4 z2 | =F4 D2 | C4 z2 | ^A,4 C2 | D4 B,2 | ^D4 F2 | B,4 z2 | E2 F2 G2`,
    },
  },
  form: [
    ['intro', 0.78, { counter: 'mandolin', chords: 'guitar', bass: 'bass' }],
    ['A1', 0.8, { tune: 'fiddle', chords: 'guitar', bass: 'bass' }],
    ['A2', 0.85, { tune: 'mandolin', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
    ['B', 0.8, { tune: 'squeezebox', counter: 'mandolin', chords: 'picking', bass: 'bass' }],
    ['A2', 0.95, { tune: 'fiddle', counter: 'squeezebox', chords: 'guitar brushes', bass: 'bass' }],
  ],
};
