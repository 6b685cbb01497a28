import type { Course } from '#shared/contracts/hindsight.ts';
import type { LifeRow } from '#shared/domain/history.ts';
import { placeOf } from './dates.ts';
import type { Reach } from './reach.ts';

export const within = <Dated extends { day: number }>(all: readonly Dated[], from: number, until: number): Dated[] =>
  all.filter(({ day }) => day >= from && day < until);

/** As much of these rows as the player may see. */
export function courseOf(rows: readonly LifeRow[], { from, horizon, secretsUntil }: Reach): Course {
  const shown = within(rows, from, horizon);
  const death = shown.find(({ alive }) => !alive);
  return {
    moments: shown.map(({ day, alive, workers, brood, storesGrams, mites, deeps, supers }) => ({
      day: placeOf(day),
      bees: alive ? Math.round(workers) : 0,
      brood: alive ? Math.round(brood) : 0,
      storesGrams: Math.round(storesGrams),
      mites: day < secretsUntil ? Math.round(mites) : null,
      deeps,
      supers,
    })),
    diedDay: death ? placeOf(death.day) : null,
  };
}
