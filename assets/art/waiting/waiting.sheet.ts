import type { Month } from '#shared/domain/calendar.ts';
import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { SUN } from '#shared/domain/sun.ts';
import { sheet as icons } from '../icons/icons.sheet.ts';
import { paintedFor } from '../land/snow.ts';
import type { Sheet } from '../paint/sheet.ts';
import { byDay } from '../title/light.ts';
import { border, cardGround, dayFarm, lamplight, nearLawn } from './farm.ts';
import { bead, daySky, moon, sun } from './sky.ts';
import { subjects } from './subjects.ts';

export const sheet: Sheet = {
  output: 'files',
  materials: {
    ...icons.materials,
    cloud: ['snow:2:3', 'wax:7', 'wax:7'],
    sunsetCloud: ['bloom:3', 'bloom:4', 'skinFair:4', 'wax:6'],
    nightCloud: ['water:1', 'bloom:1', 'stone:2', 'stone:3'],
  },
  paint: () => ({
    sun: sun(),
    moon: moon(),
    'bead-sun': bead('honey', 2),
    'bead-moon': bead('water', 1),
    lamplight: lamplight(),
    ...subjects(),
    ...Object.fromEntries((Object.keys(SUN) as Month[]).map((month) => [`sky-${month}`, daySky(month)])),
    ...Object.fromEntries(
      SCENERY_SEASONS.flatMap((season) => [
        [`farm-${season}`, byDay(paintedFor(season, dayFarm), season)],
        [`lawn-${season}`, byDay(nearLawn(), season)],
        [`border-${season}`, byDay(paintedFor(season, border), season)],
        [`ground-${season}`, byDay(cardGround(), season)],
      ]),
    ),
  }),
};
