import { z } from 'zod';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { TREATMENTS } from '../colony/colony.ts';
import { SITES } from '../outdoors/sites.ts';
import { isDate } from '../outdoors/year.ts';
import { STARTS } from '../start/start-colony.ts';

const MOST_DAYS = 20 * BEE_DAYS_A_YEAR;
const days = z.int().min(0).max(MOST_DAYS, `A scenario lasts at most 20 years, which is ${MOST_DAYS} days`);

export const scenarioSchema = z.strictObject({
  seed: z.int().min(0).max(0xffff_ffff).default(1),
  start: z.enum(STARTS),
  date: z.string().refine(isDate, 'Expected a date as MM-DD, such as 04-20').default('04-08'),
  days,
  adults: z.int().min(1).max(200_000).optional(),
  mites: z.int().min(0).max(200_000).optional(),
  site: z.enum(SITES).default('home'),
  care: z.enum(['none', 'basic', 'full']).default('basic'),
  actions: z.array(z.strictObject({ day: days, do: z.literal('treat'), with: z.enum(TREATMENTS) })).default([]),
});
export type Scenario = z.infer<typeof scenarioSchema>;
