import type { Sky } from '#shared/domain/weather.ts';
import { PLACES } from '#shared/maps/index.ts';
import type { PlaceId, Tile } from '#shared/maps/place.ts';
import type { SaveData } from '#shared/protocol/saves.ts';
import { createGame } from '#simulation/index.ts';

const WEATHER = {
  sunny: { sky: 'sunny', highC: 24, lowC: 12, rainMm: 0, windMs: 2 },
  overcast: { sky: 'overcast', highC: 19, lowC: 11, rainMm: 0, windMs: 3 },
  rainy: { sky: 'rainy', highC: 17, lowC: 11, rainMm: 14, windMs: 4 },
  windy: { sky: 'windy', highC: 18, lowC: 8, rainMm: 0, windMs: 8 },
  cold: { sky: 'cold', highC: 8, lowC: 1, rainMm: 0, windMs: 3 },
  snowy: { sky: 'cold', highC: -3, lowC: -11, rainMm: 4, windMs: 3 },
};

export interface Setting {
  place?: PlaceId;
  /** A tile, or the name of a spot. */
  at?: Tile | string;
  day?: number;
  hour?: number;
  sky?: Sky | 'snowy';
}

/** A game with the player put down somewhere, at some hour and under some sky. Nothing else has moved on. */
export function saveAt(setting: Setting, save: SaveData = createGame(1).snapshot()): SaveData {
  const { place = 'home', at = 'start', day = 0, hour = 9, sky = 'sunny' } = setting;
  return {
    ...save,
    slices: {
      ...save.slices,
      world: { place, ...(typeof at === 'string' ? PLACES[place].spots[at] : at), arrivals: 1 },
      clock: { day, minute: hour * 60 },
      weather: {
        days: Array.from({ length: 4 }, () => WEATHER[sky]),
        snowCm: sky === 'snowy' ? 12 : 0,
        wetMm: sky === 'rainy' ? 14 : 0,
      },
    },
  };
}
