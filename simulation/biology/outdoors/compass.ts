// Angles in degrees, from series: `Math`'s own trigonometry differs in its last bits between engines.

const RADIANS = Math.PI / 180;

/** The same direction, from -180 up to 180. */
export const signedDegrees = (degrees: number): number => degrees - 360 * Math.floor((degrees + 180) / 360);

export function sine(degrees: number): number {
  const x = signedDegrees(degrees) * RADIANS;
  let sum = 1;
  for (let n = 16; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return x * sum;
}

export const cosine = (degrees: number): number => sine(degrees + 90);

/** For a slope from -1 to 1. Halving the angle first makes the series short. */
function arctangent(slope: number): number {
  const x = slope / (1 + Math.sqrt(1 + slope * slope));
  let sum = 0;
  for (let n = 11; n > 0; n -= 2) sum = 1 / n - x * x * sum;
  return (2 * x * sum) / RADIANS;
}

/** Clockwise from north, from 0 up to 360. */
export function bearingOf(east: number, north: number): number {
  if (Math.abs(east) > Math.abs(north)) return (east > 0 ? 90 : 270) - arctangent(north / east);
  return north === 0 ? 0 : (arctangent(east / north) + (north > 0 ? 360 : 180)) % 360;
}
