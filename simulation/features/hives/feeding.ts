import { feedHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { dateOf, type Season } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { FEEDS, type Feed } from '#shared/domain/woodenware.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { feed, type Summary } from '../../biology/index.ts';
import { isSyrupy, JAR_GRAMS } from '../../content/honey.ts';
import { handle, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { carrying, countOf, slotOf, slotsOf, stackAt, takeFrom } from '../inventory/index.ts';
import { noteDeed } from './deeds.ts';
import { hasSupers, WINTER_GRAMS } from './stores.ts';
import { atHive, tooWet } from './working.ts';
import { changeHive, hiveOf, livingColony, type Hive } from './yard.ts';

const SUGAR_BAG_GRAMS = Math.round(10 * GRAMS_A_POUND);
const PATTY_GRAMS = Math.round(GRAMS_A_POUND);
/** The sugar in a full feeder. */
export const FEEDER_GRAMS = 3 * SUGAR_BAG_GRAMS;
const MIXING = { energy: 2, minutes: 10 };
const POURING = { energy: 0, minutes: 2 };
/** Two to one is all that water will hold, and stirred cold it leaves some in the bottom of the pail. */
const DISSOLVED_COLD = 0.9;

/** What the kitchen makes for each kind of feeding, and the sugar in one. */
const READY_MADE: Readonly<Partial<Record<Feed, { item: ItemId; grams: number }>>> = {
  thinSyrup: { item: 'thin-syrup', grams: SUGAR_BAG_GRAMS / 2 },
  thickSyrup: { item: 'thick-syrup', grams: SUGAR_BAG_GRAMS },
  sugar: { item: 'candy-board', grams: 2 * SUGAR_BAG_GRAMS },
};

const IN_SEASON: Readonly<Record<Season, Feed>> = {
  spring: 'thinSyrup',
  summer: 'thinSyrup',
  fall: 'thickSyrup',
  winter: 'sugar',
};

export const feedInSeason = (game: Reader): Feed => IN_SEASON[dateOf(today(game)).season];

const isSyrup = (kind: Feed): boolean => kind === 'thinSyrup' || kind === 'thickSyrup';
const madeFrom = (kind: Feed): ItemId => (kind === 'pollenPatty' ? 'pollen-patty' : 'sugar');

const readyMade = (game: Reader, kind: Feed): number => (READY_MADE[kind] ? countOf(game, READY_MADE[kind].item) : 0);

export const feedMadeUp = (item: ItemId | undefined): Feed | undefined =>
  FEEDS.find((kind) => !!item && READY_MADE[kind]?.item === item);

/** How many hives could be given this feed from what is within reach. */
export const helpingsOf = (game: Reader, kind: Feed): number => readyMade(game, kind) + countOf(game, madeFrom(kind));

/** What is ready-made has only to be poured. */
export function costOfFeeding(game: Reader, kind: Feed, hives = 1): { energy: number; minutes: number } {
  const poured = Math.min(hives, readyMade(game, kind));
  const mixed = hives - poured;
  return { energy: mixed * MIXING.energy, minutes: poured * POURING.minutes + mixed * MIXING.minutes };
}

function helpingGrams(item: ItemId, kind: Feed): number {
  if (kind === 'pollenPatty') return PATTY_GRAMS;
  if (READY_MADE[kind]?.item === item) return READY_MADE[kind].grams;
  return Math.round(SUGAR_BAG_GRAMS * (kind === 'thickSyrup' ? DISSOLVED_COLD : 1));
}

/** Extracted syrup is good for nothing else, so it is fed back first. Then comes what is ready-made, and last a bag. */
export function feedSlot(game: Reader, kind: Feed): number {
  const syrup = slotsOf(game).findIndex((stack) => stack?.honey && isSyrupy(stack.honey.blend));
  if (syrup >= 0 && isSyrup(kind)) return syrup;
  return slotOf(game, readyMade(game, kind) > 0 ? READY_MADE[kind]!.item : madeFrom(kind));
}

/** What a hive holds, to the five pounds that lifting it tells, and the bags of sugar it needs besides the feed that is on. */
export const winterShortfall = ({ honeyGrams, feederGrams }: Summary): { grams: number; bags: number } => ({
  grams: Math.round(Math.floor(honeyGrams / (5 * GRAMS_A_POUND)) * 5 * GRAMS_A_POUND),
  bags: Math.max(0, Math.ceil((WINTER_GRAMS - honeyGrams - feederGrams) / SUGAR_BAG_GRAMS)),
});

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
  const sugarGrams = honey ? Math.round(grams * (1 - honey.blend.moisturePercent / 100)) : helpingGrams(item, kind);
  changeHive(game, hive, { colony: feed(hiveOf(game, hive)!.colony!, kind, sugarGrams) });
  noteDeed(game, hive, 'fed', { feed: kind });
  return item;
}

export const feeding = handle(feedHive, {
  check: (game, input) =>
    atHive(game, input.hive, (hive) => ({
      cost: costOfFeeding(game, input.with),
      refusals: [
        whyNotFeed(game, hive, input.with),
        feedSlot(game, input.with) < 0 && carrying(madeFrom(input.with))(game),
      ],
      warnings: feedWarnings(game, hive, input.with),
    })),
  apply(game, input) {
    const item = giveFeed(game, input.hive, input.with);
    const fed =
      item === 'candy-board' ? 'candy' : item === 'sugar' && input.with === 'thickSyrup' ? 'coldSyrup' : input.with;
    game.emit(noticed, { tone: 'good', text: message(`hive.fed.${fed}`), icon: { item } });
  },
});
