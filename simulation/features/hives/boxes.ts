import { addBox, addExcluder, removeBox, removeExcluder, rotateDeeps } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { FRAMES_A_BOX, type Depth } from '#shared/domain/comb.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { newFrame } from '../../biology/index.ts';
import { NEW_TIMBER, type Timber } from '../../content/upkeep.ts';
import { defineSignal, handle, refuse, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { makeFrames } from '../frames/index.ts';
import { carrying, give, noRoomFor, stackAt, take, takeFrom, type Stack } from '../inventory/index.ts';
import { pryingEnergy, useTool } from '../tools/index.ts';
import { noteDeed, noteHoneyTaken } from './deeds.ts';
import { framesIn, holdsBrood, honeyOf, takingWarnings } from './stores.ts';
import { timberOf } from './timber.ts';
import { atHive, stillSettling, tooWet } from './working.ts';
import {
  changeBoxes,
  changeHive,
  hiveName,
  hiveOf,
  livingColony,
  MOST_BOXES,
  slice,
  type Box,
  type Hive,
} from './yard.ts';

/** The items that are boxes. Those that hold no particular frames come with foundation. */
export const BOX_ITEMS: Readonly<Partial<Record<ItemId, Depth>>> = {
  'deep-box': 'deep',
  'drawn-deep': 'deep',
  'super-box': 'super',
  'drawn-super': 'super',
  'full-super': 'super',
};

const LIFTING = { energy: 3, minutes: 5 };
const LIGHT_WORK = { energy: 1, minutes: 2 };

export const boxTaken = defineSignal<{ hive: string }>('hives.boxTaken');

export function makeBox(game: Writer, depth: Depth, frames?: Box['frames'], timber: Timber = NEW_TIMBER): Box {
  const number = ++game.edit(slice).boxesMade;
  return {
    ...timber,
    id: `b${number}`,
    depth,
    paint: timber.paint ?? PAINTS[(number - 1) % PAINTS.length]!,
    frames: frames ?? makeFrames(game, FRAMES_A_BOX, (id) => newFrame(id, depth, 'foundation')),
  };
}

const deepsOf = (hive: Hive): Box[] => hive.boxes.filter((box) => box.depth === 'deep');

/** Deeps stay below supers, and the excluder lies between the two. */
function restack(game: Writer, hive: Hive, deeps: Box[]): void {
  const supers = hive.boxes.filter((box) => box.depth === 'super');
  changeBoxes(game, hive.id, [...deeps, ...supers]);
  changeHive(game, hive.id, { excluderOn: hive.excluderOn && deeps.at(-1)!.id });
}

export function boxAsItem(game: Reader, box: Box): Stack {
  const item =
    box.depth === 'deep' ? 'drawn-deep' : honeyOf(framesIn(game, box.frames)).grams > 0 ? 'full-super' : 'drawn-super';
  return { item, count: 1, frames: box.frames, boxes: [timberOf(box)] };
}

/** Lifts a box off, and gives it as an item for the caller to put somewhere. */
export function liftOff(game: Writer, hive: Hive, box: Box): Stack {
  const stack = boxAsItem(game, box);
  useTool(game, 'hive-tool');
  const left = { ...hive, boxes: hive.boxes.filter(({ id }) => id !== box.id) };
  restack(game, left, deepsOf(left));
  if (stack.item === 'full-super') noteHoneyTaken(game, hive.id, 'super', honeyOf(framesIn(game, box.frames)).grams);
  else noteDeed(game, hive.id, 'boxTaken', { depth: box.depth });
  return stack;
}

function treatmentBars(game: Reader, hive: Hive): Message | false {
  return beeDayNow(game) < (livingColony(game, hive)?.supersSafeOn ?? 0) && message('refusal.supersNotSafe');
}

const wrappedUp = (hive: Hive): Message | false => hive.fitted.includes('winter-wrap') && message('refusal.wrappedUp');

export const boxHandlers = [
  handle(addBox, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => {
        const item = stackAt(game, input.slot)?.item;
        const depth = item && BOX_ITEMS[item];
        if (!depth) return refuse(message('refusal.noSuchBox'));
        return {
          cost: LIFTING,
          refusals: [
            tooWet(game),
            hive.boxes.length >= MOST_BOXES && message('refusal.tooTall'),
            depth === 'super' ? treatmentBars(game, hive) : wrappedUp(hive),
          ],
          warnings: [depth === 'super' && !hive.excluderOn && message('warning.noExcluder')],
        };
      }),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      const { item, frames, boxes } = takeFrom(game, input.slot, 1);
      const box = makeBox(game, BOX_ITEMS[item]!, frames, boxes?.[0]);
      if (box.depth === 'deep') restack(game, hive, [...deepsOf(hive), box]);
      else changeBoxes(game, hive.id, [...hive.boxes, box]);
      noteDeed(game, hive.id, 'boxAdded', { depth: box.depth });
      game.emit(noticed, {
        tone: 'good',
        text: message('hive.boxAdded', { depth: box.depth, hive: hiveName(hive) }),
        icon: { item },
      });
    },
  }),
  handle(removeBox, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => {
        const box = hive.boxes[input.box];
        if (!box) return refuse(message('refusal.nothingThere'));
        if (box.depth === 'deep' && deepsOf(hive).length === 1) return refuse(message('refusal.lastDeep'));
        const frames = framesIn(game, box.frames);
        return {
          cost: { ...LIFTING, energy: LIFTING.energy + pryingEnergy(game) },
          refusals: [
            tooWet(game) ||
              stillSettling(game, hive) ||
              (holdsBrood(game, hive, frames) && message('refusal.broodInBox')),
            box.depth === 'deep' && wrappedUp(hive),
            noRoomFor(game, boxAsItem(game, box)),
          ],
          warnings: takingWarnings(game, hive, frames, box.depth === 'super'),
        };
      }),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      const box = hive.boxes[input.box]!;
      const stack = liftOff(game, hive, box);
      give(game, stack);
      game.emit(noticed, { tone: 'good', text: message(`hive.took.${stack.item}`), icon: { item: stack.item } });
      game.emit(boxTaken, { hive: hive.id });
    },
  }),
  handle(addExcluder, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: LIGHT_WORK,
        refusals: [hive.excluderOn ? message('refusal.hasExcluder') : carrying('excluder')(game), tooWet(game)],
      })),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      take(game, 'excluder', 1);
      changeHive(game, hive.id, { excluderOn: deepsOf(hive).at(-1)!.id });
      game.emit(noticed, { tone: 'good', text: message('hive.excluderAdded'), icon: { item: 'excluder' } });
    },
  }),
  handle(removeExcluder, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: LIGHT_WORK,
        refusals: [
          !hive.excluderOn && message('refusal.nothingThere'),
          tooWet(game),
          noRoomFor(game, { item: 'excluder', count: 1 }),
        ],
      })),
    apply(game, { hive }) {
      changeHive(game, hive, { excluderOn: null });
      give(game, { item: 'excluder', count: 1 });
    },
  }),
  handle(rotateDeeps, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: { energy: 5 + pryingEnergy(game, deepsOf(hive).length), minutes: 10 },
        refusals: [
          deepsOf(hive).length < 2 && message('refusal.oneDeep'),
          tooWet(game) || stillSettling(game, hive) || wrappedUp(hive),
        ],
      })),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      const [bottom, ...others] = deepsOf(hive);
      restack(game, hive, [...others, bottom!]);
      useTool(game, 'hive-tool');
      noteDeed(game, hive.id, 'rotated');
      game.emit(noticed, { tone: 'good', text: message('hive.rotated') });
    },
  }),
];
