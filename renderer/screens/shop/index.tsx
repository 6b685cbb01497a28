import './shop.css';
import { useState } from 'react';
import { bought, shopView, type WareView } from '#shared/contracts/trade.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Screen } from '../../app/screen.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Layer, Shopkeeper, TradeCorner } from '../../ui/index.ts';
import { Counter } from './Counter.tsx';
import { Ware } from './Ware.tsx';

/** The row of the painting on which each shelf's goods stand. */
const SHELVES: [WareView['shelf'], number][] = [
  ['gear', 116],
  ['woodenware', 180],
  ['bees', 244],
  ['supplies', 308],
];

const THANKS = ['screen.shop.thanks.0', 'screen.shop.thanks.1', 'screen.shop.thanks.2'];

function Overlay() {
  const shop = useView(shopView);
  const [chosen, setChosen] = useState<ItemId>();
  const [purchases, setPurchases] = useState(0);
  useGameEvent(bought, () => setPurchases((count) => count + 1));
  if (!shop) return null;
  return (
    <Backdrop label={t('screen.shop')}>
      <Layer picture="backdrops/shop" />
      <Shopkeeper
        person="tanner"
        x={500}
        y={216}
        room={168}
        expression={purchases ? 'glad' : 'plain'}
        says={t(purchases ? THANKS[(purchases - 1) % THANKS.length]! : shop.greeting)}
      />
      {SHELVES.map(([shelf, y]) => (
        <div
          key={shelf}
          className="shop-shelf"
          role="group"
          aria-label={t(`screen.shop.shelf.${shelf}`)}
          style={at(62, y - 32)}
        >
          {shop.wares
            .filter((ware) => ware.shelf === shelf)
            .map((ware) => (
              <Ware
                key={ware.look.item}
                ware={ware}
                isChosen={ware.look.item === chosen}
                onChoose={() => setChosen(ware.look.item)}
              />
            ))}
        </div>
      ))}
      <Counter ware={shop.wares.find(({ look }) => look.item === chosen)} />
      <TradeCorner />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
