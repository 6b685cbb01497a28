import { type Paint, PAINTS } from '#shared/domain/woodenware.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';

const WIDTH = 54;

export const COATS: Record<Paint, readonly [ramp: string, step: number]> = {
  white: ['white', 5],
  teal: ['teal', 3],
  yellow: ['honey', 5],
  blue: ['water', 4],
  pine: ['wood', 5],
};

function hiveStand(): Img {
  const img = new Img(WIDTH, 16);
  for (const x of [6, 30, 43]) img.form(box(x, 7, 4, 8), 'wood', 2, { band: 1 });
  return img
    .form(box(2, 3, 49, 5), 'wood', 4, { band: 1 })
    .rect(5, 0, 43, 3, 'wood', 3)
    .rect(10, 0, 22, 2, 'shadow', 0)
    .outline(0);
}

function hiveBox(height: number, paint: Paint): Img {
  const [ramp, step] = COATS[paint];
  return new Img(WIDTH, height)
    .rect(5, 0, 43, height, ramp, (x, y) => {
      const joint = (x < 8 || (x > 33 && x < 37)) && y % 4 < 2;
      return step - Number(x > 36) * 2 - (y === height - 1 ? 2 : Number(joint || noise(x / 7, y * 1.3) > 0.87));
    })
    .rect(15, 4, 12, 3, ramp, (_, y) => step - (y === 4 ? 3 : 1))
    .outline(0);
}

const hiveLid = (): Img =>
  new Img(WIDTH, 12)
    .rect(3, 6, 47, 6, 'stone', (x, y) => 4 + Number(y < 8) - Number(x > 37) - Number(y === 11))
    .form(box(19, 1, 13, 5), 'barn', 4, { band: 2 })
    .outline(0);

/** The pieces of a hive at eye level, with its shaded side showing. */
export const hivePieces = (): Record<string, Img> => ({
  'hive-stand': hiveStand(),
  'hive-lid': hiveLid(),
  ...Object.fromEntries(
    PAINTS.flatMap((paint) => [
      [`hive-deep-${paint}`, hiveBox(19, paint)],
      [`hive-super-${paint}`, hiveBox(12, paint)],
    ]),
  ),
});
