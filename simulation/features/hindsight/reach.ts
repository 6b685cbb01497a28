import { BEE_DAYS_A_YEAR, beeDayOf, dateOf, dayOfYear, DAYS_A_MONTH, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { horizonOf, type ColonyRecord } from '../../biology/history/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { recordOfHive } from '../chronicle/index.ts';
import { today } from '../clock/index.ts';
import { allHives } from '../hives/index.ts';

/** How stale the truth about a living colony must be, in game days, before it is told. */
const STALE_DAYS = { bees: DAYS_A_MONTH, mites: 3 * DAYS_A_MONTH };

/** How much of a record may be shown. Each is a bee day, and an `until` is the first that is left out. */
export interface Reach {
  from: number;
  until: number;
  /** For mites, and for whatever else it would take an open hive or a sample to find. */
  secretsUntil: number;
  /** How far a what-if runs. */
  horizon: number;
  diedOn: number | null;
}

/** A colony that has died unnoticed keeps its secrets like a living one. */
const isKnownDead = (game: Reader, record: ColonyRecord): boolean =>
  record.diedOn !== null &&
  !allHives(game).some(
    (hive) => hive.colony && !Object.hasOwn(hive.toldOn, 'silent') && recordOfHive(game, hive.id)?.id === record.id,
  );

/** All winter the story stops short of the cold, since whether the cluster still lives is for the player to find out. */
function toldUntil(game: Reader): number {
  const { season, year } = dateOf(today(game));
  const lastMild = (year - 1) * DAYS_A_YEAR + dayOfYear('reaping', 22);
  return Math.min(today(game) - STALE_DAYS.bees, season === 'winter' ? lastMild : Infinity);
}

/** `year` is the one under review, or null after a post-mortem. */
export function reachOf(game: Reader, record: ColonyRecord, year: number | null): Reach {
  const { diedOn } = record;
  const dead = year === null ? diedOn !== null : isKnownDead(game, record);
  // A death at the tail of the winter belongs to the year before it too.
  if (dead && (year === null || diedOn! < beeDayOf(year * DAYS_A_YEAR + DAYS_A_MONTH))) {
    const from = Math.max(record.from, record.until - BEE_DAYS_A_YEAR);
    return { from, until: record.until, secretsUntil: Infinity, horizon: horizonOf(record), diedOn };
  }
  const end = year === null ? record.until : year * BEE_DAYS_A_YEAR;
  const beeDayAt = (day: number): number => (dead ? Infinity : beeDayOf(Math.max(0, day)));
  const until = Math.min(end, record.until, beeDayAt(toldUntil(game)));
  return {
    from: Math.max(record.from, end - BEE_DAYS_A_YEAR),
    until,
    secretsUntil: beeDayAt(today(game) - STALE_DAYS.mites),
    horizon: until,
    diedOn: null,
  };
}
