import type { StatusView } from '#shared/contracts/status.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import type { Materials } from '#shared/domain/materials.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { sceneryAt } from '../ui/scenery.ts';
import type { Rgb } from '../world/light/daylight.ts';

/** Each sky runs from overhead down to the horizon. */
const LIGHTS = {
  day: {
    sky: ['water:3', 'water:4', 'water:4', 'water:5'],
    cloud: ['snow:2:4'],
    haze: ['teal:2:4'],
  },
  dawn: {
    sky: ['water:4', 'snow:2', 'skinFair:4', 'wax:6'],
    cloud: ['bloom:4', 'wax:6:7'],
    haze: ['teal:2:4'],
  },
  grey: {
    sky: ['white:2', 'white:2', 'white:3', 'white:4'],
    cloud: ['white:1:3'],
    haze: ['teal:1:3'],
  },
  dusk: {
    sky: ['stone:3', 'skinFair:2', 'skinFair:3', 'honey:5'],
    cloud: ['bloom:3', 'skinFair:4', 'honey:6'],
    haze: ['stone:2:4'],
  },
  night: {
    sky: ['water:0', 'water:1', 'water:1', 'water:2'],
    cloud: ['water:1', 'stone:2:3'],
    haze: ['stone:1:3'],
  },
} as const;

type Light = keyof typeof LIGHTS;

const NOON = 12 * 60;
/** The work takes only this much of the gloom, since it must stay easy to see. */
const NEAR_SHARE = 0.55;

export interface Outdoors {
  season: ScenerySeason;
  light: Light;
  raining: boolean;
  materials: Materials;
  far: number;
  near: number;
}

const tintOf = (rgb: Rgb, share: number): number =>
  rgb.reduce((packed, channel) => packed * 256 + Math.round(255 * (1 - (1 - channel) * share)), 0);

export function outdoorsAt(status: StatusView): Outdoors {
  const {
    season,
    sky,
    raining,
    light: { tint },
  } = sceneryAt(status);
  const light = sky === 'dawn' && status.minute > NOON ? 'dusk' : sky;
  const snow: Materials = season === 'winter' ? { haze: ['snow:1:3'] } : {};
  const materials = { ...SEASON_MATERIALS[season], ...LIGHTS[light], ...snow };
  return { season, light, raining, materials, far: tintOf(tint, 1), near: tintOf(tint, NEAR_SHARE) };
}
