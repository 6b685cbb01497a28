import {
  addBox,
  addExcluder,
  feedHive,
  installBees,
  removeBox,
  removeExcluder,
  returnFrames,
  rotateDeeps,
  treatHive,
  type HiveStackView,
  type StackPartView,
} from '#shared/contracts/hives.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isDrawn } from '../../biology/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { countOf, slotOf, stackAt } from '../inventory/index.ts';
import { feedInSeason, feedSlot } from './care.ts';
import { beesSlot, flyingAt } from './outside.ts';
import { framesIn, holdsBrood, honeyOf, reserveOf, RIPE_SHARE } from './stores.ts';
import { stillSettling } from './working.ts';
import { boxName, hiveName, livingColony, type Box, type Hive } from './yard.ts';

/** What tipping a box up shows: its weight, and the comb that can be seen between the bottom bars. */
function tipUp(game: Reader, hive: Hive, box: Box): Message[] {
  const frames = framesIn(game, box.frames);
  const { grams, cappedShare } = honeyOf(frames);
  const pounds = grams / GRAMS_A_POUND;
  const [light, heavy] = box.depth === 'deep' ? [22, 50] : [12, 28];
  const heft = pounds < 2 ? 'empty' : pounds < light ? 'light' : pounds < heavy ? 'middling' : 'heavy';
  const missing = box.frames.length - frames.length;
  return [
    message(`heft.${heft}`),
    holdsBrood(game, hive, frames) && message('heft.brood'),
    box.depth === 'super' && pounds >= 2 && message(cappedShare >= RIPE_SHARE ? 'heft.capped' : 'heft.open'),
    frames.filter((frame) => isDrawn(frame)).length < frames.length / 2 && message('heft.foundation'),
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
      part: { kind: box.depth, paint: box.paint },
      name: boxName(hive, box),
      about: tipUp(game, hive, box),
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
    stillSettling(game, hive),
    reserve !== 'enough' && message(`outside.reserve.${reserve}`),
    colony.feederGrams > 0 && message('outside.feeding'),
    colony.treatment !== null && message('outside.treating', { item: message(`item.${colony.treatment}`) }),
  ].filter((line) => line !== false);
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
  return {
    name: hiveName(hive),
    about: fromOutside(game, hive),
    flying: flyingAt(game, hive),
    reserve: reserveOf(game, hive),
    parts: partsOf(game, hive),
    add: [
      entry('excluder', addExcluder(target), 'offer.add.excluder'),
      ...(['drawn-super', 'super-box', 'full-super', 'drawn-deep', 'deep-box'] as const).filter(carried).map(box),
    ],
    care: [
      ...(bees ? [entry(bees.item, installBees({ ...target, slot: beesSlot(game) }), 'offer.install')] : []),
      ...(carried('drawn-frame') ? [entry('drawn-frame', returnFrames(target), 'offer.returnFrames')] : []),
      entry(stackAt(game, feedSlot(game))?.item ?? 'sugar', feedHive(target), `offer.feed.${feedInSeason(game)}`),
      ...(['oxalic', 'formic', 'synthetic'] as const)
        .filter(carried)
        .map((item) => entry(item, treatHive({ ...target, with: item }), `offer.treat.${item}`)),
    ],
    rotate: game.offer(rotateDeeps(target), message('offer.rotate')),
  };
}
