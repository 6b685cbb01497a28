import './bed.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { bedView, type RestGoal } from '#shared/contracts/rest.ts';
import { statusView } from '#shared/contracts/status.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import {
  at,
  Backdrop,
  Button,
  Layer,
  OfferButton,
  Outside,
  Panel,
  sceneryAt,
  Sign,
  type SignName,
} from '../../ui/index.ts';
import { Calendar } from './Calendar.tsx';

const SIGNS: Record<RestGoal['until'], SignName> = {
  tomorrow: 'sun',
  market: 'stall',
  event: 'flag',
  honey: 'drop',
  date: 'calendar',
};

function Overlay() {
  const bed = useView(bedView);
  const [looking, setLooking] = useState<{ day: number; note: string }>();
  const status = useView(statusView);
  if (!bed || !status) return null;
  return (
    <Backdrop label={t('screen.bed')}>
      <Outside scenery={sceneryAt(status)} right={-290} up={125} />
      <Layer picture="backdrops/bedroom" />
      <div className="bed-wall" style={at(190, 30, 484)}>
        <Panel className="bed-choices">
          <h2>{t('screen.bed.until')}</h2>
          {bed.choices.map(({ until, day, about, offer }) => (
            <OfferButton key={until} offer={offer} onFocus={() => setLooking({ day, note: t(about) })}>
              <Sign name={SIGNS[until]} />
              {t(offer.label)}
            </OfferButton>
          ))}
          <Button intent="back" onPress={() => send(leave({}))}>
            {t('screen.bed.stayUp')}
          </Button>
        </Panel>
        <Calendar dates={bed.dates} ringed={looking?.day} onLook={(day, note) => setLooking({ day, note })} />
        <Panel kind="plaque" className="bed-note" aria-live="polite">
          {looking?.note}
        </Panel>
      </div>
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
