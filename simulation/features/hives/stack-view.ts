import {
  addBox,
  addExcluder,
  fitHive,
  installBees,
  introduceQueen,
  removeBox,
  removeExcluder,
  returnFrames,
  rotateDeeps,
  treatHive,
  turnToHive,
  unfitHive,
  type HiveStackView,
  type StackPartView,
} from '#shared/contracts/hives.ts';
import { openTreatment } from '#shared/contracts/treatment.ts';
import { openSplit } from '#shared/contracts/splitting.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { REMEDY_IDS } from '#shared/domain/remedies.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { FEEDS, FITTINGS, type Fitting } from '#shared/domain/woodenware.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { seenFromBelow, isDrawn } from '../../biology/index.ts';
import { blendIn, combHolds, isRunny, SHED_MOISTURE, type Blend } from '../../content/honey.ts';
import { leaks, wearOfBox } from '../../content/upkeep.ts';
import type { Reader } from '../../kernel/index.ts';
import { countOf, slotOf, stackAt } from '../inventory/index.ts';
import { pyreAt, signsAt, tagOn } from './door.ts';
import { feedInSeason, feedSlot, winterShortfall } from './feeding.ts';
import { dressOf, tooWarmForWraps } from './fittings.ts';
import { isCappedSuper } from './overnight.ts';
import { beesSlot, checksOffer, cutawayOffer, feedOffer, flyingAt } from './outside.ts';
import { framesIn, holdsBrood, honeyOf, isFedUp, reserveOf, RIPE_SHARE } from './stores.ts';
import { boxMends, partOf, polishOn } from './timber.ts';
import { stillSettling, tooCold } from './working.ts';
import { boxName, hiveName, hivesAt, siteOf, livingColony, type Box, type Hive } from './yard.ts';
import { beeDayNow } from '../clock/index.ts';

function heftOf(box: Box, pounds: number): 'empty' | 'light' | 'middling' | 'heavy' {
  const [light, heavy] = box.depth === 'deep' ? [22, 50] : [12, 28];
  return pounds < 2 ? 'empty' : pounds < light ? 'light' : pounds < heavy ? 'middling' : 'heavy';
}

const GUESSED_POUNDS = {
  deep: { empty: 0, light: 10, middling: 35, heavy: 60 },
  super: { empty: 0, light: 5, middling: 20, heavy: 35 },
};

/** The stores that a keeper would guess at from the feel of each box, and from nothing else. */
export const guessedGrams = (game: Reader, hive: Hive): number =>
  hive.boxes.reduce((sum, box) => {
    const pounds = honeyOf(framesIn(game, box.frames)).grams / GRAMS_A_POUND;
    return sum + Math.round(GUESSED_POUNDS[box.depth][heftOf(box, pounds)] * GRAMS_A_POUND);
  }, 0);

const wouldRunThin = (blend: Blend): boolean =>
  isRunny({ ...blend, moisturePercent: blend.moisturePercent + SHED_MOISTURE });

export function isMostlyFoundation(game: Reader, box: Box): boolean {
  const frames = framesIn(game, box.frames);
  return frames.filter((frame) => isDrawn(frame)).length < frames.length / 2;
}

/** What tipping a box up shows: its weight, and the comb that can be seen between the bottom bars. */
function tipUp(game: Reader, hive: Hive, box: Box): Message[] {
  const frames = framesIn(game, box.frames);
  const { grams, cappedShare } = honeyOf(frames);
  const pounds = grams / GRAMS_A_POUND;
  const hanging = seenFromBelow(frames, beeDayNow(game));
  const missing = box.frames.length - frames.length;
  return [
    message(`heft.${heftOf(box, pounds)}`),
    holdsBrood(game, hive, frames) && message('heft.brood'),
    hanging !== null && message(`heft.${hanging}`),
    box.depth === 'super' && pounds >= 2 && message(cappedShare >= RIPE_SHARE ? 'heft.capped' : 'heft.open'),
    isCappedSuper(game, box) && wouldRunThin(blendIn(frames)!) && message('heft.damp'),
    box.depth === 'super' && pounds >= 2 && combHolds(blendIn(frames)!),
    isMostlyFoundation(game, box) && message('heft.foundation'),
    missing > 0 && message('heft.missing', { missing }),
  ].filter((line) => line !== false);
}

function partsOf(game: Reader, hive: Hive): StackPartView[] {
  const excluder: StackPartView = {
    id: 'excluder',
    part: { kind: 'excluder' },
    name: message('item.excluder'),
    about: [message('item.excluder.about')],
    remove: game.offer(removeExcluder({ hive: hive.id }), message('offer.remove.excluder')),
  };
  return hive.boxes.flatMap((box, index) => [
    {
      id: box.id,
      part: partOf(game, box),
      name: boxName(hive, box),
      about: [...tipUp(game, hive, box), ...(leaks(box) ? [message('upkeep.box.2')] : []), ...polishOn(game, box)],
      ripe: isCappedSuper(game, box),
      wood: { ...wearOfBox(box), mends: game.gather(boxMends).flatMap((mendsFor) => mendsFor(box.id)) },
      remove: game.offer(removeBox({ hive: hive.id, box: index }), message(`offer.remove.${box.depth}`)),
    },
    ...(hive.excluderOn === box.id ? [excluder] : []),
  ]);
}

