import { key, type Img } from '../paint/img.ts';
import { box, limb, poly } from '../paint/shapes.ts';

const QUEEN = `
  k.....nnnnn...........
  .k...nwwwwwnn.........
  .k.kkknwwwwwnkkkk.....
  ..kbbbknnnnnYYbYYkk...
  kkkbRRbkYbYYYYbYYbYk..
  kkkbRRbkybyyyybyybyyk.
  .kkbbbbkoboooobooboook
  ...kkkkkkkkkkkkkkkkkk.
  ..k..k..k.............
  .k...k...k............`;

/** A mailing cage, with the queen behind its screen and a plug of candy. The crown tells it from other boxes. */
export function queenCage(s: Img): void {
  s.fill(poly(1, 13, 4, 10, 31, 10, 30, 13), 'wood', 5)
    .form(box(1, 13, 29, 17), 'wood', 4, { band: 1 })
    .rect(30, 11, 1, 17, 'wood', 2)
    .form(limb(5.6, 8, 21.5, 20, 21.5), 'steel', 4, { edge: 1, band: 0, rim: 0, texture: (x, y) => -(x & y & 1) })
    .form(box(27, 18, 3, 7), 'white', 5, { band: 1 })
    .grid(3, 16, QUEEN, key({ shadow: 'k', honey: '.b.oyY', snow: 'n...w', barn: '....R' }))
    .form(poly(9, 2, 13, 6, 16, 1, 19, 6, 23, 2, 22, 11, 10, 11), 'honey', 4, { band: 1, edge: 1 })
    .rect(15, 7, 2, 2, 'barn', 4);
}
