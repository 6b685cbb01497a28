import './opening.css';
import { useState } from 'react';
import type { Looks } from '#shared/domain/keeper.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Backdrop, Button, KeyCap } from '../../ui/index.ts';
import { BeeYard, Drive, Letter, TitleCard } from './pictures.tsx';

const PICTURES = [Letter, Drive, BeeYard, TitleCard];

/** Four pictures, which wait for the reader. */
export function Opening({ looks, onDone }: { looks: Looks; onDone: () => unknown }) {
  const [shown, setShown] = useState(0);
  const Picture = PICTURES[shown]!;
  const last = shown === PICTURES.length - 1;
  const next = (): unknown => (last ? onDone() : setShown(shown + 1));
  useIntent('advance', next);
  useIntent('back', onDone, { enabled: last });
  return (
    <Backdrop label={t('opening.label')}>
      <div aria-live="polite">
        <div key={shown} className="ui-layer ui-lettered opening-picture">
          <Picture looks={looks} />
        </div>
      </div>
      <div className="opening-controls">
        <Button tone="honey" className="ui-timed" autoFocus onPress={next}>
          <span aria-hidden>
            <KeyCap intent="advance" />
          </span>
          {t(last ? 'opening.begin' : 'opening.next')}
        </Button>
        {!last && (
          <Button className="ui-timed" intent="back" onPress={onDone}>
            {t('opening.skip')}
          </Button>
        )}
      </div>
    </Backdrop>
  );
}
