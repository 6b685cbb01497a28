import '../book/book.css';
import './hindsight.css';
import { useState } from 'react';
import { hindsightView, lastChanceView } from '#shared/contracts/hindsight.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer, OfferButton, spriteUrl } from '../../ui/index.ts';
import { Beside } from './Beside.tsx';
import { Choosing } from './Choosing.tsx';
import { Truth } from './Truth.tsx';

type Page = 'truth' | 'choosing' | 'beside';

function Overlay() {
  const view = useView(hindsightView);
  const chance = useView(lastChanceView);
  const [page, setPage] = useState<Page>(view?.whatIf ? 'beside' : 'truth');
  const [rerunning, setRerunning] = useState(false);
  const tabs = { truth: 'truth', whatIf: view?.whatIf ? 'beside' : 'choosing' } as const;
  useIntent('useThird', () => setPage(page === 'truth' ? tabs.whatIf : 'truth'), { label: t('book.on') });
  if (!view) return null;

  const rerun = async ({ command }: Offer): Promise<void> => {
    setRerunning(true);
    const { ok } = await send(command);
    setRerunning(false);
    if (ok) setPage('beside');
  };
  const ask = (offer: Offer): void => void (rerunning || rerun(offer));
  const pages = { view, ask, onChoose: () => setPage('choosing') };
  return (
    <Backdrop label={t('hindsight.title')}>
      <Layer picture="hindsight/notebook" />
      <nav className="book-tabs ui-lettered" style={at(88, 25, 420, 21)}>
        {Object.entries(tabs).map(([id, to]) => (
          <Button
            key={id}
            tone="bare"
            className="book-tab"
            aria-current={(id === 'truth') === (page === 'truth') || undefined}
            onPress={() => setPage(to)}
          >
            {t(`hindsight.tab.${id}`)}
          </Button>
        ))}
      </nav>
      <div key={page} className="book-spread hindsight ui-lettered" aria-busy={rerunning}>
        {page === 'truth' ? (
          <Truth {...pages} chance={chance} />
        ) : page === 'beside' && view.whatIf ? (
          <Beside {...pages} whatIf={view.whatIf} />
        ) : (
          <Choosing view={view} ask={ask} />
        )}
      </div>
      {rerunning && (
        <p className="hindsight-rerunning ui-panel ui-paper" role="status">
          <img className="hindsight-flier" src={spriteUrl('hindsight/flier')} alt="" />
          {t('hindsight.rerunning')}
        </p>
      )}
      <OfferButton offer={view.back} intent="back" className="book-close" />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
