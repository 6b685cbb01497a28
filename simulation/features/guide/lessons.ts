import type { Activity } from '#shared/contracts/activity.ts';
import { workPlot } from '#shared/contracts/garden.ts';
import { fillJars, openHarvest, spin, uncap } from '#shared/contracts/harvest.ts';
import { addBox, addExcluder, installBees, openStack, returnFrames, smokeHive } from '#shared/contracts/hives.ts';
import { openHive } from '#shared/contracts/inspection.ts';
import { pickUp, talk } from '#shared/contracts/people.ts';
import { openBed } from '#shared/contracts/rest.ts';
import { openMarket, sell, sellEverything } from '#shared/contracts/trade.ts';
import type { Tile } from '#shared/maps/place.ts';
import { message } from '#shared/protocol/message.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { isOpen, WARM_OF_THE_DAY } from '../../content/hours.ts';
import { FRANKS_CALL_DAY } from '../../content/people.ts';
import type { Reader } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { isBetween, minuteNow, today } from '../clock/index.ts';
import { hasDone, plantsOf, wantsWatering } from '../garden/index.ts';
import { giftsWaiting } from '../gifts/index.ts';
import { workLeft } from '../harvest/index.ts';
import {
  beesSlot,
  CALMING_STRENGTH,
  emptyHives,
  gapsIn,
  livingColony,
  livingHives,
  smokeIn,
  stillSettling,
  tooCold,
  tooDark,
  tooWet,
  type Hive,
} from '../hives/index.ts';
import { openNow } from '../inspection/index.ts';
import { bagOf, countOf, ownedCount, ownedSlots, slotOf, slotsOf, type Stack } from '../inventory/index.ts';
import { priceOf } from '../market/index.ts';
import { stepInHive } from './cells.ts';
import {
  fetchFromChest,
  goAndUse,
  goToSleep,
  line,
  makeRoom,
  press,
  restUntilMarket,
  stepOut,
  type Step,
} from './moves.ts';
import { hasTried, slice } from './state.ts';

/** Whether a lesson is done is a fact about the state, and so is its next step. Nothing remembers an order. */
export interface Lesson {
  id: string;
  /** True also when there is nothing left to do it with. */
  done(game: Reader): boolean;
  /** What to do meanwhile, if it cannot be done at present. */
  waiting?(game: Reader): (() => Step) | false;
  /** Whether the player has got to its screen by themselves, which puts it ahead of the rest. */
  begun?(game: Reader): boolean;
  /** What it takes to set out on it. */
  energy?: number;
  /** Where Bob stands for it, in the yard. */
  bob?: Tile;
  step(game: Reader): Step;
}

const BY_THE_HIVES = { x: 23, y: 15 };
const BY_THE_EXTRACTOR = { x: 22, y: 12 };
const BY_THE_GARDEN = { x: 21, y: 21 };

const BOBS_BEDTIME = 21 * 60;
const FRANK_LEAVES = 18 * 60;
const NUDGING_DAYS = 14;

const isIn = (game: Reader, activity: Activity): boolean => activityOf(game) === activity;
const tomorrow = (game: Reader, why: string) => (): Step => ({ says: line(why), move: goToSleep(game) });

const hiveToRead = (game: Reader): Hive | undefined => livingHives(game).find((hive) => !stillSettling(game, hive));
const hiveToFill = (game: Reader): Hive | undefined =>
  emptyHives(game).find(({ boxes }) => !boxes[0]!.frames.includes(null));

const isSmoker = (stack: Stack | null): boolean => stack?.item === 'smoker' || stack?.item === 'old-smoker';
const isForSale = (stack: Stack | null): boolean => stack?.item === 'honey-jar' && !priceOf(stack, 0)?.refusal;
const frankIsHere = (game: Reader): boolean => today(game) === FRANKS_CALL_DAY && minuteNow(game) < FRANK_LEAVES;

/** Bob has a word for the work just finished before he moves on to the next. */
function leadIn(game: Reader, next: string): Step['says'] {
  if (isIn(game, 'harvest') && today(game) < FRANKS_CALL_DAY && ownedSlots(game).some(isForSale)) return line('jarred');
  return line(isIn(game, 'market') && hasTried(game, sell, sellEverything) ? 'sold' : next);
}

const greet: Lesson = {
  id: 'greet',
  done: (game) => hasTried(game, talk, pickUp, openHive) || today(game) > 0 || minuteNow(game) >= BOBS_BEDTIME,
  bob: BY_THE_HIVES,
  step: (game) => ({
    says: line('greet'),
    expression: 'glad',
    move: goAndUse(game, 'bob', talk({ person: 'bob' }), 'offer.talk'),
  }),
};

