import type { EntryKind } from '#shared/contracts/book.ts';
import { Img, key, type Key } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';

const PAINTS = key({ honey: '..oahH', water: '..BbcC', barn: '...rR', wood: '.kd.wW', teal: '..tT', stone: '..gG.s' });

const MARKS: Record<EntryKind, string> = {
  inspection: 'wwwwwwwww .dHhHhHd. .dhaaahd. .daoooad. .dhaaahd. .ddddddd.',
  check: '.......T. ......TT. .T...TT.. .TT.TT... ..TTT.... ...t.....',
  news: '.CCCCCCC. CCCCCCCCC CCkCkCkCC CCCCCCCCC .cCCcccc. .cc......',
  feed: '...c... ..cCc.. ..cCc.. .cCccb. cCcccbb cccccbb .bbbbB.',
  treatment: '..RRR.. ..RRr.. RRRRRRr RRRRRrr rrRRrrr ..Rrr.. ..rrr..',
  box: 'WWWWWWWWw TTTTTTTTt TTTkkkTTt TTTTTTTTt TTTTTTTTt ttttttttt',
  honey: '.sssG. .GGGg. HHhhha HhCCha HhCCha hhhhaa .aaaa.',
  bees: 'H..H..H HH.H.hh HhhRhha hhhhhaa aaaaaoo',
  swarm: 'ddddddddd ..hkhkh.. .hkhkhkh. .khkhkhk. ..khkhk.. ...khk...',
  loss: '..ssG.. .sssGG. .sgggG. .sssGG. .sgggG. .sssGG. ttttttt',
};

/** A picture of up to nine pixels each way, from rows of characters. */
export function mark(text: string, paints: Key = {}): Img {
  const rows = text.split(' ');
  return new Img(11, 11)
    .grid((11 - rows[0]!.length) >> 1, (11 - rows.length) >> 1, text, { ...PAINTS, ...paints })
    .outline();
}

/** The small signs that stand beside each kind of entry, and under the charts. */
export const marks = (): Record<string, Img> =>
  Object.fromEntries(Object.entries(MARKS).map(([kind, text]) => [`mark-${kind}`, mark(text)]));

/** A queen from above, in ink and wash. */
export function queenSketch(): Img {
  const img = new Img(28, 36);
  for (const way of [-1, 1]) {
    const from = (x: number): number => 13.5 + way * x;
    img
      .line('wax', 1, from(1.5), 3, from(2.5), 1, from(5.5), 0)
      .line('wax', 1, from(3.5), 9, from(7.5), 7, from(8.5), 4);
    img
      .line('wax', 1, from(3.5), 12, from(9.5), 12, from(11.5), 15)
      .line('wax', 1, from(3.5), 20, from(8.5), 26, from(8.5), 30);
  }
  img.form(oval(14, 24, 4.6, 10.5), 'honey', 3, { edge: 0, band: 1, texture: (_, y) => (y % 4 === 0 ? -2 : 0) });
  for (const x of [8, 20]) img.form(oval(x, 18, 2.6, 6), 'snow', 3, { edge: 1, band: 1 });
  return img
    .form(oval(14, 5.5, 3, 2.4), 'wood', 2, { edge: 0, band: 0 })
    .form(oval(14, 11.5, 4), 'honey', 2, { edge: 0, band: 1 });
}
