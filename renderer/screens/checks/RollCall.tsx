import './roll-call.css';
import { useState } from 'react';
import type { CheckedHiveView, ChecksView } from '#shared/contracts/checks.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, OfferButton, Panel, Sign } from '../../ui/index.ts';
import { FeedMark } from './Cards.tsx';

function Line({ hive }: { hive: CheckedHiveView }) {
  const words = hive.checks.flatMap((check) => check.words);
  return (
    <Panel kind="paper" role="group" aria-label={t(hive.name)} className="roll-call-hive">
      <h3>
        {hive.worrying && <Sign name="warning" label={t('rollCall.worrying')} />}
        <bdi>{t(hive.name)}</bdi>
      </h3>
      <p className={words.length === 0 ? 'ui-soft' : hive.checks.length > 1 ? 'ui-small' : undefined}>
        {words.length > 0 ? words.map((line) => t(line)).join(' ') : t('rollCall.unchecked')}
      </p>
      <FeedMark hive={hive} keyed={false} />
      <OfferButton offer={hive.manage} />
    </Panel>
  );
}

/** Today's findings for the whole yard on one sheet, with the hives that need a look first. */
export function RollCall({ view }: { view: ChecksView }) {
  const [open, setOpen] = useState(false);
  const hives = view.hives.toSorted((one, other) => Number(other.worrying) - Number(one.worrying));
  return (
    <>
      <Button intent="notes" onPress={() => setOpen(true)} preventFocusOnPress>
        {t('rollCall.title')}
      </Button>
      {open && (
        <Modal title={t('rollCall.title')} onClose={() => setOpen(false)} className="roll-call">
          <div className="roll-call-hives">
            {hives.map((hive) => (
              <Line key={hive.id} hive={hive} />
            ))}
          </div>
          <div className="ui-row">
            <OfferButton offer={view.round} intent="batch" tone="honey" />
            <OfferButton offer={view.markAll} intent="mark" autoFocus />
            <OfferButton offer={view.feedRound} intent="feed" />
          </div>
        </Modal>
      )}
    </>
  );
}
