import type { WhatIf } from '#shared/contracts/hindsight.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import type { LifeRow } from '#shared/domain/history.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { gameDayOf } from './dates.ts';

/** Two colonies whose numbers differ by less than this share could be one colony with different luck. */
const WITHIN_LUCK = 0.1;

interface Life {
  rows: readonly LifeRow[];
  honeyGrams: number;
}

/** Nobody counts bees more closely than this. */
export const roughly = (bees: number): number => Math.max(100, Math.round(bees / 100) * 100);

const swarmed = ({ rows }: Life): boolean => rows.some(({ signs }) => signs.includes('swarmed'));

function gap(key: string, grams: number): Message[] {
  if (Math.abs(grams) < GRAMS_A_POUND) return [];
  return [
    message(`hindsight.outcome.${key}`, {
      grams: Math.round(Math.abs(grams) / GRAMS_A_POUND) * GRAMS_A_POUND,
      way: grams > 0 ? 'more' : 'less',
    }),
  ];
}

function fateOf(was: LifeRow, now: LifeRow): Message {
  const day = gameDayOf(now.day);
  if (!now.alive) {
    const later = day - gameDayOf(was.day);
    if (was.alive) return message('hindsight.outcome.dies', { day });
    return message('hindsight.outcome.stillDies', { day, days: Math.abs(later), way: later < 0 ? 'sooner' : 'later' });
  }
  const { month, season } = dateOf(day);
  const alive = { when: month === 'reaping' ? month : season, day, bees: roughly(now.workers) };
  const more = was.alive ? roughly(now.workers) - roughly(was.workers) : 0;
  return message('hindsight.outcome.lives', { ...alive, gap: Math.abs(more), way: more > 0 ? 'more' : 'fewer' });
}

const isSame = (a: Life, b: Life): boolean => JSON.stringify(a.rows) === JSON.stringify(b.rows);

/** How the second life ends, set against the first. Each has at least one row. A `failing` one lives, but will come to nothing. */
export function outcomeOf(before: Life, after: Life, failing: boolean): Pick<WhatIf, 'outcome' | 'tone' | 'caveat'> {
  const [was, now] = [before.rows.at(-1)!, after.rows.at(-1)!];
  const crop = gap('crop', after.honeyGrams - before.honeyGrams);
  if (isSame(before, after) && crop.length === 0)
    return { outcome: [message('hindsight.outcome.same'), fateOf(was, now)], tone: 'same', caveat: null };
  if (failing)
    return { outcome: [fateOf(was, now), message('hindsight.outcome.failing'), ...crop], tone: 'same', caveat: null };
  const both = was.alive && now.alive;
  const share = both ? (now.workers - was.workers) / Math.max(1, was.workers) : Number(now.alive) - Number(was.alive);
  const close = Math.abs(share) < WITHIN_LUCK;
  const caveat = swarmed(before) === swarmed(after) ? (both ? close && 'close' : !close && 'fate') : 'swarm';
  return {
    outcome: [fateOf(was, now), ...crop, ...(both ? gap('stores', now.storesGrams - was.storesGrams) : [])],
    tone: close ? 'same' : share > 0 ? 'better' : 'worse',
    caveat: caveat ? message(`hindsight.caveat.${caveat}`) : null,
  };
}
