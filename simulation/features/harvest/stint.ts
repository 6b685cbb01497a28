import { LAST_MINUTE } from '#shared/domain/calendar.ts';
import { sum } from '#shared/domain/numbers.ts';
import { honeyIn } from '../../biology/index.ts';
import { JAR_GRAMS } from '../../content/honey.ts';
import type { Reader } from '../../kernel/index.ts';
import { minuteNow } from '../clock/index.ts';
import { energyLeft } from '../energy/index.ts';
import { frameFinder } from '../frames/index.ts';
import { countOf } from '../inventory/index.ts';
import { bottlingMinutes } from './honey-house.ts';
import { BUCKET_GRAMS, spinningCost, tankWith, uncappingCost } from './steps.ts';
import { extractorOf, framesAt, slice } from './table.ts';

interface Effort {
  energy: number;
  minutes: number;
}

export const jarsFor = (game: Reader, grams: number, all: boolean): number =>
  Math.min(all ? Infinity : 1, Math.floor(grams / JAR_GRAMS), countOf(game, 'empty-jar'));

/** One bucket while there are jars to fill instead, and then as many as empty the tank. */
export function toBucket(game: Reader): { grams: number }[] {
  const grams = game.read(slice).tank?.grams ?? 0;
  const length = jarsFor(game, grams, true) > 0 ? 1 : Math.ceil(grams / BUCKET_GRAMS);
  return Array.from({ length }, (_, i) => ({ grams: Math.min(BUCKET_GRAMS, grams - i * BUCKET_GRAMS) }));
}

const unspun = (game: Reader): string[] => [...framesAt(game, 'uncapped'), ...framesAt(game, 'capped')];

function batchEffort(game: Reader, frames: number, uncapped: number, jars: number): Effort {
  const [cut, spun] = [uncappingCost(Math.max(0, frames - uncapped)), spinningCost(game, frames)];
  return { energy: cut.energy + spun.energy, minutes: cut.minutes + spun.minutes + bottlingMinutes(game, jars) };
}

/** The frames of one batch, those of them that are still to be cut, and the jars that follow. */
export function batchUpTo(
  game: Reader,
  most?: number,
): { ids: string[]; cutting: string[]; jars: number; cost: Effort } {
  const [ids, uncapped] = [unspun(game).slice(0, most), framesAt(game, 'uncapped').length];
  const jars = jarsFor(game, tankWith(game, ids)?.grams ?? 0, true);
  return { ids, cutting: ids.slice(uncapped), jars, cost: batchEffort(game, ids.length, uncapped, jars) };
}

export interface Stint {
  /** Left out where the keeper can manage every frame. */
  most?: number;
  of: number;
}

/** It is never less than one step, so that someone who can do nothing is told why. */
function stintOf(game: Reader, of: number, step: number, effortOf: (frames: number) => Effort): Stint {
  const fits = ({ energy, minutes }: Effort): boolean =>
    energy <= energyLeft(game) && minuteNow(game) + minutes <= LAST_MINUTE;
  let most = Math.ceil(of / step) * step;
  while (most > step && !fits(effortOf(Math.min(most, of)))) most -= step;
  return most < of ? { most, of } : { of };
}

/** How much of each kind of work the keeper has the strength and the day left for. */
export function stintsOf(game: Reader): Record<'uncap' | 'spin' | 'batch', Stint> {
  const [capped, uncapped] = [framesAt(game, 'capped').length, framesAt(game, 'uncapped').length];
  const { basketFrames } = extractorOf(game);
  const grams = unspun(game)
    .map(frameFinder(game))
    .map((frame) => honeyIn(frame).grams);
  const inTank = game.read(slice).tank?.grams ?? 0;
  return {
    uncap: stintOf(game, capped, 1, uncappingCost),
    spin: stintOf(game, uncapped, basketFrames, (frames) => spinningCost(game, frames)),
    batch: stintOf(game, grams.length, basketFrames, (frames) =>
      batchEffort(game, frames, uncapped, jarsFor(game, inTank + sum(grams.slice(0, frames)), true)),
    ),
  };
}
