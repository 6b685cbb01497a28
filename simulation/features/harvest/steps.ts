import { noticed } from '#shared/contracts/notices.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Cost } from '#shared/protocol/offer.ts';
import { extract, honeyIn, uncap } from '../../biology/index.ts';
import {
  blendIn,
  isSyrupy,
  JAR_GRAMS,
  kindOf,
  mix,
  nameOf,
  tintOf,
  yardOf,
  type Batch,
  type Blend,
} from '../../content/honey.ts';
import { XP } from '../../content/levels.ts';
import { WORN } from '../../content/upkeep.ts';
import { defineSignal, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { frameFinder, putFrames } from '../frames/index.ts';
import { originOf } from '../hives/index.ts';
import { give, noRoomFor, take, type Stack } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { isWorn, useTool } from '../tools/index.ts';
import { cured, isIndoors } from './honey-house.ts';
import { extractorOf, framesAt, newBatch, slice } from './table.ts';

/** A five-gallon pail. */
export const BUCKET_GRAMS = Math.round(60 * GRAMS_A_POUND);

export const honeyExtracted = defineSignal<{ grams: number; indoors: boolean }>('harvest.extracted');
export const honeyBottled = defineSignal<{ batch: Batch; grams: number }>('harvest.bottled');

export const uncappingCost = (frames: number): Required<Pick<Cost, 'energy' | 'minutes'>> => ({
  energy: frames,
  minutes: 3 * frames,
});

export function spinningCost(game: Reader, frames: number): Required<Pick<Cost, 'energy' | 'minutes'>> {
  const { basketFrames, energy, minutes } = extractorOf(game);
  const loads = Math.ceil(frames / basketFrames);
  return { energy: loads * energy, minutes: loads * minutes };
}

function moveOn(game: Writer, ids: readonly string[], stage: 'uncapped' | 'spun'): void {
  game.edit(slice).frames = game
    .read(slice)
    .frames.map((frame) => (ids.includes(frame.id) ? { ...frame, stage } : frame));
}

export function uncapFrames(game: Writer, ids: readonly string[]): void {
  const cut = ids.map(frameFinder(game)).map((frame) => uncap(frame));
  putFrames(
    game,
    cut.map(({ frame }) => frame),
  );
  moveOn(game, ids, 'uncapped');
  const saved = isWorn(game, 'knife') ? WORN.waxShare : 1;
  const grams = Math.round(sumOf(cut, ({ waxGrams }) => waxGrams) * saved);
  useTool(game, 'knife', ids.length);
  if (grams > 0) give(game, { item: 'beeswax', count: 1, grams });
}

type Tank = { grams: number; blend: Blend } | null;

/** What the tank would hold with these frames spun into it. Moisture is the mean of the cells taken, by weight. */
export function tankWith(game: Reader, ids: readonly string[]): Tank {
  const { tank } = game.read(slice);
  const frames = ids.map(frameFinder(game));
  const inComb = blendIn(frames);
  if (!inComb) return tank;
  const grams = sumOf(frames, (frame) => honeyIn(frame).grams);
  const yards: Blend['yards'] = {};
  for (const frame of frames) {
    const site = originOf(game, frame.id);
    if (site !== 'home') yards[site] = (yards[site] ?? 0) + honeyIn(frame).grams / grams;
  }
  const fouling = isWorn(game, 'extractor') ? WORN.addedMoisture : 0;
  const spun = {
    grams,
    blend: {
      ...inComb,
      ...(Object.keys(yards).length > 0 && { yards }),
      moisturePercent: cured(game, inComb.moisturePercent) + fouling + extractorOf(game).addedMoisture,
      spunOutdoors: Number(extractorOf(game).kind === 'borrowed' && !isIndoors(game)),
    },
  };
  return tank ? { grams: tank.grams + spun.grams, blend: mix([tank, spun]) } : spun;
}

export function syrupWarning(game: Reader, ids: readonly string[]): Message | false {
  const [before, after] = [game.read(slice).tank, tankWith(game, ids)];
  return !!after && isSyrupy(after.blend) && !(before && isSyrupy(before.blend)) && message('warning.syrupBatch');
}

/** Only a player who is keeping lots apart is told that what is left in the tank would spoil that. */
export function mixingWarning(game: Reader, ids: readonly string[]): Message | false {
  const { tank, lot } = game.read(slice);
  if (!tank || !lot || ids.length === 0 || kindOf(tank.blend) === lot) return false;
  const spoils =
    tank.grams >= JAR_GRAMS ||
    kindOf(tankWith(game, [...framesAt(game, 'capped'), ...framesAt(game, 'uncapped')])!.blend) !== lot;
  return spoils && message('lots.wouldMix', { grams: tank.grams, honey: nameOf(tank.blend) });
}

export function spinFrames(game: Writer, ids: readonly string[]): void {
  if (ids.length === 0) return;
  const before = game.read(slice).tank?.grams ?? 0;
  const tank = tankWith(game, ids);
  putFrames(
    game,
    ids.map(frameFinder(game)).map((frame) => extract(frame).frame),
  );
  moveOn(game, ids, 'spun');
  useTool(game, 'extractor', Math.ceil(ids.length / extractorOf(game).basketFrames));
  Object.assign(game.edit(slice), { tank, batch: newBatch(game) });
  const grams = (tank?.grams ?? 0) - before;
  game.emit(honeyExtracted, { grams, indoors: isIndoors(game) });
  // Paid by the jarful, so that spinning frames with a smear of nectar in them is no way to learn.
  if (grams >= JAR_GRAMS) gainXp(game, Math.floor(grams / JAR_GRAMS) * XP.extractPound);
}

export const batchOf = (game: Reader, blend: Blend): Batch => ({
  batch: game.read(slice).batch,
  day: today(game),
  site: yardOf(blend),
  blend,
});

export function drawnOff(game: Reader, blend: Blend, amount: { jars: number } | { grams: number }): Stack {
  const honey = batchOf(game, blend);
  return 'jars' in amount
    ? { item: 'honey-jar', count: amount.jars, honey }
    : { item: 'honey-bucket', count: 1, grams: amount.grams, honey };
}

/** Fills jars, or one bucket or several, and tells of it once. */
export function drawOff(game: Writer, ...amounts: ({ jars: number } | { grams: number })[]): void {
  const { blend } = game.read(slice).tank!;
  const stacks = amounts.map((amount) => drawnOff(game, blend, amount));
  const weights = amounts.map((amount) => ('jars' in amount ? amount.jars * JAR_GRAMS : amount.grams));
  const { item } = stacks[0]!;
  const [count, grams] = [sumOf(stacks, (stack) => stack.count), sumOf(weights, (weight) => weight)];
  const left = game.read(slice).tank!.grams - grams;
  for (const stack of stacks) give(game, stack);
  if (item === 'honey-jar') take(game, 'empty-jar', count);
  game.edit(slice).tank = left > 0 ? { grams: left, blend } : null;
  const text = message(`extracting.filled.${item}`, { count, grams, honey: nameOf(blend) });
  game.emit(noticed, { tone: 'good', text, icon: { item, tint: tintOf(blend) } });
  for (const weight of weights) game.emit(honeyBottled, { batch: batchOf(game, blend), grams: weight });
}

/** Less than a jarful would taint the next lot, so it goes into a bucket if the bag has room for one. */
export function drawOffDregs(game: Writer): void {
  const { tank } = game.read(slice);
  if (!tank || tank.grams >= JAR_GRAMS) return;
  const dregs = { grams: tank.grams };
  if (!noRoomFor(game, drawnOff(game, tank.blend, dregs))) drawOff(game, dregs);
}
