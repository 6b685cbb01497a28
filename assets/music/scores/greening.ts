import type { Score } from '../score.ts';

/** A jig on the flat seventh, which stops for breath in E minor. */
export const greening: Score = {
  title: 'Dandelions in the Ditch',
  key: 'G mixolydian',
  metre: '6/8',
  tempo: 98,
  room: 1.3,
  band: {
    whistle: { voice: 'whistle', pan: 0.15 },
    mandolin: { voice: 'mandolin', pan: -0.25, trim: -1.5 },
    fiddle: { voice: 'fiddle', pan: 0.45 },
    guitar: { voice: 'guitar', pan: -0.5, pattern: 'D.U D.U', floor: 50 },
    picking: { voice: 'guitar', pan: -0.5, pattern: '123 432', floor: 50 },
    bass: { voice: 'bass', pan: 0, hold: 0.85 },
    brushes: { voice: 'brushes', pan: 0.3, pattern: '7.4 935', trim: -11 },
  },
  sections: {
    intro: {
      chords: 'G | F | G | F',
      bass: 'G3 D3 | F3 C3 | G3 D3 | F3 A,3',
    },
    A: {
      chords: 'G | G | F | C | G | C |1 Dm Am | F |2 F | G',
      tune: `GBd {a}g2d | edB d3 | cAF {g}f2c | ege c2A |
             GBd {a}g2d | ede g2a |1 fed ecA | c3 cBA |2 fcA FGA | G3 G2z`,
      counter: `D3 B,3 | G3 GFE | F3 A3 | G3 E2C |
                D3 B3 | G3 c3 |1 A3 E3 | A3 F3 |2 A3 C3 | B,3 D3`,
      bass: `G3 D3 | G3 B3 | A3 F3 | c3 E3 |
             G3 B,3 | C3 E3 |1 D3 C3 | F3 A,3 |2 A,3 C3 | G,3 D3`,
    },
    B: {
      chords: 'C | G | Dm | Am | C | G |1 F | G |2 Dm F | G',
      tune: `e2g c'ge | d2g bgd | f2a {b}agf | edc A2B |
             cde g2c' | bag d2e |1 fga {b}agf | g3 gfd |2 fed cAF | G3 G2z`,
      counter: `G3 E3 | G3 D3 | A3 d3 | c3 E3 |
                G3 E3 | D3 G3 |1 A3 c3 | B3 GAB |2 A3 F2C | B,3 D3`,
      bass: `C3 G3 | B3 G3 | D3 F3 | A3 C3 |
             E3 C3 | G3 B,3 |1 C3 F3 | D3 G,3 |2 D3 A,3 | G,3 D3`,
    },
    C: {
      key: 'E minor',
      chords: 'Em | C | G | D | Em | Cmaj7 |1 Am | Bm |2 Am7 | D7',
      tune: `B3 e3- | e2f g2e | {e}d6 | A3 ABc |
             B3 e3- | e2g b2g |1 a3 e2g | {g}f6 |2 a3 gec | d3 cBA`,
      counter: `GFE G3 | G3 E3 | GAB BAG | A3 F3 |
                EFG G3 | G3 E2G |1 EGA c3 | dcB F3 |2 E3 A3 | A3 F3`,
      bass: `E6 | C6 | B,3 G3 | F3 D3 |
             G3 E3 | C6 |1 C3 A,3 | D3 B,3 |2 C3 A,3 | F3 D3`,
    },
  },
  form: [
    ['intro', 0.8, { chords: 'guitar brushes', bass: 'bass' }],
    ['A1', 0.82, { tune: 'whistle', chords: 'guitar', bass: 'bass' }],
    ['A2', 0.85, { tune: 'whistle', counter: 'fiddle', chords: 'guitar', bass: 'bass' }],
    ['B1', 0.88, { tune: 'mandolin', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
    ['B2', 0.9, { tune: 'whistle', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
    ['C1', 0.72, { tune: 'fiddle', chords: 'picking', bass: 'bass' }],
    ['C2', 0.78, { tune: 'fiddle', counter: 'mandolin', chords: 'picking', bass: 'bass' }],
    ['A1', 0.85, { tune: 'mandolin', counter: 'fiddle', chords: 'picking brushes', bass: 'bass' }],
    ['B1', 0.92, { tune: 'whistle', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
    ['B2', 0.95, { tune: 'fiddle', counter: 'mandolin', chords: 'guitar brushes', bass: 'bass' }],
    ['A2', 0.88, { tune: 'whistle mandolin', counter: 'fiddle', chords: 'guitar brushes', bass: 'bass' }],
  ],
};
