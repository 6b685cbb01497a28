import type { HivePage } from '#shared/contracts/book.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { formatDay, t } from '../../text/index.ts';
import { at, spriteUrl } from '../../ui/index.ts';
import { Lines } from './Lines.tsx';
import { YearCharts } from './YearCharts.tsx';

export function HiveSpread({ page, year, today }: { page: HivePage; year: number; today: number }) {
  const current = dateOf(today).year === year;
  const days = [...new Set(page.entries.map(({ day }) => day))].toReversed();
  return (
    <>
      <h2 className="book-heading" style={at(86, 56, 258, 18)}>
        {t(page.name)}
      </h2>
      <img src={spriteUrl('books/queen')} alt="" style={at(84, 82, 28, 36)} />
      <section className="book-queen" style={at(116, 77, 228, 48)} aria-label={t('book.queen')}>
        {page.queen.map((line) => (
          <p key={line.key}>{t(line)}</p>
        ))}
      </section>
      <YearCharts page={page} today={current ? today : null} />
      {days.length === 0 ? (
        <div className="book-blank" style={at(390, 96, 232)}>
          <img src={spriteUrl('books/sketch')} alt="" />
          <p>{t(current ? 'book.blank' : 'book.blankYear')}</p>
          {current && <p className="ui-soft">{t('book.blank.bob')}</p>}
        </div>
      ) : (
        <Lines top={58} label={t('book.entries')}>
          {days.map((day) => (
            <li key={day}>
              <h3 className="book-date">{formatDay(day)}</h3>
              {page.entries
                .filter((entry) => entry.day === day)
                .map(({ kind, lines, times, grams, seen }, i) => (
                  <p key={i} className={`book-entry book-${kind}-entry`}>
                    <img src={spriteUrl(`books/mark-${kind}`)} alt="" />
                    {[
                      ...lines.map((line) => t(line)),
                      ...(times ? [t('book.times', { times })] : []),
                      ...(kind === 'honey' && grams ? [t('book.weighed', { grams })] : []),
                      ...(seen && seen.step <= 5 ? [t('book.counted', seen)] : []),
                    ].join(' ')}
                  </p>
                ))}
            </li>
          ))}
        </Lines>
      )}
    </>
  );
}
