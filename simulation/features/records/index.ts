import { z } from 'zod';
import { bookView, openBook, SHELF_TAB, turnPage, type BookView, type HivePage } from '#shared/contracts/book.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { definePoint, defineSlice, handle, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, during, free, turnTo } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { shelfPage } from '../harvest/index.ts';
import { allHives, hiveName, hiveOf, standSite, type Hive } from '../hives/index.ts';
import { ledgerPage } from '../ledger/index.ts';
import { scenery, stepsAway, things } from '../world/index.ts';
import { noting } from './noting.ts';
import { noteQueen, pageOf, slice, type QueenNotes } from './pages.ts';

/** Where the book lies open. The ledger is the page with no hive. */
const ribbon = defineSlice('ribbon', z.object({ hive: z.string().nullable(), year: z.int().min(1) }), {
  hive: null,
  year: 1,
});

const thisYear = (game: Reader): number => dateOf(today(game)).year;

function queenInWords({ story, sinceDay, seenDay, eggsDay, grade }: QueenNotes): Message[] {
  const dated = (key: string, day: number): Message => message(key, { day, year: dateOf(day).year });
  if (story === 'none' || story === 'lost') return [dated(`book.queen.${story}`, sinceDay)];
  return [
    dated(`book.queen.${story}`, sinceDay),
    seenDay === undefined ? message('book.queen.unseen') : dated('book.queen.seen', seenDay),
    ...(eggsDay === undefined ? [] : [dated('book.queen.eggs', eggsDay)]),
    ...(grade ? [grade] : []),
  ];
}

export function hivePage(game: Reader, hive: Hive, year: number): HivePage {
  const { queen, older, recent } = pageOf(game, hive.id);
  const entries = [...older, ...recent].filter(({ day }) => dateOf(day).year === year);
  return {
    kind: 'hive',
    name: hiveName(hive),
    queen: queenInWords(queen),
    entries,
    honeyGrams: sumOf(entries, ({ kind, grams = 0 }) => (kind === 'honey' ? grams : 0)),
  };
}

function viewOf(game: Reader): BookView | null {
  if (activityOf(game) !== 'book') return null;
  const { hive: id, year } = game.read(ribbon);
  const open = hiveOf(game, id);
  const here = id === SHELF_TAB ? id : (open?.id ?? null);
  const tab = (hive: string | null, label: Message) => ({
    hive,
    open: hive === here,
    empty: !!hiveOf(game, hive) && ['none', 'lost'].includes(pageOf(game, hive!).queen.story),
    turn: game.offer(turnPage({ hive, year }), label),
  });
  return {
    year,
    today: today(game),
    page: open ? hivePage(game, open, year) : here ? shelfPage(game) : ledgerPage(game, year),
    tabs: [
      ...allHives(game).map((hive) => tab(hive.id, hiveName(hive))),
      tab(SHELF_TAB, message('shelf.title')),
      tab(null, message('ledger.title')),
    ],
    earlier: game.offer(turnPage({ hive: here, year: year - 1 }), message('offer.earlierYear')),
    later: game.offer(turnPage({ hive: here, year: year + 1 }), message('offer.laterYear')),
  };
}

/** Whatever else lies on the desk. What is `waiting` to be done lies on top of the record book. */
export const deskPapers = definePoint<{ waiting: boolean; offer: Offer }>('records.deskPapers');

const PROMPT_KEYS = 3;

function deskOffers(game: Reader): Offer[] {
  const papers = game.gather(deskPapers);
  return [
    ...papers.filter(({ waiting }) => waiting).map(({ offer }) => offer),
    game.offer(openBook({ ledger: false }), message('offer.openBook')),
    ...papers.filter(({ waiting }) => !waiting).map(({ offer }) => offer),
    game.offer(openBook({ ledger: true }), message('offer.openLedger')),
  ].slice(0, PROMPT_KEYS);
}

export const records: Feature = {
  slices: [slice, ribbon],
  begin(game) {
    const bobs = allHives(game)[0]!.id;
    noteQueen(game, bobs, { story: 'inherited', sinceDay: 0 });
    game.edit(ribbon).hive = bobs;
  },
  listeners: noting,
  views: [show(bookView, viewOf)],
  provisions: [provide(things, (game) => [scenery('farmhouse', 'desk', () => deskOffers(game))])],
  handlers: [
    handle(openBook, {
      check: (game) => ({ refusals: [free(game)] }),
      apply(game, { ledger }) {
        const beside = allHives(game).find(({ stand }) => stepsAway(game, standSite(stand)) <= 1);
        const hive = beside?.id ?? game.read(ribbon).hive ?? (ledger === false ? allHives(game)[0]?.id : null);
        Object.assign(game.edit(ribbon), { hive: ledger ? null : (hive ?? null), year: thisYear(game) });
        turnTo(game, 'book');
      },
    }),
    handle(turnPage, {
      check: (game, { hive, year }) => ({
        refusals: [
          during('book')(game),
          hive !== null && hive !== SHELF_TAB && !hiveOf(game, hive) && message('refusal.nothingThere'),
          year < 1 && message('book.firstYear'),
          year > thisYear(game) && message('book.unwritten'),
        ],
      }),
      apply: (game, page) => void Object.assign(game.edit(ribbon), page),
    }),
  ],
};
