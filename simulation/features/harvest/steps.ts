import { noticed } from '#shared/contracts/notices.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Cost } from '#shared/protocol/offer.ts';
import { extract, honeyIn, uncap } from '../../biology/index.ts';
import { isSyrupy, JAR_GRAMS, mix, nameOf, shadeOf, type Blend } from '../../content/honey.ts';
import { XP } from '../../content/levels.ts';
import { defineSignal, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { frameFinder, putFrames } from '../frames/index.ts';
import { give, take, type Stack } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { extractorOf, slice } from './table.ts';

/** A five-gallon pail. */
export const BUCKET_GRAMS = Math.round(60 * GRAMS_A_POUND);

export const honeyExtracted = defineSignal<{ grams: number }>('harvest.extracted');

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
  const grams = cut.reduce((sum, { waxGrams }) => sum + waxGrams, 0);
  if (grams > 0) give(game, { item: 'beeswax', count: 1, grams });
}

type Tank = { grams: number; blend: Blend } | null;

/** What the tank would hold with these frames spun into it. Moisture is the mean of the cells taken, by weight. */
export function tankWith(game: Reader, ids: readonly string[]): Tank {
  const { tank } = game.read(slice);
  const honeys = ids.map(frameFinder(game)).map((frame) => honeyIn(frame));
  const parts = honeys
    .filter(({ grams }) => grams > 0)
    .map(({ grams, waterGrams, gramsBySource }) => ({
      grams,
      blend: {
        moisturePercent: (100 * waterGrams) / grams + extractorOf(game).addedMoisture,
        shares: Object.fromEntries(SOURCES.map((source) => [source, (gramsBySource[source] ?? 0) / grams])),
      },
    }));
  if (parts.length === 0) return tank;
  const all = tank ? [tank, ...parts] : parts;
  return { grams: all.reduce((sum, part) => sum + part.grams, 0), blend: mix(all) };
}

export function syrupWarning(game: Reader, ids: readonly string[]): Message | false {
  const [before, after] = [game.read(slice).tank, tankWith(game, ids)];
  return !!after && isSyrupy(after.blend) && !(before && isSyrupy(before.blend)) && message('warning.syrupBatch');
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
  Object.assign(game.edit(slice), { tank, batch: game.read(slice).batch + 1 });
  const grams = (tank?.grams ?? 0) - before;
  game.emit(honeyExtracted, { grams });
  // Paid by the jarful, so that spinning frames with a smear of nectar in them is no way to learn.
  if (grams >= JAR_GRAMS) gainXp(game, Math.floor(grams / JAR_GRAMS) * XP.extractPound);
}

export function drawnOff(game: Reader, blend: Blend, amount: { jars: number } | { grams: number }): Stack {
  const honey = { batch: game.read(slice).batch, day: today(game), blend };
  return 'jars' in amount
    ? { item: 'honey-jar', count: amount.jars, honey }
    : { item: 'honey-bucket', count: 1, grams: amount.grams, honey };
}

export function drawOff(game: Writer, amount: { jars: number } | { grams: number }): void {
  const { grams, blend } = game.read(slice).tank!;
  const stack = drawnOff(game, blend, amount);
  const taken = 'jars' in amount ? amount.jars * JAR_GRAMS : amount.grams;
  give(game, stack);
  if ('jars' in amount) take(game, 'empty-jar', amount.jars);
  game.edit(slice).tank = grams > taken ? { grams: grams - taken, blend } : null;
  const text = message(`extracting.filled.${stack.item}`, { count: stack.count, grams: taken, honey: nameOf(blend) });
  game.emit(noticed, { tone: 'good', text, icon: { item: stack.item, shade: shadeOf(blend) } });
}
