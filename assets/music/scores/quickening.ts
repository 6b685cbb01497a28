import type { Score } from '../score.ts';

/** The title theme. The tune climbs out of the hive in its first bar, and gets a little farther the second time. */
export const quickening: Score = {
  title: 'First Flight',
  key: 'D major',
  metre: '4/4',
  tempo: 92,
  linger: 0.1,
  room: 1.7,
  band: {
    flute: { voice: 'flute', pan: 0.1 },
    fiddle: { voice: 'fiddle', pan: 0.4 },
    piano: { voice: 'piano', pan: -0.1 },
    picking: { voice: 'guitar', pan: -0.45, pattern: '1324 1324', floor: 50, trim: 1 },
    strumming: { voice: 'guitar', pan: -0.45, pattern: 'D.DU .UDU', floor: 50 },
    keys: { voice: 'piano', pan: 0.3, pattern: 'C... C...', floor: 55, trim: -3 },
    bass: { voice: 'bass', pan: 0 },
  },
  sections: {
    intro: {
      chords: 'D | G Asus4',
      counter: 'z4 A2 de | B4 d2 e2',
      bass: 'D8 | G4 A4',
    },
    A: {
      chords: 'D | G | D Bm | Em A | D | G |1 D Em7 | A |2 D A7 | D',
      tune: `A2 de f3 a | {c'}b2 ag d4 | a2 fe d3 f | e2 dB A4 |
             A2 de f3 a | b2 c'd' b3 g |1 a2 fd B2 dg | {g}f2 e4 z2 |2 a2 fd e2 Bc | d6 z2`,
      counter: `F6 D2 | D4 GABc | d4 B2 F2 | G4 EFGE |
                F6 D2 | D4 G2 B2 |1 d4 G4 | A2 c2 BAGE |2 F4 G4 | F2 AG F2 E2`,
      bass: `D4 A,2 D2 | G4 B2 G2 | F4 B4 | G4 A2 C2 |
             D4 F4 | G4 D2 B,2 |1 F4 E4 | A4 B,2 C2 |2 A,4 A4 | D4 A,2 D2`,
    },
    B: {
      chords: 'Bm | F#m | G | D | Em | Bm | C | Asus4 A',
      tune: `f3 g f2 dB | c3 d c2 A2 | B2 dg b2 ag | {b}a4 f2 z2 |
             g3 a g2 eB | d3 e f2 b2 | =c'3 b g2 e2 | d4 c2 z2`,
      counter: `D4 B2 F2 | F4 A2 E2 | D4 G4 | F2 GA d2 A2 |
                G4 B4 | F4 B4 | G4 E4 | E4 A2 G2`,
      bass: `B4 F2 B2 | A4 F4 | G4 B,4 | D4 F2 D2 |
             E4 G4 | B4 D4 | E4 G2 =C2 | A,4 A2 C2`,
    },
    C: {
      chords: 'G | A7 | F#m | Bm | Em7 | A7 | D G | Asus4 A7',
      tune: `z2 Bd g2 f2 | e6 z2 | z2 Ac f2 e2 | d6 z2 |
             z2 GB e2 d2 | c2 e2 a2 g2 | f4 g2 b2 | a4 g2 e2`,
      counter: `B8 | c2 BA E2 G2 | A8 | B2 AF D2 F2 |
                G8 | E4 c4 | A4 d4 | d4 c4`,
      bass: `G8 | G8 | F8 | B,4 D4 |
             E8 | A4 C4 | D4 B,4 | E4 A,4`,
    },
  },
  form: [
    ['intro', 0.75, { counter: 'piano', chords: 'picking', bass: 'bass' }],
    ['A1', 0.8, { tune: 'flute', chords: 'picking', bass: 'bass' }],
    ['A2', 0.85, { tune: 'flute', counter: 'fiddle', chords: 'picking', bass: 'bass' }],
    ['B', 0.92, { tune: 'fiddle', counter: 'piano', chords: 'strumming', bass: 'bass' }],
    ['C', 0.72, { tune: 'piano', counter: 'flute', chords: 'picking', bass: 'piano' }],
    ['A2', 0.95, { tune: 'flute', counter: 'fiddle', chords: 'strumming keys', bass: 'bass' }],
  ],
};
