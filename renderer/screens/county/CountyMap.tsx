import './county.css';
import { useState } from 'react';
import { statusView } from '#shared/contracts/status.ts';
import { countyView } from '#shared/contracts/travel.ts';
import { PLACE_OF, siteAt } from '#shared/domain/yards.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { useClockHold, useView } from '../../client/index.ts';
import { useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, FullScreen, Layer, spriteUrl } from '../../ui/index.ts';
import { PatchMap } from './PatchMap.tsx';
import { Pin } from './Pin.tsx';
import { PlaceCard } from './PlaceCard.tsx';
import { YardMap } from './YardMap.tsx';

function Unfolded({ onClose }: { onClose: () => void }) {
  const county = useView(countyView);
  const status = useView(statusView);
  const [chosen, setChosen] = useState<PlaceId>();
  const [sheet, turnTo] = useState<'places' | 'yards' | 'forage'>('places');
  const [ofYards, ofForage] = [sheet === 'yards', sheet === 'forage'];
  useIntent('map', onClose);
  if (!county || !status) return null;
  const place = county.places.find(({ id }) => id === (chosen ?? county.here))!;
  const close = (
    <Button intent="back" excludeFromTabOrder onPress={onClose}>
      {t('county.close')}
    </Button>
  );
  return (
    <Backdrop label={t('county.name')}>
      <Layer picture="county/paper" />
      <header className="county-title" style={at(318, 40, 160, 44)}>
        <h2 className="ui-large">{t('county.name')}</h2>
        <p className="ui-soft">{t('county.now', { day: status.day, minute: status.minute })}</p>
      </header>
      <Button
        intent="flip"
        className="yard-switch"
        style={at(318, 86)}
        excludeFromTabOrder
        onPress={() => turnTo(ofYards ? 'places' : 'yards')}
      >
        {t(ofYards ? 'yards.hide' : 'yards.show')}
      </Button>
      <Button
        intent="useSecond"
        style={at(236, 346)}
        excludeFromTabOrder
        onPress={() => turnTo(ofForage ? 'places' : 'forage')}
      >
        {t(ofForage ? 'patch.hide' : 'patch.show')}
      </Button>
      {ofForage ? (
        <PatchMap>{close}</PatchMap>
      ) : ofYards ? (
        <YardMap
          first={siteAt(place.id) ?? 'home'}
          offerFor={(site) => county.places.find(({ id }) => id === PLACE_OF[site])!.travel}
          onGone={onClose}
        >
          {close}
        </YardMap>
      ) : (
        <>
          <div className="county-bench" style={at(288, 101, 24, 16)}>
            <img className="county-vignette" src={spriteUrl('county/bench')} alt="" />
            <span className="county-label ui-small">{t('county.bench')}</span>
          </div>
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
            {close}
          </div>
        </>
      )}
    </Backdrop>
  );
}

export function CountyMap({ onClose }: { onClose: () => void }) {
  useClockHold();
  return (
    <FullScreen label={t('county.title')} className="county" onClose={onClose}>
      <Unfolded onClose={onClose} />
    </FullScreen>
  );
}
