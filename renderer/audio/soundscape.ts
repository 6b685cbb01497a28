import { dateOf, MONTHS } from '#shared/domain/calendar.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { SUN } from '#shared/domain/sun.ts';
import { isRaining, isSnowing, type Weather } from '#shared/domain/weather.ts';
import { PLACES } from '#shared/maps/index.ts';
import type { PlaceId, Tile } from '#shared/maps/place.ts';
import { tilesOf } from '#shared/maps/terrain.ts';
import type { LoopName, ShotName } from './files.ts';

export interface Surroundings {
  place: PlaceId;
  tile: Tile;
  day: number;
  minute: number;
  weather: Weather;
  market: boolean;
}

export interface Soundscape {
  /** Each with its gain. */
  beds: Partial<Record<LoopName, number>>;
  /** Each with how often it comes, in a real minute. */
  calls: Partial<Record<ShotName, number>>;
}

type ByMonth = readonly [number, number, number, number, number, number, number, number];

/** From Quickening to Kindlemonth. */
const YEAR = {
  robin: [4, 4, 3, 2, 0.5, 0, 0, 1],
  cardinal: [2.5, 2.5, 2, 2, 1, 0.3, 0.3, 2.5],
  redwing: [3, 3, 2.5, 1, 0, 0, 0, 1],
  dove: [1, 1.2, 1.5, 1.5, 0.8, 0, 0, 0.3],
  chickadee: [1.5, 1, 0.6, 0.6, 1.2, 2, 2.2, 2.5],
  crow: [0.5, 0.3, 0.3, 0.4, 1, 1.6, 1.4, 1],
  geese: [0.4, 0, 0, 0, 0.4, 1.1, 0.2, 1],
  owl: [0.9, 0.7, 0.5, 0.5, 0.7, 1, 1, 1.4],
  cicada: [0, 0, 0, 3.5, 2.5, 0, 0, 0],
  peepers: [1, 0.6, 0, 0, 0, 0, 0, 0],
  crickets: [0, 0.25, 0.6, 0.9, 1, 0.5, 0, 0],
} satisfies Record<string, ByMonth>;

const WOODS: readonly PlaceId[] = ['timber-creek', 'river-bottom'];
const WITH_CLOCKS: readonly PlaceId[] = ['farmhouse', 'library', 'post-office', 'grange-hall'];
const STREAMS = new Map(
  [...WOODS, 'county-road' as const].map((place) => [place, tilesOf(PLACES[place].terrain, 'water')]),
);

const nearness = (tile: Tile, sources: readonly Tile[], reach: number): number =>
  ramp(Math.min(...sources.map(({ x, y }) => Math.hypot(x - tile.x, y - tile.y)), reach), reach, 1);
const spotsOf = (place: PlaceId, kind: string): Tile[] => PLACES[place].ambience.filter((spot) => spot.kind === kind);
const blowing = ({ sky, windMs }: Weather): number => Math.max(sky === 'windy' ? 0.8 : 0, ramp(windMs, 5, 11));
const downpour = (weather: Weather): number => (isRaining(weather) ? 0.6 + 0.4 * ramp(weather.rainMm, 2, 20) : 0);

function indoors({ place, tile, minute, weather }: Surroundings): Soundscape {
  const hearths = spotsOf(place, 'hearth');
  const mealtime = [7.5, 12.25, 18].some((hour) => Math.abs(minute / 60 - hour) < 1.25);
  const diners = place === 'diner' ? (mealtime ? 1 : 0.45) : 0;
  return {
    beds: {
      roof: downpour(weather),
      wind: 0.22 * blowing(weather),
      stove: hearths.length > 0 ? 0.4 + 0.6 * nearness(tile, hearths, 8) : 0,
      clock: WITH_CLOCKS.includes(place) ? 1 : 0,
      murmur: 0.8 * diners,
      breeze: 0.2,
    },
    calls: { crockery: 16 * diners },
  };
}

function outdoors({ place, tile, day, minute, weather, market }: Surroundings): Soundscape {
  const { month, season } = dateOf(day);
  const now = (voice: keyof typeof YEAR): number => YEAR[voice][MONTHS.indexOf(month)]!;
  const [hour, [rise, set]] = [minute / 60, SUN[month]];
  const light = ramp(hour, rise - 0.8, rise) * ramp(hour, set + 0.4, set - 0.4);
  const dark = 1 - light;
  const [wind, rain] = [blowing(weather), downpour(weather)];
  const fair = (rain > 0 || isSnowing(weather) ? 0.12 : 1) * (1 - 0.6 * wind);
  // Birds sing most at dawn, least after noon, and rally before dusk.
  const song = light * fair * (0.6 + 1.4 * ramp(hour, rise + 3, rise + 1) + 0.5 * ramp(hour, set - 3, set - 1));
  const eveningC = (weather.highC + weather.lowC) / 2;
  const [woods, town] = [WOODS.includes(place), place === 'cedar-bend'];
  const wet = STREAMS.has(place);
  return {
    beds: {
      breeze: (0.55 + 0.45 * light) * (1 - wind),
      wind,
      rain,
      creek: wet ? (0.15 + 0.85 * nearness(tile, STREAMS.get(place)!, 12)) * (season === 'winter' ? 0.3 : 1) : 0,
      town: town ? 0.4 + 0.6 * light : 0,
      murmur: market ? 1 : 0,
      peepers: now('peepers') * ramp(hour, set - 1.5, set) * ramp(eveningC, 3, 7) * (wet ? 1 : town ? 0.25 : 0.55),
      crickets: rain > 0 ? 0 : now('crickets') * Math.max(dark, season === 'fall' ? 0.2 : 0) * ramp(eveningC, 8, 14),
    },
    calls: {
      robin: now('robin') * song,
      cardinal: now('cardinal') * song,
      redwing: town ? 0 : now('redwing') * song * (wet ? 2 : 0.6),
      dove: now('dove') * song,
      chickadee: now('chickadee') * song * (woods ? 1.6 : 1),
      crow: now('crow') * light * fair,
      geese: now('geese') * light * fair * (place === 'river-bottom' ? 2 : 1),
      owl: town ? 0 : now('owl') * dark * fair * (woods ? 2.5 : 1),
      cicada: rain > 0 ? 0 : now('cicada') * light * ramp(hour, 10, 13) * ramp(weather.highC, 22, 27),
      hen: 6 * light * fair * nearness(tile, spotsOf(place, 'hens'), 9),
      traffic: town || place === 'county-road' ? 0.2 + light : 0,
    },
  };
}

const heard = <Name extends string>(all: Partial<Record<Name, number>>): Partial<Record<Name, number>> =>
  Object.fromEntries(Object.entries(all).filter(([, amount]) => (amount as number) > 0)) as typeof all;

/** What there is to hear, leaving out whatever is silent. */
export function soundscapeOf(surroundings: Surroundings): Soundscape {
  const { beds, calls } = (PLACES[surroundings.place].indoors ? indoors : outdoors)(surroundings);
  return { beds: heard(beds), calls: heard(calls) };
}