function fromOutside(game: Reader, hive: Hive): Message[] {
  const colony = livingColony(game, hive);
  if (!colony) return [message(hive.colony ? 'outside.dead' : 'outside.empty')];
  const flying = flyingAt(game, hive);
  const reserve = reserveOf(game, hive);
  return [
    message(`outside.${flying === 0 ? 'indoors' : flying < 15 ? 'trickle' : flying < 50 ? 'steady' : 'roaring'}`),
    ...signsAt(game, hive.id).map((sign) => message(`outside.${sign}`)),
    stillSettling(game, hive),
    flying > 0 && hive.boxes.some((box) => leaks(box)) && message('upkeep.outside.leaks'),
    reserve !== 'enough' &&
      message(`outside.reserve.${isFedUp(game, hive) ? 'fed' : reserve}`, winterShortfall(colony)),
    colony.dysentery && !signsAt(game, hive.id).includes('streaks') && message('outside.spotting'),
    hive.fitted.includes('winter-wrap') && tooWarmForWraps(game) && !tooCold(game) && message('outside.wrapped'),
    colony.pattyGrams > 0 && message('outside.patty'),
    reserve === 'enough' && colony.feederGrams > 0 && message('outside.feeding'),
    colony.treatment !== null && message('outside.treating', { item: message(`item.${colony.treatment}`) }),
  ].filter((line) => line !== false);
}

function fittingOf(game: Reader, hive: Hive, id: Fitting): HiveStackView['fitted'][number] {
  const { syrup } = dressOf(game, hive);
  const level = syrup === 0 ? 'empty' : syrup < 0.25 ? 'low' : syrup < 0.7 ? 'part' : 'full';
  return {
    id,
    name: message(`item.${id}`),
    about: [message(`fitting.${id}`, { level })],
    remove: game.offer(unfitHive({ hive: hive.id, with: id }), message(`offer.unfit.${id}`)),
  };
}

export function stackViewOf(game: Reader, hive: Hive): HiveStackView {
  const target = { hive: hive.id };
  const entry = (item: ItemId, command: Command, label: string) => ({
    look: { item },
    count: countOf(game, item),
    offer: game.offer(command, message(label)),
  });
  const carried = (item: ItemId): boolean => countOf(game, item) > 0;
  const box = (item: ItemId) => entry(item, addBox({ ...target, slot: slotOf(game, item) }), `offer.add.${item}`);
  const bees = stackAt(game, beesSlot(game));
  const feed = feedInSeason(game);
  const fedFrom = stackAt(game, feedSlot(game, feed))?.item ?? 'sugar';
  return {
    id: hive.id,
    name: hiveName(hive),
    about: fromOutside(game, hive),
    tag: tagOn(game, hive.id),
    flying: flyingAt(game, hive),
    reserve: reserveOf(game, hive),
    fedUp: isFedUp(game, hive),
    parts: partsOf(game, hive),
    dress: dressOf(game, hive),
    fitted: FITTINGS.filter((item) => hive.fitted.includes(item)).map((item) => fittingOf(game, hive, item)),
    add: [
      entry('excluder', addExcluder(target), 'offer.add.excluder'),
      ...(['drawn-super', 'super-box', 'full-super', 'drawn-deep', 'deep-box'] as const).filter(carried).map(box),
      ...FITTINGS.filter((item) => carried(item) && !hive.fitted.includes(item)).map((item) =>
        entry(item, fitHive({ ...target, with: item }), `offer.fit.${item}`),
      ),
    ],
    care: [
      ...(bees ? [entry(bees.item, installBees({ ...target, slot: beesSlot(game) }), 'offer.install')] : []),
      ...(carried('drawn-frame') ? [entry('drawn-frame', returnFrames(target), 'offer.returnFrames')] : []),
      ...(carried('queen-bee')
        ? [
            entry(
              'queen-bee',
              introduceQueen({ ...target, slot: slotOf(game, 'queen-bee'), search: true }),
              'offer.requeen',
            ),
          ]
        : []),
      { look: { item: fedFrom }, count: countOf(game, fedFrom), offer: feedOffer(game, hive, feed) },
      ...REMEDY_IDS.filter(carried).map((item) =>
        entry(item, treatHive({ ...target, with: item }), `offer.treat.${item}`),
      ),
    ],
    feeds: FEEDS.map((kind) => ({
      feed: kind,
      from: stackAt(game, feedSlot(game, kind))?.item ?? null,
      offer: feedOffer(game, hive, kind),
    })),
    row: hivesAt(game, siteOf(hive))
      .filter(({ id }) => id === hive.id || !pyreAt(game, id))
      .map((other) => ({ id: other.id, turn: game.offer(turnToHive({ hive: other.id }), hiveName(other)) })),
    rotate: game.offer(rotateDeeps(target), message('offer.rotate')),
    split: game.offer(openSplit(target), message('offer.openSplit')),
    check: checksOffer(game, hive),
    cutaway: cutawayOffer(game, hive),
    treatment: game.offer(openTreatment(target), message('offer.openTreatment')),
  };
}
