import { feedHive, returnFrames, treatHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { dateOf, type Season } from '#shared/domain/calendar.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message } from '#shared/protocol/message.ts';
import { feed, treat, type Feed } from '../../biology/index.ts';
import { isSyrupy, JAR_GRAMS } from '../../content/honey.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { carrying, countOf, slotOf, slotsOf, take, takeFrom } from '../inventory/index.ts';
import { weatherNow } from '../weather/index.ts';
import { atHive, tooWet } from './working.ts';
import { changeHive, hiveOf, livingColony, type Hive } from './yard.ts';

const SUGAR_BAG_GRAMS = Math.round(10 * GRAMS_A_POUND);
const FEEDS: Readonly<Record<Season, Feed>> = {
  spring: 'thinSyrup',
  summer: 'thinSyrup',
  fall: 'thickSyrup',
  winter: 'sugar',
};

/** Formic acid works between highs of 50 and 85 °F, and above that it can kill the queen. */
const FORMIC_HIGHS_C = { least: 10, most: 29.5 };

export const feedInSeason = (game: Reader): Feed => FEEDS[dateOf(today(game)).season];

/** Extracted syrup is good for nothing else, so it is fed back before any sugar is used. */
export function feedSlot(game: Reader): number {
  const syrup = slotsOf(game).findIndex((stack) => stack?.honey && isSyrupy(stack.honey.blend));
  return syrup < 0 ? slotOf(game, 'sugar') : syrup;
}

const hasSupers = (hive: Hive): boolean => hive.boxes.some((box) => box.depth === 'super');
const gapsIn = (hive: Hive): number =>
  hive.boxes.flatMap((box) => (box.depth === 'super' ? box.frames : [])).filter((id) => id === null).length;

export const careHandlers = [
  handle(returnFrames, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: { energy: 1, minutes: 5 },
        refusals: [gapsIn(hive) === 0 ? message('refusal.noGaps') : carrying('drawn-frame')(game), tooWet(game)],
      })),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      const count = Math.min(gapsIn(hive), countOf(game, 'drawn-frame'));
      const spare = take(game, 'drawn-frame', count).flatMap((stack) => stack.frames ?? []);
      const boxes = hive.boxes.map((box) =>
        box.depth === 'super' ? { ...box, frames: box.frames.map((id) => id ?? spare.shift() ?? null) } : box,
      );
      changeHive(game, hive.id, { boxes });
      game.emit(noticed, {
        tone: 'good',
        text: message('hive.framesReturned', { count }),
        icon: { item: 'drawn-frame' },
      });
    },
  }),
  handle(feedHive, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => {
        const colony = livingColony(game, hive);
        return {
          cost: { energy: 2, minutes: 10 },
          refusals: [
            !colony && message('refusal.noBees'),
            feedSlot(game) < 0 && carrying('sugar')(game),
            colony && colony.feederGrams > 2 * SUGAR_BAG_GRAMS && message('refusal.feederFull'),
          ],
          warnings: [hasSupers(hive) && message('warning.syrupInSupers')],
        };
      }),
    apply(game, input) {
      const slot = feedSlot(game);
      const {
        item,
        count,
        grams = count * JAR_GRAMS,
        honey,
      } = takeFrom(game, slot, slotsOf(game)[slot]?.honey ? Infinity : 1);
      const sugarGrams = honey ? Math.round(grams * (1 - honey.blend.moisturePercent / 100)) : SUGAR_BAG_GRAMS;
      changeHive(game, input.hive, { colony: feed(hiveOf(game, input.hive)!.colony!, feedInSeason(game), sugarGrams) });
      game.emit(noticed, { tone: 'good', text: message(`hive.fed.${feedInSeason(game)}`), icon: { item } });
    },
  }),
  handle(treatHive, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => {
        const colony = livingColony(game, hive);
        const { highC } = weatherNow(game);
        return {
          cost: { energy: 3, minutes: 10 },
          refusals: [
            !colony && message('refusal.noBees'),
            carrying(input.with)(game),
            colony?.treatment && message('refusal.beingTreated'),
            input.with !== 'oxalic' && tooWet(game),
            input.with === 'synthetic' && hasSupers(hive) && message('refusal.supersOn'),
          ],
          warnings: [
            input.with === 'formic' && highC > FORMIC_HIGHS_C.most && message('warning.formicHot'),
            input.with === 'formic' && highC < FORMIC_HIGHS_C.least && message('warning.formicCold'),
          ],
        };
      }),
    apply(game, input) {
      take(game, input.with, 1);
      changeHive(game, input.hive, {
        colony: treat(hiveOf(game, input.hive)!.colony!, input.with, beeDayNow(game)),
        treatedOn: today(game),
      });
      game.emit(noticed, { tone: 'good', text: message(`hive.treated.${input.with}`), icon: { item: input.with } });
    },
  }),
];
