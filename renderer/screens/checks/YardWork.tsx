import './yard-work.css';
import { type ReactNode, useState } from 'react';
import type { YardJobView } from '#shared/contracts/checks.ts';
import { statusView } from '#shared/contracts/status.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, CostTag, Modal, OfferButton, Panel, sceneryAt, spriteUrl } from '../../ui/index.ts';

function Job({ job, wanting, doing, offer, onDone }: YardJobView & { onDone: () => void }) {
  const [reason] = offer.refusals;
  const reach = doing < wanting ? t('yardWork.someHives', { doing, wanting }) : t('yardWork.hives', { count: doing });
  return (
    <OfferButton offer={offer} tone="bare" className="yard-job" onSent={({ ok }) => ok && onDone()}>
      <span className="yard-job-picture">
        <img src={spriteUrl(`yard-work/${job}`)} alt="" />
        <img src={spriteUrl(`yard-work/${job}-part`)} alt="" className="yard-job-part" />
      </span>
      <Panel kind="paper">
        <h3>{t(offer.label)}</h3>
        <p className="ui-small ui-soft">
          {reason ? t(reason) : reach}
          {!reason && <CostTag cost={offer.cost} />}
        </p>
      </Panel>
    </OfferButton>
  );
}

/** The bee yard in its season. The lawn goes on for as long as there are jobs to stand on it. */
function Yard({ children }: { children: ReactNode }) {
  const status = useView(statusView);
  if (!status) return null;
  const { season } = sceneryAt(status);
  const layers = [`waiting/border-${season}`, `yard-work/yard-${season}`, 'yard-work/sky', `waiting/lawn-${season}`];
  return (
    <div className="yard-jobs" style={{ backgroundImage: layers.map((layer) => `url("${spriteUrl(layer)}")`).join() }}>
      {children}
    </div>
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
          <Yard>
            {jobs.map((job) => (
              <Job key={job.job} {...job} onDone={close} />
            ))}
          </Yard>
        </Modal>
      )}
    </>
  );
}
