import { type Paint, PAINTS } from '#shared/domain/woodenware.ts';
import { Img, key } from '../paint/img.ts';
import { COATS } from '../title/hive.ts';

const WIDTH = 18;

function hiveBox(height: number, paint: Paint): Img {
  const [ramp, step] = COATS[paint];
  return new Img(WIDTH, height)
    .rect(2, 0, 14, height, ramp, (x, y) => step - (x > 12 ? 2 : Number(y === height - 1)))
    .rect(5, 1, 5, 1, ramp, step - 2)
    .outline(1, 0);
}

const drawn = (height: number, rows: string): Img =>
  new Img(WIDTH, height).grid(
    0,
    0,
    rows,
    key({ wood: '.abcd', stone: '..efgh', barn: '..ijk', snow: '..lmn', shadow: 'o' }),
  );

/** The pieces of a hive, a third as large as the title's. */
export const hivePieces = (): Record<string, Img> => ({
  stand: drawn(5, '.accooooooccccbba. addddddddddddccbba aaaaaaaaaaaaaaaaaa ..ba......ba..aa.. ..ba......ba..aa..'),
  lid: drawn(4, '.......kkkj....... .eeeeeejjjieeeeee. ehhhhhhhhhhhhggfge eggggggggggggfffee'),
  'lid-snow': drawn(4, '...mnnnnnnnnnm.... .mnnnnnnnnnnnnmml. ehnnhhnnnhhhmmgfle eggggggggggggfffee'),
  bees: new Img(26, 18)
    .grid(1, 9, '.w. aba', key({ honey: '.....a', shadow: 'b', white: '.....w' }))
    .grid(9, 14, '.w. aba', key({ honey: '.....a', shadow: 'b', white: '.....w' }))
    .grid(21, 2, '.w. aba', key({ honey: '.....a', shadow: 'b', white: '.....w' })),
  ...Object.fromEntries(
    PAINTS.flatMap((paint) => [
      [`deep-${paint}`, hiveBox(6, paint)],
      [`super-${paint}`, hiveBox(4, paint)],
    ]),
  ),
});
