import './post.css';
import { useState } from 'react';
import { postHandled, postView } from '#shared/contracts/post.ts';
import type { Screen } from '../../app/screen.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Backdrop, Layer, Shopkeeper, TradeCorner } from '../../ui/index.ts';
import { Catalogue } from './Catalogue.tsx';
import { Parcel } from './Parcel.tsx';
import { Slips } from './Slips.tsx';

const FACES = { ordered: 'glad', handedOver: 'glad', foundDead: 'worried', refunded: 'plain' } as const;

function Overlay() {
  const post = useView(postView);
  const [last, setLast] = useState<typeof postHandled.detail>();
  useGameEvent(postHandled, setLast);
  if (!post) return null;
  return (
    <Backdrop label={t('screen.post')}>
      <Layer picture="counters/post-office" />
      <Catalogue suppliers={post.suppliers} />
      <Shopkeeper
        person="june"
        x={520}
        y={200}
        room={150}
        expression={last ? FACES[last.deed] : 'plain'}
        says={t(last?.says ?? post.greeting)}
      />
      <Parcel order={post.orders.find(({ stage }) => stage !== 'coming')} />
      <Slips orders={post.orders} />
      <TradeCorner />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
