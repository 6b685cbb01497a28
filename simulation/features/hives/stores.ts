import { sumOf } from '#shared/domain/numbers.ts';
import type { Reserve } from '#shared/domain/woodenware.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { hasBrood, honeyIn, type Frame } from '../../biology/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBetween } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import { livingColony, type Hive } from './yard.ts';

export const WINTER_GRAMS = 60 * GRAMS_A_POUND;
const CRITICAL_GRAMS = 40 * GRAMS_A_POUND;
/** In any season, a colony with less than this is a week of bad weather from starving. */
export const HUNGRY_GRAMS = 10 * GRAMS_A_POUND;
/** Honey with less of it capped than this is likely to be wet. */
export const RIPE_SHARE = 0.8;

export const hasSupers = (hive: Hive): boolean => hive.boxes.some((box) => box.depth === 'super');

export function framesIn(game: Reader, ids: readonly (string | null)[]): Frame[] {
  return ids.filter((id) => id !== null).map(frameFinder(game));
}

export function honeyOf(frames: readonly Frame[]): { grams: number; cappedShare: number } {
  const honeys = frames.map((frame) => honeyIn(frame));
  const grams = sumOf(honeys, (honey) => honey.grams);
  return {
    grams,
    cappedShare: sumOf(honeys, (honey) => honey.grams * honey.cappedShare) / Math.max(1, grams),
  };
}

export function reserveOf(game: Reader, hive: Hive): Reserve {
  const grams = isBetween(game, 'fullEarth', 'reaping') ? livingColony(game, hive)?.honeyGrams : undefined;
  if (grams === undefined || grams >= WINTER_GRAMS) return 'enough';
  return grams < CRITICAL_GRAMS ? 'critical' : 'low';
}

/** A hive that is light in the comb, with enough in its feeder to make that up. */
export function isFedUp(game: Reader, hive: Hive): boolean {
  const colony = livingColony(game, hive);
  return !!colony && reserveOf(game, hive) !== 'enough' && colony.honeyGrams + colony.feederGrams >= WINTER_GRAMS;
}

/** The stores below which a hive is light for the time of year. */
export function storesWanted(game: Reader): number {
  if (isBetween(game, 'fullEarth', 'reaping')) return WINTER_GRAMS;
  if (isBetween(game, 'deepcold', 'deepcold')) return 3 * HUNGRY_GRAMS;
  return isBetween(game, 'kindlemonth', 'kindlemonth') ? 2 * HUNGRY_GRAMS : HUNGRY_GRAMS;
}

/** What to think about before these frames leave the hive. */
export function takingWarnings(
  game: Reader,
  hive: Hive,
  frames: readonly Frame[],
  forHarvest: boolean,
): (Message | false)[] {
  const { grams, cappedShare } = honeyOf(frames);
  if (grams === 0) return [];
  const left = (livingColony(game, hive)?.honeyGrams ?? Infinity) - grams;
  const winterAhead = isBetween(game, 'fullEarth', 'kindlemonth');
  // Lifting a hive tells its weight to about five pounds.
  const leftGrams = Math.round(left / (5 * GRAMS_A_POUND)) * 5 * GRAMS_A_POUND;
  return [
    forHarvest && cappedShare < RIPE_SHARE && message('warning.unripe', { percent: Math.floor(cappedShare * 100) }),
    winterAhead && left < WINTER_GRAMS && message('warning.winterReserve', { leftGrams, needGrams: WINTER_GRAMS }),
    !winterAhead && left < HUNGRY_GRAMS && message('warning.leavesHungry'),
  ];
}

/** Brood left in a dead hive is dead too, and is no reason to leave a frame there. */
export const holdsBrood = (game: Reader, hive: Hive, frames: readonly Frame[]): boolean =>
  livingColony(game, hive) !== null && frames.some((frame) => hasBrood(frame));
