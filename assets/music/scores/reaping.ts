import type { Score } from '../score.ts';

/** A working reel in the old minor with the bright sixth, and a broad middle for looking up from the work. */
export const reaping: Score = {
  title: 'Last Load Before Frost',
  key: 'E dorian',
  metre: '2/2',
  tempo: 82,
  swing: 0.1,
  room: 1.3,
  band: {
    fiddle: { voice: 'fiddle', pan: 0.2 },
    banjo: { voice: 'banjo', pan: -0.3 },
    dulcimer: { voice: 'dulcimer', pan: -0.2 },
    harmonica: { voice: 'harmonica', pan: 0.4, trim: -1 },
    roll: { voice: 'banjo', pan: -0.5, pattern: '124 124 13', floor: 54, trim: -1 },
    guitar: { voice: 'guitar', pan: 0.55, pattern: '1.DU 2.DU', floor: 47 },
    bass: { voice: 'bass', pan: 0, hold: 0.85 },
    brushes: { voice: 'brushes', pan: -0.2, pattern: '5394 5395', trim: -12 },
  },
  sections: {
    intro: {
      chords: 'Em | A | Em | D',
      bass: 'E4 B,4 | A,4 C4 | E4 G4 | F4 D4',
    },
    A: {
      chords: 'Em | A | Em | D | Em | G A |1 Bm | D |2 G D | Em',
      tune: `B2 eB G2 FG | A2 cA E4 | B2 ef {a}g2 fe | fedB A4 |
             B2 eB G2 FG | B2 dB c2 e2 |1 f2 df b2 af | a2 fe d2 Ac |2 gfed A2 FD | E6 z2`,
      counter: `G4 E4 | E4 CDEF | B4 G4 | A4 FEDF |
                E4 B,4 | D4 E4 |1 D4 F4 | d4 A2 F2 |2 B4 F2 A,2 | B,2 G,A, B,2 z2`,
      bass: `E4 B,4 | C4 A,4 | G4 E4 | D4 F4 |
             G4 E4 | B,4 A,4 |1 D4 B,4 | F4 D4 |2 G4 F4 | E4 B,4`,
    },
    B: {
      chords: 'G | D | A | Em | G | D |1 A7 | Bm |2 A Bm | Em',
      tune: `g3 a b2 g2 | f3 g a2 d2 | e2 ce {b}a2 ec | Bcde B4 |
             g3 a b2 g2 | fgaf d2 f2 |1 e2 ag e2 c2 | B2 df- f4 |2 eaec d2 fd | e6 z2`,
      counter: `B4 d4 | A4 F4 | A4 E4 | G4 GFEF |
                B4 d4 | A4 F2 A2 |1 A4 G4 | F4 dcBA |2 A4 F4 | G4 B2 z2`,
      bass: `G4 G,4 | D4 F4 | C4 A,4 | E4 G4 |
             D4 G4 | A4 D4 |1 C4 A,4 | D4 B,4 |2 C4 B,4 | E4 G2 F2`,
    },
    C: {
      key: 'G major',
      chords: 'C | G | Am | Em | C | G |1 D | D |2 Am | B7',
      tune: `e6 g2 | d6 B2 | c2 B2 A2 c2 | B4 G4 |
             e6 g2 | b4 a2 g2 |1 a6 f2 | d6 z2 |2 a4 e2 c2 | B4 ^d2 f2`,
      counter: `G2 EG c2 G2 | G2 DG B2 G2 | E4 C2 E2 | G2 FE B,4 |
                G2 EG c2 G2 | d4 B4 |1 d2 AF A2 d2 | A2 FA BAGF |2 E4 A4 | F4 A4`,
      bass: `C4 G4 | B,4 G4 | A4 C4 | G4 E4 |
             C4 E4 | G4 D4 |1 F4 D4 | F4 D4 |2 C4 E4 | ^D4 B,4`,
    },
  },
  form: [
    ['intro', 0.8, { chords: 'roll', bass: 'bass' }],
    ['A1', 0.82, { tune: 'fiddle', chords: 'roll', bass: 'bass' }],
    ['A2', 0.86, { tune: 'fiddle', counter: 'harmonica', chords: 'roll guitar', bass: 'bass' }],
    ['B1', 0.88, { tune: 'banjo', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
    ['B2', 0.92, { tune: 'fiddle', counter: 'harmonica', chords: 'roll guitar brushes', bass: 'bass' }],
    ['C1', 0.74, { tune: 'harmonica', counter: 'dulcimer', chords: 'guitar', bass: 'bass' }],
    ['C2', 0.8, { tune: 'fiddle', counter: 'dulcimer', chords: 'guitar', bass: 'bass' }],
    ['A1', 0.86, { tune: 'dulcimer', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
    ['B1', 0.92, { tune: 'fiddle', counter: 'harmonica', chords: 'roll guitar brushes', bass: 'bass' }],
    ['A2', 0.95, { tune: 'fiddle', counter: 'harmonica', chords: 'roll guitar brushes', bass: 'bass' }],
  ],
};
