import './book.css';
import { leave } from '#shared/contracts/activity.ts';
import { bookView } from '#shared/contracts/book.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, KeyCap, Layer, OfferButton, Sign } from '../../ui/index.ts';
import { HiveSpread } from './HiveSpread.tsx';
import { LedgerSpread } from './LedgerSpread.tsx';
import { Tabs } from './Tabs.tsx';

function Overlay() {
  const book = useView(bookView);
  const close = () => send(leave({}));
  useIntent('book', close);
  if (!book) return null;
  const { page, year, today, tabs } = book;
  const place = `${tabs.findIndex(({ open }) => open)} ${year}`;
  return (
    <Backdrop label={t('book.title')}>
      <Layer picture={page.kind === 'hive' ? 'books/record-book' : 'books/ledger'} />
      <Tabs tabs={tabs} />
      <div key={place} className="book-spread ui-lettered">
        {page.kind === 'hive' ? (
          <HiveSpread page={page} year={year} today={today} />
        ) : (
          <LedgerSpread page={page} year={year} />
        )}
      </div>
      <div className="book-year ui-lettered" style={at(226, 56, 118, 16)}>
        <OfferButton offer={book.earlier} tone="bare" intent="fewer" aria-label={t(book.earlier.label)}>
          <KeyCap intent="fewer" />
          <Sign name="left" />
        </OfferButton>
        {t('book.year', { year })}
        <OfferButton offer={book.later} tone="bare" intent="more" aria-label={t(book.later.label)}>
          <Sign name="right" />
          <KeyCap intent="more" />
        </OfferButton>
      </div>
      <Button intent="back" className="book-close" onPress={close}>
        {t('book.close')}
      </Button>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
