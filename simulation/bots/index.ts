import type { Takings } from '#shared/contracts/book.ts';
import { questFinished } from '#shared/contracts/quests.ts';
import { summaryView } from '#shared/contracts/rest.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { INCOME_KINDS } from '#shared/domain/ledger.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import type { SaveHeader } from '#shared/protocol/saves.ts';
import { careful } from './careful.ts';
import { neglectful } from './neglectful.ts';
import { random } from './random.ts';
import { seatAt, type Table } from './seat.ts';

const BOTS = { careful, neglectful, random };

export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

type Income = Record<'honey' | 'crafts' | 'bees' | 'garden' | 'tasks' | 'quests', number>;

/** Where each of the ledger's kinds of income goes in the report. Prizes and wages count with quests. */
const REPORTED_AS: Readonly<Record<(typeof INCOME_KINDS)[number], keyof Income>> = {
  honey: 'honey',
  orders: 'honey',
  wax: 'honey',
  crafts: 'crafts',
  beeSales: 'bees',
  garden: 'garden',
  tasks: 'tasks',
  quests: 'quests',
  otherIncome: 'quests',
};

function incomeOf({ kinds }: Takings): Income {
  const dollars = (line: keyof Income): number =>
    kinds
      .filter(({ kind }) => INCOME_KINDS.some((income) => income === kind && REPORTED_AS[income] === line))
      .reduce((sum, { cents }) => sum + cents, 0) / 100;
  return {
    honey: dollars('honey'),
    crafts: dollars('crafts'),
    bees: dollars('bees'),
    garden: dollars('garden'),
    tasks: dollars('tasks'),
    quests: dollars('quests'),
  };
}

/** Money is in dollars. */
export interface YearReport {
  year: number;
  cashLow: number;
  cashEnd: number;
  level: number;
  standing: number;
  hives: number;
  coloniesLost: number;
  harvestLb: number;
  questsDone: number;
  income: Income;
}

/** Has a bot play a new game, and reports on each year as it ends. The header and the takings are for the report: the bot never sees them. */
export function* playYears(
  table: Table & { header(): SaveHeader; takings(year: number): Takings },
  name: BotName,
  dice: () => number,
): Generator<YearReport, never> {
  const fresh = () => ({ lowCents: table.header().cents, grams: 0, lost: 0, quests: 0 });
  let tally = fresh();
  let { hives } = table.header();
  let summed = -1;
  const seat = seatAt(table, (events) => {
    const now = table.header();
    tally.lowCents = Math.min(tally.lowCents, now.cents);
    tally.lost += Math.max(0, hives - now.hives);
    hives = now.hives;
    for (const { id, detail } of events)
      if (id === questFinished.id && (detail as NonNullable<typeof questFinished.detail>).type === 'person')
        tally.quests++;
    const summary = seat.see(summaryView);
    if (summary && summary.day > summed) [tally.grams, summed] = [tally.grams + summary.honeyGrams, summary.day];
  });
  const playDay = BOTS[name](seat, dice);

  for (let year = 1; ; year++) {
    while (seat.status().day < year * DAYS_A_YEAR) playDay(year * DAYS_A_YEAR);
    const { cents, level, standing } = seat.status();
    yield {
      year,
      cashLow: tally.lowCents / 100,
      cashEnd: cents / 100,
      level,
      standing: standing.points,
      hives,
      coloniesLost: tally.lost,
      harvestLb: Math.round((10 * tally.grams) / GRAMS_A_POUND) / 10,
      questsDone: tally.quests,
      income: incomeOf(table.takings(year)),
    };
    tally = fresh();
  }
}
