import { createContext, use, useLayoutEffect } from 'react';
import type { Thing } from '#shared/contracts/world.ts';
import type { GameDate } from '#shared/domain/calendar.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import type { Weather } from '#shared/domain/weather.ts';
import type { PlaceMap } from '#shared/maps/place.ts';
import type { Point } from '../geometry.ts';
import type { Daylight } from '../light/daylight.ts';

/** What everything in a place needs to know in order to show one frame. */
export interface Moment {
  /** Seconds since the place was entered, by which living things move. Reduced motion slows them. */
  seconds: number;
  /** The same for what only sways, bobs or flickers. Reduced motion stops them. */
  swaySeconds: number;
  /** Real seconds since the frame before. */
  elapsed: number;
  map: PlaceMap;
  things: readonly Thing[];
  date: GameDate;
  minute: number;
  weather: Weather;
  wetMm: number;
  season: ScenerySeason;
  /** Where bees and butterflies find something open. */
  blossoms: readonly Point[];
  orchardInBloom: boolean;
  light: Daylight;
}

export type Mover = (moment: Moment) => void;

export const Movers = createContext(new Set<Mover>());

/** Runs each frame, after the keeper and the camera have moved. */
export function useMoment(mover: Mover): void {
  const movers = use(Movers);
  useLayoutEffect(() => {
    movers.add(mover);
    return () => void movers.delete(mover);
  }, [movers, mover]);
}
