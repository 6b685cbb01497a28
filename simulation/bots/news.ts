import type { SummaryView } from '#shared/contracts/rest.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Message } from '#shared/protocol/message.ts';
import { isNamed, pagesOf, type Notebook } from './notebook.ts';

const REMEDY_FOR: Readonly<Record<string, ItemId>> = {
  'news.hive.streaked': 'fumagillin',
  'pests.news.streaks': 'fumagillin',
  'pests.news.kWings': 'grease-patty',
  'pests.news.beetles': 'beetle-trap',
  'pests.news.slime': 'beetle-trap',
};

const isOfTheBrood = (values: Message['values']): boolean => /sacbrood|chalkbrood/.test(JSON.stringify(values));

/** Word from an out-yard comes wrapped in who phoned. */
function unwrapped(text: Message): Message {
  const inner = text.values?.['news'];
  return typeof inner === 'object' ? inner : text;
}

/** Writes down what the morning's news calls for. */
export function readNews(book: Notebook, news: SummaryView['news']): void {
  for (const { key, values } of news.map(({ text }) => unwrapped(text))) {
    book.combAtRisk ||= key.startsWith('pests.news.stored') || key === 'pests.news.webbing';
    book.thirsty ||= key === 'beeWater.news.heat';
    book.streaks ||= REMEDY_FOR[key] === 'fumagillin';
    const [page] = pagesOf(book, isNamed(values?.['hive']));
    if (!page) continue;
    page.tendedWeek = -1;
    page.hungry ||= key === 'news.hive.hungry';
    page.remedy = REMEDY_FOR[key] ?? page.remedy;
    page.poorBrood ||= key === 'news.brood.mummies' || (key === 'news.brood.note' && isOfTheBrood(values));
  }
}
