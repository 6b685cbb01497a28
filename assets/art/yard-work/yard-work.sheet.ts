import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { sheet as icons } from '../icons/icons.sheet.ts';
import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { pasture } from '../pause/pasture.ts';
import { byDay } from '../title/light.ts';
import { lawnBefore, railFence } from '../waiting/farm.ts';
import { jobs } from './jobs.ts';

const WIDTH = 576;

/** The far side of the bee yard, with the sky left clear. */
const yard = (): Img =>
  railFence(
    lawnBefore(new Img(WIDTH, 80), 26, () => 56),
    -6,
    WIDTH + 26,
    () => 60,
  );

export const sheet: Sheet = {
  output: 'files',
  materials: icons.materials,
  paint: () => ({
    sky: new Img(WIDTH, 38).stamp(pasture(WIDTH, 96, 52, 5), 0, 0),
    ...jobs(),
    ...Object.fromEntries(SCENERY_SEASONS.map((season) => [`yard-${season}`, byDay(yard(), season)])),
  }),
};
