import type { StatusView } from '#shared/contracts/status.ts';
import { dateOf, type Season } from '#shared/domain/calendar.ts';
import type { Materials } from '#shared/domain/materials.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';

/** Each sky runs from overhead down to the horizon. `near` tints the work, which must stay easy to see. */
const LIGHTS = {
  day: {
    sky: ['water:3', 'water:4', 'water:4', 'water:5'],
    cloud: ['snow:2:4'],
    haze: ['teal:2:4'],
    far: 0xffffff,
    near: 0xffffff,
  },
  dawn: {
    sky: ['water:4', 'snow:2', 'skinFair:4', 'wax:6'],
    cloud: ['bloom:4', 'wax:6:7'],
    haze: ['teal:2:4'],
    far: 0xffeee0,
    near: 0xfff6ec,
  },
  grey: {
    sky: ['white:2', 'white:2', 'white:3', 'white:4'],
    cloud: ['white:1:3'],
    haze: ['teal:1:3'],
    far: 0xd0d8e4,
    near: 0xe8ecf4,
  },
  dusk: {
    sky: ['stone:3', 'skinFair:2', 'skinFair:3', 'honey:5'],
    cloud: ['bloom:3', 'skinFair:4', 'honey:6'],
    haze: ['stone:2:4'],
    far: 0xe8ccbc,
    near: 0xffe2c8,
  },
  night: {
    sky: ['water:0', 'water:1', 'water:1', 'water:2'],
    cloud: ['water:1', 'stone:2:3'],
    haze: ['stone:1:3'],
    far: 0x5664a8,
    near: 0xb0acd4,
  },
} as const;

type Light = keyof typeof LIGHTS;

const SUNSET_HOUR: Readonly<Record<Season, number>> = { spring: 20, summer: 20.5, fall: 18.5, winter: 17.5 };

export interface Outdoors {
  season: Season;
  light: Light;
  raining: boolean;
  materials: Materials;
  far: number;
  near: number;
}

function lightAt(hour: number, season: Season, clouded: boolean): Light {
  if (hour > SUNSET_HOUR[season] + 0.5) return 'night';
  if (clouded) return 'grey';
  if (hour > SUNSET_HOUR[season] - 1.5) return 'dusk';
  return hour < 7.5 ? 'dawn' : 'day';
}

export function outdoorsAt({ day, minute, weather }: StatusView): Outdoors {
  const season = scenerySeason(dateOf(day));
  const light = lightAt(minute / 60, season, weather.sky === 'overcast' || weather.sky === 'rainy');
  const { far, near, ...air } = LIGHTS[light];
  const snow: Materials = season === 'winter' ? { haze: ['snow:1:3'] } : {};
  const materials = { ...SEASON_MATERIALS[season], ...air, ...snow };
  return { season, light, raining: weather.sky === 'rainy', materials, far, near };
}
