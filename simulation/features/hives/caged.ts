import { message } from '#shared/protocol/message.ts';
import type { Writer } from '../../kernel/index.ts';
import { countOf, take } from '../inventory/index.ts';
import type { HiveNews } from './overnight.ts';
import { slice } from './yard.ts';

const LIVE_BEES = ['package-bees', 'nuc'] as const;
const NIGHTS_THEY_LAST = 7;

/** Bees left in the bag last about a week, and the player is woken about them every morning until then. */
export function tendCagedBees(game: Writer): HiveNews[] {
  const nights = LIVE_BEES.some((item) => countOf(game, item) > 0) ? game.read(slice).nightsCaged + 1 : 0;
  game.edit(slice).nightsCaged = nights % NIGHTS_THEY_LAST;
  if (nights === 0) return [];
  if (nights < NIGHTS_THEY_LAST)
    return [{ tone: 'warning', urgent: true, text: message('news.caged', { nights: NIGHTS_THEY_LAST - nights }) }];
  for (const item of LIVE_BEES) take(game, item, countOf(game, item));
  return [{ tone: 'bad', urgent: true, text: message('news.cagedDied') }];
}
