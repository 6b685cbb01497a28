import { z } from 'zod';

export const VOLUMES = ['master', 'music', 'ambience', 'hum', 'effects'] as const;
export const WINDOW_SIZES = ['1280x720', '1280x800', '1600x900', '1920x1080', '2560x1440'] as const;
export const UI_SCALES = ['small', 'auto', 'large'] as const;
export const TEXT_SIZES = [100, 125, 150, 200] as const;
/** Game minutes to a real second. */
export const CLOCK_SPEEDS = [0.5, 0.75, 1, 1.5, 2] as const;
export const COLOUR_VISIONS = ['full', 'deutan', 'protan', 'tritan', 'mono'] as const;
export const LANGUAGES = ['en', 'es', 'pseudo'] as const;

const volume = (percent: number) => z.int().min(0).max(100).default(percent);
const off = z.boolean().default(false);
/** The controls that the player has chosen for an intent, in place of its own. */
const rebound = z.record(z.string().max(40), z.array(z.string().max(40)).max(4)).default({});

/** How the game is shown, heard and worked on this machine. None of it is in a save. */
export const settingsSchema = z.object({
  master: volume(100),
  music: volume(60),
  ambience: volume(70),
  hum: volume(80),
  effects: volume(80),
  captions: off,
  fullScreen: off,
  windowSize: z.enum(WINDOW_SIZES).default('1280x720'),
  uiScale: z.enum(UI_SCALES).default('auto'),
  textSize: z.literal(TEXT_SIZES).default(100),
  plainFont: off,
  reducedMotion: off,
  noFlashes: off,
  colourVision: z.enum(COLOUR_VISIONS).default('full'),
  softComb: off,
  pointOutQueen: off,
  clockSpeed: z.literal(CLOCK_SPEEDS).default(1),
  weights: z.enum(['pounds', 'kilograms']).default('pounds'),
  temperatures: z.enum(['fahrenheit', 'celsius']).default('fahrenheit'),
  language: z.enum(LANGUAGES).default('en'),
  keys: rebound,
  pad: rebound,
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
