import { noticed } from '#shared/contracts/notices.ts';
import { meltComb } from '#shared/contracts/wax.ts';
import { toolUsed } from '#shared/contracts/world.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { CAKES_A_POUND } from '#shared/domain/wax.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { feedsMoths, honeyIn, isDrawn, newFrame, spoilOf, type Frame } from '../../biology/index.ts';
import { handle, on, type Reader } from '../../kernel/index.ts';
import { deedDone } from '../deeds/index.ts';
import { discardFrames, putFrames } from '../frames/index.ts';
import { framesIn, hasLiveBrood } from '../hives/index.ts';
import { give, isLiveBees, noRoomFor, ownedSlots, putSlots, type Stack } from '../inventory/index.ts';
import { fixtureOf, outOfReach } from '../world/index.ts';

type Which = 'spoiled' | 'old';

/** From a sound comb. Moths eat into it. */
const CAKES_A_FRAME = { deep: 3, super: 2 };
/** More honey than this is worth extracting or feeding back first. */
const MOST_HONEY_GRAMS = GRAMS_A_POUND;
const SPOILED_FROM = 0.05;

function isSpoiled(frame: Frame): boolean {
  const { soiled, webbing, slime } = spoilOf(frame);
  return soiled || webbing + slime > SPOILED_FROM;
}

const isSpent = (frame: Frame): boolean => feedsMoths(frame) && honeyIn(frame).grams < MOST_HONEY_GRAMS;

/** Spare comb in the bag and the chest. Clean honey comb is never melted. */
const meltable = (game: Reader, which: Which): Frame[] =>
  framesIn(
    game,
    ownedSlots(game).flatMap((stack) => (stack && !isLiveBees(stack) ? (stack.frames ?? []) : [])),
  ).filter(
    (frame) =>
      isDrawn(frame) && !hasLiveBrood(game, frame) && (isSpoiled(frame) || (which === 'old' && isSpent(frame))),
  );

const cakesIn = (frames: readonly Frame[]): number =>
  Math.ceil(frames.reduce((sum, frame) => sum + CAKES_A_FRAME[frame.depth] * (1 - 0.7 * spoilOf(frame).webbing), 0));

const isLoose = (stack: Stack | null): stack is Stack & { frames: string[] } =>
  !!stack && stack.frames?.length === stack.count;

/** The wax, and the loose frames that come out bare. Those in a box go back into it. */
function yieldOf(game: Reader, frames: readonly Frame[]): { loose: string[]; stacks: Stack[] } {
  const loose = ownedSlots(game)
    .flatMap((stack) => (isLoose(stack) ? stack.frames : []))
    .filter((id) => frames.some((frame) => frame.id === id));
  const stacks: Stack[] = [
    { item: 'rendered-wax', count: cakesIn(frames) },
    { item: 'frames', count: loose.length },
  ];
  return { loose, stacks: stacks.filter(({ count }) => count > 0) };
}

export function melterOffers(game: Reader): (() => Offer)[] {
  const [spoiled, old] = [meltable(game, 'spoiled').length, meltable(game, 'old').length];
  const offer = (which: Which, count: number) => () =>
    game.offer(meltComb({ which }), message(`offer.melt.${which}`, { count }));
  return [
    ...(spoiled > 0 ? [offer('spoiled', spoiled)] : []),
    ...(spoiled === 0 || old > spoiled ? [offer('old', old)] : []),
  ];
}

export const melting = handle(meltComb, {
  check(game, { which }) {
    const frames = meltable(game, which);
    const sound = frames.filter((frame) => !isSpoiled(frame)).length;
    return {
      cost:
        frames.length > 0
          ? { energy: 2 + Math.min(18, Math.ceil(frames.length / 2)), minutes: 30 + Math.min(90, frames.length * 3) }
          : {},
      refusals: [
        outOfReach(game, fixtureOf('shed', 'wax-melter')),
        frames.length === 0 && message('wax.nothingToMelt'),
        noRoomFor(game, ...yieldOf(game, frames).stacks),
      ],
      warnings: [sound > 0 && message('wax.meltingSoundComb', { count: sound, cakes: cakesIn(frames) })],
    };
  },
  apply(game, { which }) {
    const frames = meltable(game, which);
    const { loose, stacks } = yieldOf(game, frames);
    const without = (stack: Stack | null): Stack | null => {
      if (!isLoose(stack)) return stack;
      const kept = stack.frames.filter((id) => !loose.some((one) => one === id));
      return kept.length > 0 ? { ...stack, count: kept.length, frames: kept } : null;
    };
    putSlots(game, ownedSlots(game).map(without));
    putFrames(
      game,
      frames.map(({ id, depth }) => newFrame(id, depth, 'foundation')),
    );
    discardFrames(game, loose);
    give(game, ...stacks);
    game.emit(toolUsed, { thing: 'wax-melter', item: 'rendered-wax' });
    const text = message('wax.melted', { count: frames.length, cakes: cakesIn(frames) });
    game.emit(noticed, { tone: 'good', text, icon: { item: 'rendered-wax' } });
  },
});

/** Comb that is cut out at the hive comes home as a lump, if there is room to carry it. */
export const savingCutComb = on(deedDone, (game, { deeds, count }) => {
  if (!deeds.includes('renewedComb')) return;
  const grams = Math.round((count * CAKES_A_FRAME.super * GRAMS_A_POUND) / CAKES_A_POUND);
  const lump: Stack = { item: 'beeswax', count: 1, grams };
  if (noRoomFor(game, lump)) return;
  give(game, lump);
  game.emit(noticed, { tone: 'good', text: message('wax.savedComb', { grams }), icon: { item: 'beeswax' } });
});
