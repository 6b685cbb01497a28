import { sum } from '#shared/domain/numbers.ts';
import { SOURCES, SOURCE_CODES, type Source } from '#shared/domain/plants.ts';
import type { Random } from '../../kernel/random.ts';
import { CAP_WAX_MG, CELL_SUGAR_MG, HONEY, NECTAR, cellsIn, waterMgAt } from '../comb/cells.ts';
import { copyOf, honeyCells, newFrame, type Frame } from '../comb/frame.ts';
import { ringsOf } from '../comb/rings.ts';
import { contentOf, loadOf, markOf, putNectar, setContent, takeHoney } from '../comb/write.ts';
import { between, roundFairly } from '../numbers.ts';

export interface Honey {
  grams: number;
  waterGrams: number;
  /** Of the cells that hold honey or nectar. */
  cappedShare: number;
  /** Whole grams that add up to `grams`. Stored feed is listed as syrup. */
  gramsBySource: Partial<Record<Source, number>>;
}

function eachHoneyCell(frame: Frame, visit: (cell: number) => void): void {
  if (honeyCells(frame) === 0) return;
  for (let cell = 0, size = cellsIn(frame.depth); cell < size; cell++) {
    const content = contentOf(frame, cell);
    if (content === HONEY || content === NECTAR) visit(cell);
  }
}

function weigh(frame: Frame): Honey {
  const mgBySource = SOURCES.map(() => 0);
  eachHoneyCell(frame, (cell) => (mgBySource[markOf(frame, cell)]! += CELL_SUGAR_MG + loadOf(frame, cell)));
  const gramsBySource: Honey['gramsBySource'] = {};
  for (const source of SOURCES) {
    const grams = Math.round(mgBySource[SOURCE_CODES[source]]! / 1000);
    if (grams > 0) gramsBySource[source] = grams;
  }
  const grams = sum(Object.values(gramsBySource));
  return {
    grams,
    waterGrams: Math.round((grams * frame.waterMg) / Math.max(1, sum(mgBySource))),
    cappedShare: frame.counts[HONEY]! / Math.max(1, honeyCells(frame)),
    gramsBySource,
  };
}

const weighed = new WeakMap<Frame, Honey>();

/** A frame that has left the bees' hands never changes in place, so it need be weighed only once. */
export function honeyIn(frame: Frame): Honey {
  if (!Object.isFrozen(frame)) return weigh(frame);
  const honey = weighed.get(frame) ?? weigh(frame);
  weighed.set(frame, honey);
  return honey;
}

export function uncap(frame: Frame): { frame: Frame; waxGrams: number } {
  const opened = copyOf(frame);
  eachHoneyCell(opened, (cell) => setContent(opened, cell, NECTAR));
  return { frame: opened, waxGrams: Math.round((frame.counts[HONEY]! * CAP_WAX_MG) / 1000) };
}

/** Takes all the honey and nectar. Bee bread and brood stay in the comb. */
export function extract(frame: Frame): { frame: Frame; honey: Honey } {
  const emptied = copyOf(frame);
  eachHoneyCell(emptied, (cell) => takeHoney(emptied, cell));
  return { frame: emptied, honey: honeyIn(frame) };
}

/** A finished frame, sealed but for its far corners. */
export function cappedSuperFrame(
  id: string,
  source: Source,
  moisturePercent: number,
  beeDay: number,
  random: Random,
): Frame {
  const frame = newFrame(id, 'super', 'drawn');
  const { order } = ringsOf('super', 8, random.int(0, 1));
  const filled = order.length * between(0.96, 0.985, random);
  const sealed = filled * between(0.96, 0.985, random);
  const waterMg = Math.min(250, waterMgAt(moisturePercent));
  for (let i = 0; i < filled; i++) {
    putNectar(frame, order[i]!, beeDay, SOURCE_CODES[source], roundFairly(waterMg, random));
    if (i < sealed) setContent(frame, order[i]!, HONEY);
  }
  return frame;
}
