import type { Course, Moment } from '#shared/contracts/hindsight.ts';

/** The last entry on or before a day, or else the first. */
export const latest = <Dated extends { day: number }>(all: readonly Dated[], day: number): Dated =>
  all.findLast((one) => one.day <= day) ?? all[0]!;

export const isDeadOn = ({ diedDay }: Course, day: number): boolean => diedDay !== null && day >= diedDay;

/** A count as it would be written down: to two or three figures. */
export const rounded = (count: number): number => {
  const unit = count >= 2000 ? 100 : count >= 100 ? 10 : 1;
  return Math.round(count / unit) * unit;
};

export const mostOf = (courses: readonly Course[], value: (moment: Moment) => number | null): number =>
  Math.max(0, ...courses.flatMap(({ moments }) => moments.map((moment) => value(moment) ?? 0)));
