import './waiting.css';
import { type CSSProperties, useState } from 'react';
import { statusView, type StatusView } from '#shared/contracts/status.ts';
import { type Awaited, LATEST_WAIT_MINUTE, waitingView } from '#shared/contracts/waiting.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { columnOf, DAY_SCENE } from '#shared/domain/day-scene.ts';
import { useClockHold, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { formatMinute, t } from '../../text/index.ts';
import { Modal, OfferButton, Panel, sceneryAt, Sign } from '../../ui/index.ts';
import { DayScene, NearLawn, picture, pixels } from './DayScene.tsx';
import { hang } from './hanging.ts';

const STRING_DROP = 12;

function Snapshot({ awaited: { minute, subject, festive }, status }: { awaited: Awaited; status: StatusView }) {
  const [sky, ground] = [`sky-${dateOf(status.day).month}`, `ground-${sceneryAt(status).season}`];
  const layers = [...(festive ? ['bunting'] : []), `at-${subject}`, ground];
  return (
    <span
      className="waiting-snapshot"
      style={{ backgroundImage: picture(sky), '--hour': pixels(Math.round(columnOf(minute))) } as CSSProperties}
    >
      <span style={{ backgroundImage: layers.map(picture).join() }} />
    </span>
  );
}

function Choices({ onClose }: { onClose: () => void }) {
  const view = useView(waitingView);
  const status = useView(statusView);
  const [chosen, setChosen] = useState<number>();
  useIntent('wait', onClose);
  if (!view || !status) return null;
  const { awaited, hours } = view;
  const { width, lefts } = hang(awaited.map(({ minute }) => minute));
  const choice = ({ minute, offer }: (typeof hours)[number]) => ({
    offer,
    tone: 'bare' as const,
    onSent: onClose,
    onFocus: () => setChosen(minute),
  });
  return (
    <div className="waiting-choices">
      <DayScene
        status={status}
        marked={hours.map(({ minute }) => minute)}
        chosen={chosen ?? Math.min(status.minute, LATEST_WAIT_MINUTE)}
      />
      {awaited.length > 0 && (
        <div className="waiting-awaited" data-row>
          <NearLawn status={status} />
          <svg className="waiting-strings" viewBox={`0 0 ${DAY_SCENE.w} ${STRING_DROP}`} aria-hidden>
            {awaited.map(({ minute }, i) => (
              <path
                key={i}
                d={`M${columnOf(minute)} 0 L${lefts[i]! + width / 2} ${STRING_DROP}`}
                data-chosen={minute === chosen || undefined}
              />
            ))}
          </svg>
          {awaited.map((one, i) => (
            <OfferButton
              key={i}
              {...choice(one)}
              className="waiting-for"
              autoFocus={i === 0}
              style={{ '--left': pixels(lefts[i]!), '--width': pixels(width) } as CSSProperties}
            >
              <Panel kind="paper">
                <Snapshot awaited={one} status={status} />
                <span>{t(one.offer.label)}</span>
                <span className="ui-soft">
                  <Sign name="clock" /> {formatMinute(one.minute)}
                </span>
              </Panel>
            </OfferButton>
          ))}
        </div>
      )}
      {hours.length === 0 ? (
        <p>{t('wait.bedtime')}</p>
      ) : (
        <div className="waiting-hours">
          <span className="waiting-now ui-small">{t('wait.now')}</span>
          {hours.map((hour, i) => (
            <OfferButton key={hour.minute} {...choice(hour)} autoFocus={i + awaited.length === 0}>
              <span className="ui-tag ui-small" data-chosen={hour.minute === chosen || undefined}>
                {t(hour.offer.label)}
              </span>
            </OfferButton>
          ))}
        </div>
      )}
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