const install: Lesson = {
  id: 'install',
  done: (game) =>
    !hiveToFill(game) || (giftsWaiting(game, 'package-bees') === 0 && countOf(game, 'package-bees') === 0),
  energy: 10,
  bob: BY_THE_HIVES,
  step(game) {
    const hive = hiveToFill(game)!.id;
    if (countOf(game, 'package-bees') > 0)
      return {
        says: line('install'),
        move: goAndUse(game, hive, installBees({ hive, slot: beesSlot(game) }), 'offer.install'),
      };
    const move = goAndUse(game, 'porch-package', pickUp({ fixture: 'porch-package' }), 'offer.pickUp');
    return makeRoom(game) ?? { says: line('package'), move };
  },
};

function isReading(game: Reader): boolean {
  const open = openNow(game);
  return !!open && !!livingColony(game, open.hive);
}

function whyKnock(game: Reader): string {
  if (hasTried(game, openHive)) return 'smokeBack';
  return livingHives(game).some((hive) => stillSettling(game, hive)) ? 'smoke' : 'smokeFirst';
}

function whyOpen(game: Reader): string {
  if (hasTried(game, openHive)) return 'reopen';
  return minuteNow(game) < WARM_OF_THE_DAY ? 'openEarly' : 'open';
}

const inspect: Lesson = {
  id: 'inspect',
  done: (game) =>
    game.read(slice).hiveRead ||
    (!isReading(game) && (livingHives(game).length === 0 || !isBetween(game, 'quickening', 'fullEarth'))),
  waiting(game) {
    const why = tooWet(game)
      ? 'rain'
      : tooCold(game)
        ? 'cold'
        : tooDark(game)
          ? 'dark'
          : !hiveToRead(game) && 'settling';
    return why && tomorrow(game, why);
  },
  begun: isReading,
  energy: 20,
  bob: BY_THE_HIVES,
  step(game) {
    if (isReading(game)) return stepInHive(game, openNow(game)!);
    const hive = hiveToRead(game)!;
    const target = { hive: hive.id };
    const { puffs, strength } = smokeIn(game, hive);
    return (
      fetchFromChest(game, (stack) => stack?.item === 'hive-tool') ??
      (strength >= CALMING_STRENGTH
        ? { says: line(whyOpen(game)), move: goAndUse(game, hive.id, openHive(target), 'offer.openHive') }
        : (fetchFromChest(game, isSmoker) ?? {
            says: line(puffs === 0 ? whyKnock(game) : 'smokeAgain'),
            move: goAndUse(game, hive.id, smokeHive(target), 'offer.smoke'),
          }))
    );
  },
};

const AT_THE_TABLE = {
  uncap: [uncap, 'offer.uncapAll', 'offer.uncapOne'],
  spin: [spin, 'offer.spinAll', 'offer.spinOne'],
  bottle: [fillJars, 'offer.jarAll', 'offer.jarOne'],
} as const;

const hasFrames = (game: Reader): boolean => ownedCount(game, 'honey-frame') > 0;

const harvest: Lesson = {
  id: 'harvest',
  done: (game) => giftsWaiting(game, 'honey-frame') === 0 && !hasFrames(game) && !workLeft(game),
  begun: (game) => isIn(game, 'harvest') && !!workLeft(game),
  energy: 10,
  bob: BY_THE_EXTRACTOR,
  step(game) {
    const work = workLeft(game);
    if (work && isIn(game, 'harvest')) {
      const [command, all, one] = AT_THE_TABLE[work];
      const offer = game.offer(command({ all: true }), message(all));
      return {
        says: line(work),
        move: isEnabled(offer) ? { kind: 'press', offer, byHand: true } : press(game, command({ all: false }), one),
      };
    }
    return (
      makeRoom(game) ??
      (work || hasFrames(game)
        ? { says: line('extractor'), move: goAndUse(game, 'extractor', openHarvest({}), 'offer.openHarvest') }
        : {
            says: line(game.read(slice).hiveRead ? 'kitchen' : 'kitchenFirst'),
            move: goAndUse(game, 'kitchen-frames', pickUp({ fixture: 'kitchen-frames' }), 'offer.pickUp'),
          })
    );
  },
};

const sleep: Lesson = {
  id: 'sleep',
  done: (game) => today(game) > 0,
  step: (game) => ({
    says: leadIn(game, 'sleep'),
    expression: 'glad',
    move: goToSleep(game),
  }),
};

const sale: Lesson = {
  id: 'sale',
  done: (game) => hasTried(game, sell, sellEverything) || (harvest.done(game) && !ownedSlots(game).some(isForSale)),
  waiting(game) {
    if (!ownedSlots(game).some(isForSale)) return tomorrow(game, 'spent');
    const buying = frankIsHere(game) || isOpen('market', today(game), minuteNow(game));
    return !buying && (() => ({ says: line('marketDay'), move: restUntilMarket(game) }));
  },
  begun: (game) => isIn(game, 'market') && slotsOf(game).some(isForSale),
  step(game) {
    const slot = slotsOf(game).findIndex(isForSale);
    if (slot >= 0 && isIn(game, 'market')) {
      const label = { count: slotsOf(game)[slot]!.count };
      return { says: line('sell'), move: press(game, sell({ slot, all: true }), 'lesson.sell', label) };
    }
    const [says, thing] = frankIsHere(game) ? ['frank', 'frank'] : ['market', 'frank-stall'];
    return (
      fetchFromChest(game, isForSale) ?? {
        says: line(says),
        move: goAndUse(game, thing, openMarket({}), 'offer.openMarket'),
      }
    );
  },
};

