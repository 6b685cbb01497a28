import type { Piece, Onlooker } from '#shared/contracts/world.ts';
import { dayOfYear, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Facing, PersonId } from '#shared/domain/people.ts';
import { afterQuest, heard, type Condition } from './talk/when.ts';

/** The Sunday that ends the first week of Full-Earth. */
export const FAIR_DAY = dayOfYear('fullEarth', 7);
export const FAIR_HOURS = { fromMinute: 7 * 60, toMinute: 20 * 60 };

export const isFairDay = (day: number): boolean => day % DAYS_A_YEAR === FAIR_DAY;

export const PRIZES = {
  blue: { cents: 40_00, standing: 6, xp: 10 },
  red: { cents: 20_00, standing: 4, xp: 5 },
  white: { cents: 10_00, standing: 2, xp: 3 },
} as const;

export const HONEY_TENT = { x: 18, y: 11, w: 4, h: 1 };

export const FAIR_PIECES: Piece[] = [
  { sprite: 'honey-tent', x: 20, y: 12 },
  { sprite: 'jars-blue', x: 16, y: 12, shaded: true, takes: { x: 15, y: 11, w: 2, h: 1 } },
  { sprite: 'jars-red', x: 24, y: 12, shaded: true, takes: { x: 23, y: 11, w: 2, h: 1 } },
  { sprite: 'banner-fair', x: 28.5, y: 17.9 },
  { sprite: 'sweets', x: 28.5, y: 19, shaded: true, takes: { x: 27, y: 18, w: 3, h: 1 } },
  { sprite: 'produce', x: 31.5, y: 12, shaded: true, takes: { x: 30, y: 11, w: 3, h: 1 } },
  { sprite: 'open-hatch', x: 26, y: 16.01 },
  { sprite: 'open-sign', x: 33, y: 10.01 },
  { sprite: 'balloons', x: 16.6, y: 22.6 },
  { sprite: 'balloons', x: 13.4, y: 16.6 },
  { sprite: 'balloons', x: 36.6, y: 16.4 },
];

export const FAIR_CROWD: Onlooker[] = [
  { who: 'shopper-1', x: 14, y: 12, facing: 'n' },
  { who: 'shopper-2', x: 26, y: 11, facing: 'w' },
  { who: 'shopper-3', x: 25, y: 16, facing: 'n' },
  { who: 'shopper-4', x: 14, y: 17, facing: 'ne' },
  { who: 'shopper-5', x: 33, y: 10, facing: 'n' },
  { who: 'shopper-6', x: 33, y: 17, facing: 'sw' },
  { who: 'grower', x: 8, y: 10, facing: 'se' },
  { who: 'florist', x: 13, y: 20, facing: 'w' },
];

/** What must have happened in a person's story before they say their last line at the fair. */
export const LAST_WORD_AFTER: Readonly<Partial<Record<PersonId, Condition>>> = {
  bob: afterQuest('bob-hip'),
  tanner: heard('tanner.asked'),
  agnes: heard('agnes.dayoff'),
  walt: heard('kacey.sown'),
  kacey: heard('walt.elevator'),
  june: heard('june.georgia'),
};

export const FAIRGOERS: Readonly<Record<PersonId, { x: number; y: number; facing: Facing }>> = {
  bob: { x: 16, y: 19, facing: 's' },
  darlene: { x: 16, y: 13, facing: 's' },
  frank: { x: 23, y: 13, facing: 's' },
  harwick: { x: 21, y: 18, facing: 'se' },
  lloyd: { x: 24, y: 19, facing: 's' },
  walt: { x: 13, y: 18, facing: 'w' },
  kacey: { x: 34, y: 11, facing: 'sw' },
  silas: { x: 4, y: 10, facing: 'se' },
  tanner: { x: 30, y: 18, facing: 'sw' },
  agnes: { x: 26, y: 19, facing: 's' },
  june: { x: 18, y: 17, facing: 'se' },
};
