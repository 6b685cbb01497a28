export const SKIES = ['sunny', 'overcast', 'rainy', 'cold', 'windy'] as const;
export type Sky = (typeof SKIES)[number];

/** The share of a full day's foraging that each sky allows. */
export const FLIGHT_SHARE: Readonly<Record<Sky, number>> = { sunny: 1, overcast: 0.7, windy: 0.4, rainy: 0, cold: 0 };

export interface Weather {
  sky: Sky;
  highC: number;
  lowC: number;
  rainMm: number;
  windMs: number;
}

/** Whatever falls on such a day falls as snow. */
export const isFreezing = ({ highC, lowC }: Weather): boolean => highC + lowC < 0;

export const isRaining = (weather: Weather): boolean => weather.sky === 'rainy' && !isFreezing(weather);

export const isSnowing = (weather: Weather): boolean => weather.rainMm > 0 && isFreezing(weather);

/** The sky as someone looking at it would name it. */
export type SkyLook = Sky | 'snowy';

export const skyLook = (weather: Weather): SkyLook => (isSnowing(weather) ? 'snowy' : weather.sky);

export const hasSnowCover = (snowCm: number): boolean => snowCm >= 1;
