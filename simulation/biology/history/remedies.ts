// The deeds that a keeper might have done, each in the measure that a steady keeper would use.
import { FRAMES_A_BOX, MOST_BOXES } from '#shared/domain/comb.ts';
import type { Remedy } from '#shared/domain/history.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import type { Hive, Treatment } from '../colony/colony.ts';
import { newFrame } from '../comb/frame.ts';
import { FORMIC_HIGHS_C } from '../day/treatments.ts';
import { feed, requeen, treat } from '../keeper/care.ts';
import type { DayInputs } from '../outdoors/inputs.ts';
import { isBetween } from '../outdoors/year.ts';
import type { Act } from './deeds.ts';
import type { Layout } from './nest-edits.ts';

/** Three gallons of thick syrup, and a full candy board. */
const SYRUP_GRAMS = Math.round(24 * GRAMS_A_POUND);
const SUGAR_GRAMS = Math.round(16 * GRAMS_A_POUND);

interface Way {
  act: Act;
  /** Whether a keeper could reasonably do it on a day, to a hive so stacked. */
  suits(inputs: DayInputs, layout: Layout): boolean;
  give(hive: Hive, beeDay: number): Hive;
}

const treating = (what: Treatment, suits: Way['suits']): Way => ({
  act: { kind: 'treat', what },
  suits,
  give: ({ colony, nest }, beeDay) => ({ colony: treat(colony, what, beeDay), nest }),
});

const feeding = (what: 'thickSyrup' | 'sugar', amount: number, from: string, to: string): Way => ({
  act: { kind: 'feed', what, amount },
  suits: ({ beeDay }) => isBetween(beeDay, from, to),
  give: ({ colony, nest }) => ({ colony: feed(colony, what, amount), nest }),
});

export const WAYS: Readonly<Record<Remedy, Way>> = {
  oxalic: treating('oxalic', () => true),
  formic: treating('formic', ({ weather: { highC } }) => highC >= FORMIC_HIGHS_C.least && highC <= FORMIC_HIGHS_C.most),
  synthetic: treating('synthetic', ({ beeDay }) => isBetween(beeDay, '03-01', '11-15')),
  syrup: feeding('thickSyrup', SYRUP_GRAMS, '04-01', '10-25'),
  sugar: feeding('sugar', SUGAR_GRAMS, '10-25', '04-15'),
  requeen: {
    act: { kind: 'requeen' },
    suits: ({ beeDay }) => isBetween(beeDay, '04-08', '10-01'),
    give: ({ colony, nest }, beeDay) => ({
      colony: requeen(colony, { grade: 'B', stock: colony.stock, beeDay }),
      nest,
    }),
  },
  removeExcluder: {
    act: { kind: 'unfit', what: 'excluder' },
    suits: (_, { excluderAbove }) => excluderAbove !== null,
    give: ({ colony, nest }) => ({ colony, nest: { ...nest, excluderAbove: null } }),
  },
  wrap: {
    act: { kind: 'fit', what: 'wrap' },
    suits: ({ beeDay }, { wrapped }) => !wrapped && isBetween(beeDay, '10-15', '03-15'),
    give: ({ colony, nest }) => ({ colony, nest: { ...nest, wrapped: true } }),
  },
  addSuper: {
    act: { kind: 'addBox', what: 'super' },
    suits: ({ beeDay }, { boxes }) => boxes.length < MOST_BOXES && isBetween(beeDay, '04-20', '09-01'),
    give({ colony, nest }) {
      const frames = Array.from({ length: FRAMES_A_BOX }, (_, slot) => newFrame(`what-if-${slot}`, 'super', 'drawn'));
      return {
        colony,
        nest: { ...nest, boxes: [...nest.boxes, { depth: 'super' as const, frames }].slice(0, MOST_BOXES) },
      };
    },
  },
};
