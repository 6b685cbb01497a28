import { useState } from 'react';
import type { LedgerPage } from '#shared/contracts/book.ts';
import { dateOf, MONTHS } from '#shared/domain/calendar.ts';
import { formatMoney, t } from '../../text/index.ts';
import { at } from '../../ui/index.ts';
import { Lines } from './Lines.tsx';
import { MonthChart } from './MonthChart.tsx';

const Sum = ({ label, cents, plain }: { label: string; cents: number; plain?: boolean }) => (
  <p className="book-sum">
    <span>{label}</span>
    <span className={plain ? undefined : cents < 0 ? 'book-out' : 'book-in'}>{formatMoney(cents)}</span>
  </p>
);

export function LedgerSpread({ page, year }: { page: LedgerPage; year: number }) {
  const [month, setMonth] = useState<number>();
  const takings = month === undefined ? page.year : page.months[month]!;
  const period = month === undefined ? t('book.year', { year }) : t(`month.${MONTHS[month]}`);
  const profitCents = page.year.incomeCents - page.year.costCents;
  const lines = page.lines.filter(({ day }) => month === undefined || dateOf(day).month === MONTHS[month]);
  return (
    <>
      <h2 className="book-heading" style={at(86, 56, 258, 18)}>
        {t('ledger.title')}
      </h2>
      <MonthChart
        months={page.months}
        chosen={month}
        onChoose={(next) => setMonth(next === month ? undefined : next)}
      />
      <section className="book-totals" style={at(92, 226, 248, 116)} aria-label={t('ledger.totals')}>
        <Sum label={t('ledger.opening')} cents={page.openingCents} plain />
        <Sum label={t('ledger.income')} cents={page.year.incomeCents} />
        <Sum label={t('ledger.costs')} cents={0 - page.year.costCents} />
        <Sum label={t(profitCents < 0 ? 'ledger.loss' : 'ledger.profit')} cents={profitCents} />
        <Sum label={t('ledger.closing')} cents={page.closingCents} plain />
        <p className="ui-soft">
          {page.poundCents === null
            ? t('ledger.noHoney')
            : t('ledger.perPound', { grams: page.honeyGrams, poundCents: page.poundCents })}
        </p>
      </section>
      <Lines key={month} top={58} label={period}>
        <li>
          <h3 className="book-date">{t('ledger.byKind', { period })}</h3>
          {takings.kinds.map(({ kind, cents }) => (
            <Sum key={kind} label={t(`ledger.kind.${kind}`)} cents={cents} />
          ))}
          {takings.kinds.length === 0 && <p className="ui-soft">{t('ledger.blank')}</p>}
        </li>
        {lines.length > 0 && (
          <li>
            <h3 className="book-date book-apart">{t('ledger.latest')}</h3>
            {lines.map(({ day, kind, memo, cents }, i) => {
              const { month: name, dayOfMonth } = dateOf(day);
              const values = {
                month: t(`month.${name}`),
                date: dayOfMonth,
                what: t(memo ?? `ledger.kind.${kind}`),
              };
              return <Sum key={i} label={t('ledger.line', values)} cents={cents} />;
            })}
          </li>
        )}
      </Lines>
    </>
  );
}
