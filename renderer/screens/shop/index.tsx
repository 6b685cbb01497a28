import './shop.css';
import { useState } from 'react';
import { bought, shopView, type WareView } from '#shared/contracts/trade.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Screen } from '../../app/screen.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Layer, Panel, Shopkeeper, TradeCorner } from '../../ui/index.ts';
import { Counter } from './Counter.tsx';
import { Shelf } from './Shelf.tsx';

const SHELVES: WareView['shelf'][] = ['gear', 'woodenware', 'bees', 'supplies'];

const THANKS = ['screen.shop.thanks.0', 'screen.shop.thanks.1', 'screen.shop.thanks.2'];

function Overlay() {
  const shop = useView(shopView);
  const [chosen, setChosen] = useState<ItemId>();
  const [purchases, setPurchases] = useState(0);
  useGameEvent(bought, () => setPurchases((count) => count + 1));
  if (!shop) return null;
  const ware = shop.wares.find(({ look }) => look.item === chosen);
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
      {SHELVES.map((shelf, row) => (
        <Shelf
          key={shelf}
          shelf={shelf}
          row={row}
          wares={shop.wares.filter((other) => other.shelf === shelf)}
          chosen={chosen}
          onChoose={setChosen}
        />
      ))}
      {ware ? (
        <Counter key={chosen} ware={ware} />
      ) : (
        <Panel kind="paper" className="ui-soft" style={at(438, 246, 234)}>
          {t('screen.shop.choose')}
        </Panel>
      )}
      <TradeCorner />
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
