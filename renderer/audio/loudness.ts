const RANGE_DB = 30;
const KNEE = 10;

/** A slider's gain. Equal steps are equal decibels, until the last tenth runs straight down to silence. */
export function gainOf(percent: number): number {
  if (percent < KNEE) return (gainOf(KNEE) * percent) / KNEE;
  return 10 ** (((percent / 100 - 1) * RANGE_DB) / 20);
}
