import { isFreezing, type Weather } from '#shared/domain/weather.ts';

/** Fresh snow is about a tenth as dense as water. */
const CM_A_MM = 1;
/** What is left each day after the wind and its own weight have packed it. */
const SETTLING = 0.97;
const MELT_CM_A_DEGREE = 0.5;
const MELT_CM_A_RAIN_MM = 0.3;

/** The depth of snow after one more day's weather. It melts by as much as the afternoon rises above freezing. */
export function snowAfter(depthCm: number, weather: Weather): number {
  const fromTheSky = weather.rainMm * (isFreezing(weather) ? CM_A_MM : -MELT_CM_A_RAIN_MM);
  const melted = Math.max(0, weather.highC) * MELT_CM_A_DEGREE;
  return Math.max(0, Math.round(10 * (Math.max(0, depthCm * SETTLING - melted) + fromTheSky)) / 10);
}
