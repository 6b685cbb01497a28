import { feedHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { dateOf, type Season } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import type { Feed } from '#shared/domain/woodenware.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { feed, type Summary } from '../../biology/index.ts';
import { isSyrupy, JAR_GRAMS } from '../../content/honey.ts';
import { handle, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { carrying, slotOf, slotsOf, stackAt, takeFrom } from '../inventory/index.ts';
import { noteDeed } from './deeds.ts';
import { hasSupers } from './stores.ts';
import { atHive, tooWet } from './working.ts';
import { changeHive, hiveOf, livingColony, type Hive } from './yard.ts';

const SUGAR_BAG_GRAMS = Math.round(10 * GRAMS_A_POUND);
const PATTY_GRAMS = Math.round(GRAMS_A_POUND);
/** The sugar in a full feeder. */
export const FEEDER_GRAMS = 3 * SUGAR_BAG_GRAMS;
export const FEEDING = { energy: 2, minutes: 10 };

const IN_SEASON: Readonly<Record<Season, Feed>> = {
  spring: 'thinSyrup',
  summer: 'thinSyrup',
  fall: 'thickSyrup',
  winter: 'sugar',
};

export const feedInSeason = (game: Reader): Feed => IN_SEASON[dateOf(today(game)).season];

const isSyrup = (kind: Feed): boolean => kind === 'thinSyrup' || kind === 'thickSyrup';
const madeFrom = (kind: Feed): ItemId => (kind === 'pollenPatty' ? 'pollen-patty' : 'sugar');

/** Extracted syrup is good for nothing else, so it is fed back before any sugar is mixed. */
export function feedSlot(game: Reader, kind: Feed): number {
  const syrup = slotsOf(game).findIndex((stack) => stack?.honey && isSyrupy(stack.honey.blend));
  return syrup >= 0 && isSyrup(kind) ? syrup : slotOf(game, madeFrom(kind));
}

function hasPlenty({ feederGrams, syrupGrams, pattyGrams }: Summary, kind: Feed): boolean {
  if (kind === 'pollenPatty') return pattyGrams > PATTY_GRAMS;
  return (isSyrup(kind) ? syrupGrams : feederGrams - syrupGrams) > FEEDER_GRAMS - SUGAR_BAG_GRAMS;
}

/** Why this hive cannot take this feed, whatever is in the bag. A patty lies on the top bars, so the lid must come off. */
export function whyNotFeed(game: Reader, hive: Hive, kind: Feed): Message | false {
  const colony = livingColony(game, hive);
  if (!colony) return message('refusal.noBees');
  if (isSyrup(kind) && !hive.fitted.includes('feeder')) return message('refusal.noFeeder');
  return (hasPlenty(colony, kind) && message('refusal.feederFull')) || (kind === 'pollenPatty' && tooWet(game));
}

export function feedWarnings(game: Reader, hive: Hive, kind: Feed): (Message | false)[] {
  const { season } = dateOf(today(game));
  return [
    isSyrup(kind) && hasSupers(hive) && message('warning.syrupInSupers'),
    isSyrup(kind) && season === 'winter' && message('warning.syrupInWinter'),
    kind === 'thinSyrup' && season === 'fall' && message('warning.thinInFall'),
  ];
}

/** Gives one helping from the bag, and says what it came out of. */
export function giveFeed(game: Writer, hive: string, kind: Feed): ItemId {
  const slot = feedSlot(game, kind);
  const {
    item,
    count,
    grams = count * JAR_GRAMS,
    honey,
  } = takeFrom(game, slot, stackAt(game, slot)?.honey ? Infinity : 1);
  const helping = kind === 'pollenPatty' ? PATTY_GRAMS : SUGAR_BAG_GRAMS;
  const sugarGrams = honey ? Math.round(grams * (1 - honey.blend.moisturePercent / 100)) : helping;
  changeHive(game, hive, { colony: feed(hiveOf(game, hive)!.colony!, kind, sugarGrams) });
  noteDeed(game, hive, 'fed', { feed: kind });
  return item;
}

export const feeding = handle(feedHive, {
  check: (game, input) =>
    atHive(game, input.hive, (hive) => ({
      cost: FEEDING,
      refusals: [
        whyNotFeed(game, hive, input.with),
        feedSlot(game, input.with) < 0 && carrying(madeFrom(input.with))(game),
      ],
      warnings: feedWarnings(game, hive, input.with),
    })),
  apply(game, input) {
    const item = giveFeed(game, input.hive, input.with);
    game.emit(noticed, { tone: 'good', text: message(`hive.fed.${input.with}`), icon: { item } });
  },
});
