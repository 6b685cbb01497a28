import type { Score } from '../score.ts';

/** A lullaby in five: three beats to breathe in and two to breathe out. */
export const deepcold: Score = {
  title: 'The Cluster Sleeps',
  key: 'B minor',
  metre: '5/4',
  tempo: 96,
  linger: 0.2,
  room: 2.6,
  band: {
    box: { voice: 'musicBox', pan: 0.25, octave: 1, trim: -2 },
    piano: { voice: 'piano', pan: -0.1 },
    rocking: { voice: 'piano', pan: -0.4, pattern: '124 32', floor: 52 },
    frost: { voice: 'musicBox', pan: 0.55, pattern: '..4 .3', floor: 74, trim: -6 },
    flute: { voice: 'flute', pan: 0.35 },
    fiddle: { voice: 'fiddle', pan: 0.4, trim: -1 },
  },
  sections: {
    intro: {
      chords: 'Bm | G . . F#m .',
      bass: 'B,5 | G3 F2',
    },
    A: {
      chords: 'Bm | Gmaj7 | Em | F#m | Bm | D |1 G . . Em . | F#sus4 . . F# . |2 Em . . F#m . | Bm',
      tune: `f B c d c/B/ | f3 d2 | e G A B A/G/ | c3 A2 |
             f B c d e/f/ | a3 f2 |1 g f d e g | f3 z2 |2 g e B c A | B4 z`,
      counter: `D3 F2 | B A G B2 | B,3 G2 | F G A F2 |
                F3 B2 | A B c d2 |1 B3 G2 | B3 ^A2 |2 B G2 F2 | D C D F2`,
      bass: `B,3 F2 | G3 D2 | G3 E2 | F3 A2 |
             D3 B,2 | F3 D2 |1 G3 E2 | C3 F2 |2 E3 A,2 | D2 B,3`,
    },
    B: {
      chords: 'G | A | D | Bm | Em | C | Em | F#7',
      tune: `d g a b2 | a3 e2 | A d e f a | f3 d2 |
             B e f g2 | g3 e =c | B e g f e | c3 ^A2`,
      counter: `B3 d2 | e3 c2 | F3 A2 | d c B F2 |
                G3 B2 | =c B G G2 | G3 B2 | F E F C2`,
      bass: `G3 B2 | c3 A2 | F3 D2 | D3 B,2 |
             G3 E2 | E3 =C2 | G,3 E2 | ^A,3 F2`,
    },
  },
  form: [
    ['intro', 0.72, { chords: 'rocking frost', bass: 'piano' }],
    ['A1', 0.75, { tune: 'box', chords: 'rocking', bass: 'piano' }],
    ['A2', 0.78, { tune: 'piano', counter: 'flute', chords: 'rocking frost', bass: 'piano' }],
    ['B', 0.86, { tune: 'flute', counter: 'fiddle', chords: 'rocking', bass: 'piano' }],
    ['A2', 0.76, { tune: 'box', counter: 'piano', chords: 'rocking', bass: 'piano' }],
  ],
};
