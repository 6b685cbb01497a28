import {
  callCraftPlacings,
  enterCraft,
  openCraftJudging,
  type CraftClassView,
  type CraftJudgingView,
} from '#shared/contracts/craft-fair.ts';
import { CRAFT_CLASSES, CRAFT_CRITERIA, type CraftClass } from '#shared/domain/craft-fair.ts';
import { RIBBONS } from '#shared/domain/fair.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { CLASSES, CRAFT_PRIZES, CRAFT_RIVALS } from '../../content/craft-fair.ts';
import { handle, refuse, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { giveRibbon } from '../fair/index.ts';
import { bagOf, describeStack, stackAt, takeFrom } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { judge, MOST_POINTS } from './scoring.ts';
import { cannotUse, slice, type Entry } from './state.ts';

const ENTRY_XP = 2;
/** How far a rival's points stray from year to year. */
const FORM = 4;

export const awaited = (game: Reader): Entry | undefined => game.read(slice).entries.find(({ called }) => !called);
const entryIn = (game: Reader, id: CraftClass) => game.read(slice).entries.find(({ entered }) => entered === id);

/** It is shown in its class even if it cannot be entered, so that the player learns why. */
const belongsIn = (id: CraftClass, item: ItemId): boolean =>
  item in CLASSES[id].ambition || (id === 'mead' && item === 'farmhouse-mead');

/** The pieces in a class, as they stand on the table. */
function piecesIn(game: Reader, id: CraftClass) {
  const dice = stream(game.read(slice).draw, 'rivals', id);
  const entry = entryIn(game, id);
  const rivals = CRAFT_RIVALS[id]
    .map(([who, item, points]) => ({ who, item, points: points + dice.int(-FORM, FORM), place: dice.next() }))
    .toSorted((a, b) => a.place - b.place);
  if (!entry) return rivals;
  const points = sumOf(CRAFT_CRITERIA, (criterion) => entry.marks[criterion].points);
  return [...rivals, { who: 'you', item: entry.item, points }];
}

/** Best first. Agnes gives a tie to the newcomer. */
const placingsIn = (game: Reader, id: CraftClass) =>
  piecesIn(game, id)
    .toReversed()
    .toSorted((a, b) => b.points - a.points);

const ribbonFor = (game: Reader, id: CraftClass, exhibitor: string) =>
  RIBBONS[placingsIn(game, id).findIndex(({ who }) => who === exhibitor)] ?? null;

const nameOf = ({ who }: { who: string }): Message => message(`fair.exhibitor.${who}`);

export function awardPrize(game: Writer): void {
  const entry = awaited(game);
  if (!entry) return;
  const { entered } = entry;
  const ribbon = ribbonFor(game, entered, 'you');
  game.edit(slice).entries = game.read(slice).entries.map((other) => ({ ...other, called: true }));
  recordDeed(game, 'showedCraft', { tags: [ribbon ?? undefined, !!ribbon && 'placed'] });
  if (ribbon) giveRibbon(game, entered, ribbon, CRAFT_PRIZES[ribbon]);
}

function verdictOn(game: Reader, { entered, marks }: Entry): Message {
  const placings = placingsIn(game, entered);
  const lost = (criterion: keyof typeof marks): number => MOST_POINTS[criterion] - marks[criterion].points;
  return message(`craftFair.verdict.${ribbonFor(game, entered, 'you') ?? 'none'}`, {
    points: placings.find(({ who }) => who === 'you')!.points,
    first: nameOf(placings[0]!),
    weakest: CRAFT_CRITERIA.toSorted((a, b) => lost(b) - lost(a))[0]!,
  });
}

function classOf(game: Reader, id: CraftClass): CraftClassView {
  const entry = entryIn(game, id);
  const { blue, red, white } = CRAFT_PRIZES;
  return {
    id,
    about: message('craftFair.about', { id, blueCents: blue.cents, redCents: red.cents, whiteCents: white.cents }),
    pieces: piecesIn(game, id).map(({ who, item, points }) => ({
      exhibitor: nameOf({ who }),
      look: { item },
      own: who === 'you',
      points: entry?.called ? points : null,
      ribbon: entry?.called ? ribbonFor(game, id, who) : null,
    })),
    marks: entry
      ? CRAFT_CRITERIA.map((criterion) => {
          const { points, note } = entry.marks[criterion];
          const [says, remark] = [message(`craftFair.says.${note}`, { id }), message(`craftFair.card.${note}`, { id })];
          return { criterion, points, most: MOST_POINTS[criterion], says, remark };
        })
      : [],
    verdict: entry?.called ? verdictOn(game, entry) : null,
    choices: bagOf(game).flatMap((stack, slot) =>
      stack && belongsIn(id, stack.item)
        ? {
            stack: describeStack(game, stack),
            enter: game.offer(enterCraft({ slot, in: id }), message('fair.offer.enter')),
          }
        : [],
    ),
  };
}

export const judgingOf = (game: Reader): CraftJudgingView | null =>
  activityOf(game) === 'craft-judging'
    ? {
        classes: CRAFT_CLASSES.map((id) => classOf(game, id)),
        judging: awaited(game)?.entered ?? null,
        call: game.offer(callCraftPlacings({}), message('fair.offer.call')),
      }
    : null;

export const judging = [
  handle(openCraftJudging, {
    check: (game) => ({ refusals: [cannotUse(game, 'judges')] }),
    apply: (game) => turnTo(game, 'craft-judging'),
  }),
  handle(enterCraft, {
    check(game, { slot, in: entered }) {
      const stack = stackAt(game, slot);
      if (!stack || !belongsIn(entered, stack.item)) return refuse(message('craftFair.refusal.wrongClass'));
      return {
        refusals: [
          during('craft-judging')(game) ?? (awaited(game) && message('refusal.busy')),
          entryIn(game, entered) && message('craftFair.refusal.entered'),
          stack.item === 'farmhouse-mead' && message('craftFair.refusal.farmhouse'),
        ],
      };
    },
    apply(game, { slot, in: entered }) {
      const stack = takeFrom(game, slot, 1);
      game.edit(slice).entries.push({ entered, item: stack.item, marks: judge(game, entered, stack), called: false });
      gainXp(game, ENTRY_XP);
    },
  }),
  handle(callCraftPlacings, {
    check: (game) => ({ refusals: [!awaited(game) && message('refusal.notNow')] }),
    apply: awardPrize,
  }),
];
