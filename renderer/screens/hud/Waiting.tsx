import './waiting.css';
import { waitingView } from '#shared/contracts/waiting.ts';
import { useClockHold, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { formatMinute, t } from '../../text/index.ts';
import { Modal, OfferButton, Sign } from '../../ui/index.ts';

function Choices({ onClose }: { onClose: () => void }) {
  const view = useView(waitingView);
  useIntent('wait', onClose);
  if (!view) return null;
  if (view.hours.length === 0) return <p>{t('wait.bedtime')}</p>;
  return (
    <div className="waiting-choices">
      {view.awaited.map(({ minute, offer }, i) => (
        <OfferButton key={i} offer={offer} tone="honey" className="waiting-for" autoFocus={i === 0} onSent={onClose}>
          <span>{t(offer.label)}</span>
          <span>
            <Sign name="clock" /> {formatMinute(minute)}
          </span>
        </OfferButton>
      ))}
      <div className="waiting-hours">
        {view.hours.map((offer, i) => (
          <OfferButton key={i} offer={offer} autoFocus={i + view.awaited.length === 0} onSent={onClose}>
            {t(offer.label)}
          </OfferButton>
        ))}
      </div>
    </div>
  );
}

export function Waiting({ onClose }: { onClose: () => void }) {
  useClockHold();
  return (
    <Modal title={t('wait.title')} onClose={onClose} className="waiting">
      <Choices onClose={onClose} />
    </Modal>
  );
}
