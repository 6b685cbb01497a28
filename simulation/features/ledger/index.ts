import { z } from 'zod';
import type { LedgerLine, LedgerPage, Takings } from '#shared/contracts/book.ts';
import { dateOf, DAYS_A_MONTH, MONTHS } from '#shared/domain/calendar.ts';
import { INCOME_KINDS, LEDGER_KINDS, type LedgerKind } from '#shared/domain/ledger.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { messageSchema } from '#shared/protocol/message.ts';
import { defineSlice, on, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { honeyExtracted } from '../harvest/index.ts';
import { moneyMoved, STARTING_CENTS } from '../wallet/index.ts';

/** The totals are kept for ever, but only so many of each year's lines. */
const LINES_A_YEAR = 40;

const kindSchema = z.enum(LEDGER_KINDS);
const yearSchema = z.object({
  months: z.array(z.partialRecord(kindSchema, z.int())).length(MONTHS.length),
  honeyGrams: z.number().min(0),
  lines: z.array(z.object({ day: z.int().min(0), kind: kindSchema, memo: messageSchema.nullable(), cents: z.int() })),
});
type Year = z.infer<typeof yearSchema>;

const BLANK: Year = { months: MONTHS.map(() => ({})), honeyGrams: 0, lines: [] };

const slice = defineSlice('ledger', z.object({ years: z.array(yearSchema) }), { years: [] });

function changeThisYear(game: Writer, change: (year: Year) => Partial<Year>): void {
  const { years } = game.read(slice);
  const all = Array.from({ length: Math.max(years.length, dateOf(today(game)).year) }, (_, i) => years[i] ?? BLANK);
  game.edit(slice).years = all.with(-1, { ...all.at(-1)!, ...change(all.at(-1)!) });
}

/** Ten jars sold one by one make a single line. */
function withLine(lines: LedgerLine[], line: LedgerLine): LedgerLine[] {
  const [last, ...before] = lines;
  const about = ({ day, kind, memo, cents }: LedgerLine): string => JSON.stringify([day, kind, memo, cents > 0]);
  return last && about(last) === about(line)
    ? [{ ...line, cents: last.cents + line.cents }, ...before]
    : [line, ...lines].slice(0, LINES_A_YEAR);
}

const isIncome = (kind: LedgerKind): boolean => INCOME_KINDS.some((income) => income === kind);

function takingsOf(months: Year['months']): Takings {
  const kinds = LEDGER_KINDS.map((kind) => ({
    kind,
    cents: sumOf(months, (month) => month[kind] ?? 0),
  })).filter(({ cents }) => cents !== 0);
  return {
    kinds,
    incomeCents: sumOf(kinds, ({ kind, cents }) => (isIncome(kind) ? cents : 0)),
    costCents: kinds.reduce((sum, { kind, cents }) => sum - (isIncome(kind) ? 0 : cents), 0),
  };
}

export function ledgerPage(game: Reader, year: number): LedgerPage {
  const { years } = game.read(slice);
  const { months, honeyGrams, lines } = years[year - 1] ?? BLANK;
  const balanceAfter = (count: number): number => {
    const { incomeCents, costCents } = takingsOf(years.slice(0, count).flatMap((one) => one.months));
    return STARTING_CENTS + incomeCents - costCents;
  };
  const begun = Math.floor(today(game) / DAYS_A_MONTH) + 1 - (year - 1) * MONTHS.length;
  const takings = takingsOf(months);
  return {
    kind: 'ledger',
    year: takings,
    months: months.slice(0, begun).map((month) => takingsOf([month])),
    openingCents: balanceAfter(year - 1),
    closingCents: balanceAfter(year),
    honeyGrams,
    poundCents: honeyGrams < GRAMS_A_POUND ? null : Math.round((takings.costCents * GRAMS_A_POUND) / honeyGrams),
    lines,
  };
}

export const ledger: Feature = {
  slices: [slice],
  listeners: [
    on(moneyMoved, (game, { cents, kind, memo }) => {
      if (cents === 0) return;
      const day = today(game);
      const month = MONTHS.indexOf(dateOf(day).month);
      changeThisYear(game, ({ months, lines }) => ({
        months: months.with(month, { ...months[month], [kind]: (months[month]![kind] ?? 0) + cents }),
        lines: withLine(lines, { day, kind, memo, cents }),
      }));
    }),
    on(honeyExtracted, (game, { grams }) =>
      changeThisYear(game, ({ honeyGrams }) => ({ honeyGrams: honeyGrams + grams })),
    ),
  ],
};
