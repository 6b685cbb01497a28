// How a dead hive is told from across the yard.
import { Img, key } from '../paint/img.ts';
import { limb, poly, union } from '../paint/shapes.ts';

const INKS = key({ shadow: 'k', honey: '...oy', white: '..v..w', wood: '...f' });

/** A bee on her back, in a bubble that points down at the lid. */
export const deadMark = (): Img =>
  new Img(26, 24)
    .form(union(limb(8, 10, 10, 16, 10), poly(9, 16, 17, 16, 13, 23)), 'wax', 6, { band: 1 })
    .grid(
      5,
      5,
      '.....k..k..k.... ....k..k..k..... .....k.k..k..... ..kkkkkkkkk.kk.. .kykyykfffkkkkk. kkykyykfffkkwkk. .kokookfffkkkk.k ..kkkkkkkk...... ..vvvvv.........',
      INKS,
    )
    .outline(0)
    .anchor(13, 24);

/** Nobody has come or gone for long enough that a spider has spun across the door. */
export const doorWeb = (): Img =>
  new Img(11, 9)
    .grid(
      0,
      0,
      'vvvvvvvvvvv vv..v...v.. v.v.v..v... v..vv..v... vvvvv.v.... v....vv.... v..vv.v.... vvv........ v..........',
      INKS,
    )
    .anchor(14, 3);
