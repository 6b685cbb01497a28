import type { Month } from '#shared/domain/calendar.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { isRaining, isSnowing, type Weather } from '#shared/domain/weather.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { type Effect, fadeEnds, fraction, luck, scattered, toFillView } from './effect.ts';

/** What the trees let go in each month, and how many are in the air on a still day. */
const FALLING: Readonly<Partial<Record<Month, { sprites: readonly string[]; count: number }>>> = {
  quickening: { sprites: ['leaf-green'], count: 1 },
  greening: { sprites: ['leaf-green'], count: 2 },
  wideClover: { sprites: ['leaf-green'], count: 1 },
  highSun: { sprites: ['leaf-green'], count: 1 },
  fullEarth: { sprites: ['leaf-green', 'leaf-green', 'leaf-gold'], count: 3 },
  reaping: { sprites: ['leaf-red', 'leaf-gold'], count: 22 },
};

const PETALS = { sprites: ['petal', 'petal', 'petal', 'leaf-green'], count: 10 };

const CLOUD_CELL_PX = 520;
const CUMULUS_MINUTE = 12 * 60;

/** The share of the sky that has a cloud in it. */
const CLOUDS: Readonly<Record<Weather['sky'], number>> = {
  sunny: 0.14,
  windy: 0.6,
  cold: 0.4,
  overcast: 0.7,
  rainy: 0,
};

export const rain: Effect = (pen, { map, weather, swaySeconds: seconds, light }) => {
  if (map.indoors || !isRaining(weather)) return;
  const drops = toFillView(Math.min(520, 220 + weather.rainMm * 10));
  for (let drop = 0; drop < drops; drop++) {
    const fallen = seconds * (380 + luck(drop, 3) * 160);
    const { x, y } = scattered(drop, fallen / 4, fallen);
    pen('rain', 0, x, y, (0.3 + luck(drop, 4) * 0.5) * (1.15 - light.dark * 0.6));
  }
};

export const splashes: Effect = (pen, { map, weather, seconds }) => {
  if (map.indoors || !isRaining(weather)) return;
  for (let splash = 0; splash < toFillView(110); splash++) {
    const time = seconds * 3 + luck(splash, 3);
    const { x, y } = scattered(splash + (Math.floor(time) % 50) * 1000);
    pen('splash', fraction(time) * 3, Math.round(x), Math.round(y), 0.9);
  }
};

export const snow: Effect = (pen, { map, weather, swaySeconds: seconds, light }) => {
  if (map.indoors || !isSnowing(weather)) return;
  const flakes = toFillView(Math.min(640, 220 + weather.rainMm * 60));
  for (let flake = 0; flake < flakes; flake++) {
    const size = luck(flake, 3) * 4;
    const blown = seconds * weather.windMs * (3 + size) + Math.sin(seconds * 1.2 + flake) * 8;
    const { x, y } = scattered(flake, blown, seconds * (22 + size * 11));
    pen('snow', size, x, y, 1 - light.dark * 0.35);
  }
};

export const leaves: Effect = (pen, { map, weather, date, seconds, orchardInBloom }) => {
  const falling = orchardInBloom ? PETALS : FALLING[date.month];
  if (map.indoors || !falling) return;
  const windy = weather.sky === 'windy';
  const sprites = windy ? [...falling.sprites, date.month === 'reaping' ? 'leaf-gold' : 'leaf-green'] : falling.sprites;
  for (let leaf = 0; leaf < toFillView(falling.count + (windy ? 45 : 0)); leaf++) {
    const pace = 0.7 + luck(leaf, 3) * 0.6;
    const gusts = windy ? seconds * 150 + Math.sin(seconds * 0.9) * 70 : seconds * 14;
    const { x, y } = scattered(leaf, gusts * pace + Math.sin(seconds * 1.7 + leaf) * 9, seconds * 20 * pace);
    const life = fraction(seconds / 9 + luck(leaf, 4));
    const lift = windy ? Math.sin(seconds * 3 + leaf) * 10 : 0;
    pen(sprites[leaf % sprites.length]!, seconds * (windy ? 10 : 4) + leaf, x, y + lift, fadeEnds(life, 0.06));
  }
};

export const cloudShadows: Effect = (pen, { map, weather, light, date, minute, seconds }) => {
  // Fair-weather clouds build only once the ground has warmed.
  const built = weather.sky === 'sunny' ? clamp((minute - CUMULUS_MINUTE) / 60, 0, 1) : 1;
  const alpha = 0.17 * built * (1 - light.dark);
  if (map.indoors || alpha === 0) return;
  const blown = seconds * (5 + weather.windMs * 3) + date.dayOfMonth * CLOUD_CELL_PX * 1.3;
  const passed = Math.floor(blown / CLOUD_CELL_PX);
  for (let row = 0; row * CLOUD_CELL_PX * 0.5 < map.terrain.length * TILE_PX; row++) {
    for (let column = -2; column * CLOUD_CELL_PX < (map.terrain[0]!.length + 8) * TILE_PX; column++) {
      const cloud = (column - passed) * 31 + row;
      if (luck(cloud, 1) >= CLOUDS[weather.sky]) continue;
      const x = (column + fraction(blown / CLOUD_CELL_PX) + (row % 2) / 2 + luck(cloud, 2) * 0.3) * CLOUD_CELL_PX;
      pen('cloud', luck(cloud, 3) * 3, x, (row + luck(cloud, 4) * 0.3) * CLOUD_CELL_PX * 0.5, alpha);
    }
  }
};
