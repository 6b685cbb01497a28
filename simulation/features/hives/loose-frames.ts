import { message, type Message } from '#shared/protocol/message.ts';
import { hasBrood, type Frame } from '../../biology/index.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import { countOf, replaceStack, slotsOf, type Stack } from '../inventory/index.ts';
import type { HiveNews } from './overnight.ts';
import { honeyOf } from './stores.ts';

export const hasLiveBrood = (game: Reader, frame: Frame): boolean =>
  hasBrood(frame) && frame.tendedOn >= beeDayNow(game);

/** A frame as it is carried. */
export function looseFrame(game: Reader, id: string): Stack {
  const frame = frameFinder(game)(id);
  const broodless = frame.depth === 'deep' ? 'deep-frame' : honeyOf([frame]).grams > 0 ? 'honey-frame' : 'drawn-frame';
  return { item: hasLiveBrood(game, frame) ? 'brood-frame' : broodless, count: 1, frames: [id] };
}

export const broodLeftOut = (game: Reader): Message | false =>
  countOf(game, 'brood-frame') > 0 && message('warning.broodOvernight');

/** The morning after. The dead brood stays in its cells until some colony is given the frame and clears it. */
export function chillLooseBrood(game: Writer): HiveNews[] {
  const count = countOf(game, 'brood-frame');
  slotsOf(game).forEach((stack, slot) => {
    if (stack?.item === 'brood-frame') replaceStack(game, slot, looseFrame(game, stack.frames![0]!));
  });
  return count > 0 ? [{ tone: 'bad', urgent: true, text: message('news.broodChilled', { count }) }] : [];
}
