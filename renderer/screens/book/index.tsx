import './book.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { bookView } from '#shared/contracts/book.ts';
import { reelOffersView } from '#shared/contracts/timelapse.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { TimeLapse } from '../../timelapse/TimeLapse.tsx';
import { at, Backdrop, Button, KeyCap, Layer, OfferButton, Sign } from '../../ui/index.ts';
import { CallRecord } from '../call/CallRecord.tsx';
import { FieldGuide } from '../field-guide/FieldGuide.tsx';
import { HiveSpread } from './HiveSpread.tsx';
import { LedgerSpread } from './LedgerSpread.tsx';
import { ShelfSpread } from './ShelfSpread.tsx';
import { Tabs } from './Tabs.tsx';
import { Pedigree } from '../../queens/Pedigree.tsx';

function Overlay() {
  const book = useView(bookView);
  const reels = useView(reelOffersView);
  const close = () => send(leave({}));
  const [reading, setReading] = useState(false);
  const [tracing, setTracing] = useState(false);
  const [charting, setCharting] = useState(false);
  useIntent('book', close);
  if (!book) return null;
  if (reading) return <FieldGuide onClose={() => setReading(false)} />;
  if (tracing) return <Pedigree onClose={() => setTracing(false)} />;
  if (charting) return <CallRecord onClose={() => setCharting(false)} />;
  const { page, year, today, tabs } = book;
  const reel = reels?.[tabs.find(({ open }) => open)?.hive ?? ''];
  const place = `${tabs.findIndex(({ open }) => open)} ${year}`;
  return (
    <Backdrop label={t('book.title')}>
      <Layer picture={page.kind === 'ledger' ? 'books/ledger' : 'books/record-book'} />
      <Tabs tabs={tabs} />
      <div key={place} className="book-spread ui-lettered">
        {page.kind === 'hive' ? (
          <HiveSpread page={page} year={year} today={today} />
        ) : page.kind === 'shelf' ? (
          <ShelfSpread page={page} />
        ) : (
          <LedgerSpread page={page} year={year} />
        )}
      </div>
      {page.kind !== 'shelf' && (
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
      )}
      <Button intent="fieldGuide" className="book-guide" onPress={() => setReading(true)}>
        {t('fieldGuide.title')}
      </Button>
      <Button intent="pedigree" className="book-queens" onPress={() => setTracing(true)}>
        {t('queens.book')}
      </Button>
      <Button intent="check" className="book-calls" onPress={() => setCharting(true)}>
        {t('call.record')}
      </Button>
      {reel && <OfferButton offer={reel} intent="watch" className="book-lapse" />}
      <TimeLapse />
      <Button intent="back" className="book-close" onPress={close}>
        {t('book.close')}
      </Button>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
