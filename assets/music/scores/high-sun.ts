import type { Score } from '../score.ts';

/** A porch rag round the circle of fifths, with a lazy trio in F. */
export const highSun: Score = {
  title: 'Bearding on the Porch',
  key: 'C major',
  metre: '2/4',
  tempo: 74,
  swing: 0.2,
  room: 1,
  band: {
    banjo: { voice: 'banjo', pan: 0.25 },
    picker: { voice: 'guitar', pan: -0.2 },
    harmonica: { voice: 'harmonica', pan: -0.3, trim: -0.5 },
    guitar: { voice: 'guitar', pan: -0.55, pattern: '-.D. -.D.', floor: 52, trim: -1 },
    piano: { voice: 'piano', pan: 0.5, pattern: '-.C. -.C.', floor: 53, trim: -1 },
    bass: { voice: 'bass', pan: 0, hold: 0.75 },
    brushes: { voice: 'brushes', pan: 0.35, pattern: '4.94 4.9-', trim: -11 },
  },
  sections: {
    intro: {
      chords: 'C | A7 | D7 | G7',
      tune: 'z8 | z8 | z2 ^fd- dcA2 | G2 z G ABcd',
      bass: 'C4 G4 | A4 ^C4 | D4 ^F4 | B,4 G,4',
    },
    A: {
      chords: `C | E7 | A7 | A7 | D7 | G7 | C | G7 |
               C | E7 | F | F#dim | C A7 | D7 G7 | C | C`,
      tune: `eG2e- edcA | ^G2Be- e4 | eA2e- ed^cA | G2^ce- e2 z2 |
             ^fA2f- fedc | B2dg- gfdB | ce2c AGEG | d2 z G ABcd |
             eG2e- edcA | ^G2Be- e2 ^g2 | ac2a- agfd | _ec2A- A2 ce |
             eg2e ^cA2G | ^FA2c Bd2B | ce2G AG^DE | C2 z2 c2 z2`,
      counter: `C4 E4 | D4 ^G2E2 | ^C4 E4 | E2G2 A2G2 | D4 ^F4 | F4 G2F2 | C4 E4 | D4 G2F2 |
                E8 | D4 B4 | A4 c4 | c8 | c4 G2E2 | C4 F4 | E4 C4 | G,4 z4`,
      bass: `C4 G4 | E4 B,4 | A,4 E4 | A2G2 E2^C2 | D4 A4 | G4 D4 | E4 C4 | B,4 G,2B,2 |
             C4 G4 | E4 ^G4 | F4 A4 | ^F4 A4 | G4 A4 | D4 G4 | E4 G4 | C4 G,2B,2`,
    },
    trio: {
      key: 'F major',
      chords: `F | F7 | Bb | Bbm | F | D7 | G7 | C7 |
               F | A7 | Dm | Bb Bdim | F D7 | G7 C7 | F | G7`,
      tune: `A3c- c2 d2 | _e3c- c4 | d3f- f2 g2 | f2_dB- B4 |
             A3c- c2 f2 | ^f2ad- d2 c2 | =B2dg- gfd2 | e2 c2 B2 G2 |
             A3c- c2 d2 | e3^c- c2 A2 | f3a- a2 f2 | d2fd _a2 f2 |
             a2fc d2^f2 | g2d=B c2e2 | f4 z4 | g2fd =BGBd`,
      counter: `F8 | A2FG AF_E2 | F8 | F4 _D2F2 | F4 A4 | A4 ^F4 | F4 =B4 | G4 E4 |
                F8 | G4 E2G2 | A2F2 D4 | F4 D4 | F4 A4 | F4 G4 | A2cA GFDC | D4 F4`,
      bass: `F4 C4 | A,4 F4 | B,4 D4 | _D4 B,4 | C4 F4 | D4 ^F4 | G4 =B,4 | E4 C4 |
             F4 C4 | ^C4 E4 | D4 F4 | B,4 =B,4 | C4 ^F4 | D4 C4 | F2C2 A,2F2 | =B,4 G,4`,
    },
  },
  form: [
    ['intro', 0.82, { tune: 'picker', chords: 'piano brushes', bass: 'bass' }],
    ['A', 0.82, { tune: 'picker', chords: 'piano', bass: 'bass' }],
    ['A', 0.88, { tune: 'banjo', counter: 'harmonica', chords: 'guitar brushes', bass: 'bass' }],
    ['trio', 0.8, { tune: 'harmonica', counter: 'banjo', chords: 'piano', bass: 'bass' }],
    ['A', 0.95, { tune: 'banjo', counter: 'harmonica', chords: 'guitar piano brushes', bass: 'bass' }],
  ],
};
