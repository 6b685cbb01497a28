import type { Score } from '../score.ts';

/** A slow air for late summer. The raised fourth keeps it from ever quite sitting down. */
export const fullEarth: Score = {
  title: 'Goldenrod Evening',
  key: 'Eb lydian',
  metre: '9/8',
  tempo: 56,
  linger: 0.22,
  room: 2.2,
  band: {
    dulcimer: { voice: 'dulcimer', pan: -0.2 },
    ripple: { voice: 'dulcimer', pan: -0.5, pattern: '123 4.3 2.3', floor: 53 },
    guitar: { voice: 'guitar', pan: 0.5, pattern: '1.2 3.4 3.2', floor: 50 },
    flute: { voice: 'flute', pan: 0.15 },
    fiddle: { voice: 'fiddle', pan: 0.35 },
    drone: { voice: 'organ', pan: -0.3, pattern: 'C.. ... ...', floor: 53, trim: -6 },
    bass: { voice: 'bass', pan: 0 },
  },
  sections: {
    intro: {
      chords: 'Eb | F7',
      bass: 'E9 | E6 C3',
    },
    A: {
      chords: 'Eb | F7 | Gm7 | Bb | Cm7 | Gm |1 Eb | F |2 Cm . F | Eb',
      tune: `G2B {f}e3- e2d | c2A F3- F2A | B2d {a}g3 f2d | f6 d2z |
             c2e g3 b2g | a2g d3- d2B |1 e2d B3 G2B | {d}c6- c2z |2 c2e G3 A2F | E6- E2z`,
      counter: `B,6 G3 | A3 C2D E3 | D6 B3 | B2A F2G B3 |
                G6 E3 | D3 G2A B2G |1 G6 E3 | A2G F2G A3 |2 G3 E3 C3 | B,3 G,2A, B,3`,
      bass: `E9 | E9 | G6 D3 | D6 B,3 |
             E6 C3 | B,6 D3 |1 G6 B,3 | A,6 F3 |2 E6 F3 | G3 E6`,
    },
    B: {
      chords: 'Gm | Dm | Eb | Bb | Cm7 | Dm | Eb | F',
      tune: `d2g b3 a2g | a2f d3- d2f | g2b {c'}b2a g2e | f2d B3- B2d |
             e2g c'3 b2g | {b}a3 f2e d3 | B2e g3 f2e | c6 A2z`,
      counter: `B6 d3 | d3 A2G F3 | B6 G3 | B3 F2E D3 |
                G3 e6 | d3 A3 F3 | G3 B3 G3 | F3 A2G F3`,
      bass: `G6 B3 | F6 D3 | E6 G3 | D6 B,3 |
             C6 E3 | F6 D3 | G6 E3 | A,6 F3`,
    },
  },
  form: [
    ['intro', 0.75, { chords: 'ripple drone', bass: 'bass' }],
    ['A1', 0.78, { tune: 'flute', chords: 'ripple', bass: 'bass' }],
    ['A2', 0.82, { tune: 'dulcimer', counter: 'fiddle', chords: 'guitar', bass: 'bass' }],
    ['B', 0.92, { tune: 'flute', counter: 'fiddle', chords: 'ripple drone', bass: 'bass' }],
    ['A2', 0.85, { tune: 'fiddle', counter: 'dulcimer', chords: 'guitar', bass: 'bass' }],
  ],
};
