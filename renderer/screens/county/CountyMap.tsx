import './county.css';
import { useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { statusView } from '#shared/contracts/status.ts';
import { countyView } from '#shared/contracts/travel.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { useClockHold, useView } from '../../client/index.ts';
import { InputLayer, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, Layer } from '../../ui/index.ts';
import { Pin } from './Pin.tsx';
import { PlaceCard } from './PlaceCard.tsx';

function Unfolded({ onClose }: { onClose: () => void }) {
  const county = useView(countyView);
  const status = useView(statusView);
  const [chosen, setChosen] = useState<PlaceId>();
  useIntent('map', onClose);
  if (!county || !status) return null;
  const place = county.places.find(({ id }) => id === (chosen ?? county.here))!;
  return (
    <Backdrop label={t('county.name')}>
      <Layer picture="county/paper" />
      <header className="county-title" style={at(318, 40, 160, 44)}>
        <h2 className="ui-large">{t('county.name')}</h2>
        <p className="ui-soft">{t('county.now', { day: status.day, minute: status.minute })}</p>
      </header>
      {county.places.map((one) => (
        <Pin
          key={one.id}
          place={one}
          here={one.id === county.here}
          onChoose={() => setChosen(one.id)}
          onGone={onClose}
        />
      ))}
      <div className="county-side" style={at(504, 28, 170, 346)}>
        <PlaceCard place={place} here={place.id === county.here} onGone={onClose} />
        <Button intent="back" excludeFromTabOrder onPress={onClose}>
          {t('county.close')}
        </Button>
      </div>
    </Backdrop>
  );
}

export function CountyMap({ onClose }: { onClose: () => void }) {
  useClockHold();
  return (
    <InputLayer>
      <ModalOverlay className="county" isOpen onOpenChange={onClose}>
        <Modal>
          <Dialog aria-label={t('county.title')}>
            <Unfolded onClose={onClose} />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </InputLayer>
  );
}
