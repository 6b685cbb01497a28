import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { paintedFor, snowedOn } from '../land/snow.ts';
import type { Sheet } from '../paint/sheet.ts';
import { byDay, byNight } from '../title/light.ts';
import { hivePieces } from './hives.ts';
import { landmarks } from './landmarks.ts';
import { fall, skies, stamp, tear } from './paper.ts';
import { border, yard } from './yard.ts';

const lands = () =>
  SCENERY_SEASONS.flatMap((season) => {
    const land = paintedFor(season, yard);
    return [
      [`land-${season}`, byDay(land, season)],
      [`night-${season}`, byNight(land, season)],
      [`border-${season}`, byDay(paintedFor(season, border), season)],
    ] as const;
  });

const buildings = () =>
  Object.entries(landmarks()).flatMap(([name, img]) => [
    [name, byDay(img, 'summer')] as const,
    [`${name}-snow`, byDay(snowedOn(img), 'winter')] as const,
  ]);

/** The layers of a saved game's picture of its home yard. */
export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    ...skies(),
    ...hivePieces(),
    ...Object.fromEntries([...lands(), ...buildings()]),
    rain: fall('rain'),
    snow: fall('snow'),
    stamp: stamp(),
    tear: tear(),
  }),
};
