import './yard-work.css';
import { useState } from 'react';
import type { YardJobView } from '#shared/contracts/checks.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, ItemIcon, Modal, OfferButton, Panel } from '../../ui/index.ts';

function Job({ look, wanting, doing, offer, onDone }: YardJobView & { onDone: () => void }) {
  const [reason] = offer.refusals;
  const reach = doing < wanting ? t('yardWork.someHives', { doing, wanting }) : t('yardWork.hives', { count: doing });
  return (
    <OfferButton offer={offer} tone="bare" onSent={({ ok }) => ok && onDone()}>
      <Panel kind="paper" className="yard-job" data-lacking={!isEnabled(offer) || undefined}>
        <ItemIcon look={look} />
        <h3>{t(offer.label)}</h3>
        <p className="ui-small ui-soft">
          {reason ? t(reason) : reach}
          {!reason && <CostTag cost={offer.cost} />}
        </p>
      </Panel>
    </OfferButton>
  );
}

/** The list closes when a job is done, so that the change is seen on the hives. */
export function YardWork({ jobs }: { jobs: YardJobView[] }) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button intent="take" onPress={() => setOpen(true)} preventFocusOnPress>
        {t('yardWork.title')}
      </Button>
      {open && (
        <Modal title={t('yardWork.title')} onClose={close} className="yard-work">
          <p>{t(jobs.length > 0 ? 'yardWork.about' : 'yardWork.notWanted')}</p>
          <div className="yard-jobs">
            {jobs.map((job) => (
              <Job key={job.job} {...job} onDone={close} />
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}
