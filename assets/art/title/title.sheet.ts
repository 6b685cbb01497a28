import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { paintedFor } from '../land/snow.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bee } from './bee.ts';
import { hivePieces } from './hive.ts';
import { landscape } from './landscape.ts';
import { byDay, byNight } from './light.ts';
import { logo } from './logo.ts';
import { clouds, moon, rain, SKIES, sky, sun, withStars } from './sky.ts';
import { smoke } from './smoker.ts';

const lands = () =>
  SCENERY_SEASONS.flatMap((season) => {
    const land = paintedFor(season, landscape);
    return [
      [`land-${season}`, byDay(land, season)],
      [`night-${season}`, byNight(land, season)],
    ] as const;
  });

export const sheet: Sheet = {
  output: 'files',
  materials: { steel: ['stone:1', 'white:0:5'], cloud: ['snow:2:3', 'wax:6:7'] },
  paint: () => ({
    logo: logo(),
    smoke: smoke(),
    bee: bee(),
    clouds: clouds(),
    sun: sun(),
    rain: rain(),
    moon: moon(),
    'sky-day': sky(SKIES.day),
    'sky-dawn': sky(SKIES.dawn),
    'sky-grey': sky(SKIES.grey),
    'sky-night': withStars(sky(SKIES.night)),
    ...hivePieces(),
    ...Object.fromEntries(lands()),
  }),
};