/** A nudge is given once, and only in the first days. */
const lapsed = (game: Reader): boolean => today(game) >= NUDGING_DAYS;

/** The chest is left out, or opening it would bring back a lesson that had been dropped. */
const inBag = (game: Reader, item: Stack['item']): boolean => bagOf(game).some((stack) => stack?.item === item);

const hasCombToReturn = (game: Reader): boolean =>
  !hasTried(game, returnFrames) && inBag(game, 'drawn-frame') && gapsIn(hiveToRead(game)!) > 0;

const supers: Lesson = {
  id: 'supers',
  done: (game) =>
    lapsed(game) ||
    !hiveToRead(game) ||
    (!isIn(game, 'stack') &&
      !hasCombToReturn(game) &&
      (hasTried(game, openStack, addBox) || !inBag(game, 'drawn-super'))),
  waiting: (game) => !!tooWet(game) && tomorrow(game, 'rain'),
  energy: 10,
  bob: BY_THE_HIVES,
  step(game) {
    const hive = hiveToRead(game)!.id;
    if (!isIn(game, 'stack'))
      return {
        says: leadIn(game, hasCombToReturn(game) ? 'combs' : 'supers'),
        move: goAndUse(game, hive, openStack({ hive }), 'offer.openStack'),
      };
    const excluder = game.offer(addExcluder({ hive }), message('offer.add.excluder'));
    if (isEnabled(excluder)) return { says: line('excluder'), move: { kind: 'press', offer: excluder } };
    const slot = slotOf(game, 'drawn-super');
    const box =
      slot >= 0 && !hasTried(game, addBox) && game.offer(addBox({ hive, slot }), message('offer.add.drawn-super'));
    if (box && isEnabled(box)) return { says: line('super'), move: { kind: 'press', offer: box } };
    const combs = game.offer(returnFrames({ hive }), message('offer.returnFrames'));
    if (isEnabled(combs)) return { says: line('combs'), move: { kind: 'press', offer: combs } };
    return { says: line(hasTried(game, addBox) ? 'supered' : 'later'), expression: 'glad', move: stepOut(game) };
  },
};

const plot = 'kitchen-garden';

const wantsPicking = (game: Reader): boolean =>
  !hasDone(game, 'harvest') && plantsOf(game).some((plant) => plant.ripe && plant.plot === plot);

const wantsTheCan = (game: Reader): boolean =>
  !hasDone(game, 'water') && wantsWatering(game, plot) && ownedCount(game, 'watering-can') > 0;

const garden: Lesson = {
  id: 'garden',
  done: (game) => lapsed(game) || !(wantsPicking(game) || wantsTheCan(game)),
  energy: 10,
  bob: BY_THE_GARDEN,
  step: (game) =>
    wantsPicking(game)
      ? (makeRoom(game) ?? {
          says: leadIn(game, 'garden'),
          move: goAndUse(game, plot, workPlot({ job: 'harvest', plot }), 'lesson.pick'),
        })
      : (fetchFromChest(game, (stack) => stack?.item === 'watering-can') ?? {
          says: line('water'),
          move: goAndUse(game, plot, workPlot({ job: 'water', plot }), 'lesson.water'),
        }),
};

const resting: Lesson = {
  id: 'resting',
  done: (game) => lapsed(game) || (hasTried(game, openBed) && !isIn(game, 'bed')),
  // A wait for market day is this lesson, in earnest.
  waiting: (game) => !sale.done(game) && sale.waiting!(game),
  bob: BY_THE_GARDEN,
  step: (game) =>
    isIn(game, 'bed')
      ? { says: line('calendar'), move: stepOut(game) }
      : { says: leadIn(game, 'resting'), move: goAndUse(game, 'bed', openBed({}), 'offer.openBed') },
};

export const LESSONS: readonly Lesson[] = [greet, install, inspect, harvest, supers, garden, sleep, sale, resting];

/** The first that can be got on with, or else the first that must be waited for. */
export function lessonInHand(game: Reader): Lesson | undefined {
  const left = LESSONS.filter((lesson) => !lesson.done(game));
  return left.find((lesson) => lesson.begun?.(game)) ?? left.find((lesson) => !lesson.waiting?.(game)) ?? left[0];
}

/** He comes out for a lesson that can be got on with, though not in the rain or past his bedtime. */
export function bobsPlace(game: Reader): Tile | undefined {
  if (tooWet(game) || minuteNow(game) >= BOBS_BEDTIME) return undefined;
  const lesson = lessonInHand(game);
  return lesson?.waiting?.(game) ? undefined : lesson?.bob;
}
