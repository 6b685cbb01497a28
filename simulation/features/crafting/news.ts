import type { Notice } from '#shared/contracts/notices.ts';
import { DAYS_A_MONTH, DAYS_A_YEAR, dateOf } from '#shared/domain/calendar.ts';
import { MEAD_IDS } from '#shared/domain/vessels.ts';
import { message } from '#shared/protocol/message.ts';
import { MEAD_DAYS } from '../../content/recipes/vessels.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { dayLastDone, recordDeed, timesDone } from '../deeds/index.ts';
import { ownedCount } from '../inventory/index.ts';
import type { SeasonalWindow } from '../windows/index.ts';
import { recipeIn, shelves } from './batches.ts';
import { partName, wordFor } from './list.ts';

const JARS_A_CROCK = 3;
const LAST_MEAD_DAY = DAYS_A_YEAR - MEAD_DAYS[1];

const hasHoney = (game: Reader): boolean => ownedCount(game, 'honey-jar') >= JARS_A_CROCK;
const hasVessel = (game: Reader): boolean => ownedCount(game, 'ceramic-crock') + ownedCount(game, 'fermenter') > 0;
const isNewToMead = (game: Reader): boolean => MEAD_IDS.every((mead) => timesDone(game, `setAside:${mead}`) === 0);

const BY_SPRING = { text: message('window.mead'), opens: LAST_MEAD_DAY - DAYS_A_MONTH, closes: LAST_MEAD_DAY };

/** Someone who has yet to buy a crock is told as well, but is not woken for it. */
export const MEAD_WINDOWS: readonly SeasonalWindow[] = [
  { ...BY_SPRING, matters: (game) => hasHoney(game) && hasVessel(game) },
  { ...BY_SPRING, matters: (game) => hasHoney(game) && !hasVessel(game) && isNewToMead(game), minor: true },
];

/** Spring's few jars are wanted for selling, so the hint waits for the main crop. */
const couldTryMead = (game: Reader): boolean =>
  dayLastDone(game, 'bottled') === today(game) - 1 &&
  dateOf(today(game)).season !== 'spring' &&
  hasHoney(game) &&
  isNewToMead(game) &&
  timesDone(game, 'heardOf:mead') === 0;

/** The morning's word of whatever has come ready overnight, and of what yesterday's honey could start. */
export function batchNews(game: Writer): (Pick<Notice, 'tone' | 'text'> & { urgent: boolean })[] {
  const ready = game
    .read(shelves)
    .waiting.filter(({ readyDay }) => readyDay === today(game))
    .map((batch) => {
      const { makes: item } = recipeIn(batch);
      const text = message('crafting.batchReady', { item: partName(item), station: wordFor(batch.station) });
      return { tone: 'good' as const, text, urgent: false };
    });
  if (!couldTryMead(game)) return ready;
  recordDeed(game, 'heardOf', { tags: ['mead'] });
  return [...ready, { tone: 'info', text: message('crafting.news.mead'), urgent: false }];
}
