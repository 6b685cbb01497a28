import './market.css';
import { useState } from 'react';
import { statusView } from '#shared/contracts/status.ts';
import { marketView, sold } from '#shared/contracts/trade.ts';
import { worldView } from '#shared/contracts/world.ts';
import type { Screen } from '../../app/screen.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { Label } from '../../honey/index.ts';
import { formatMoney, t } from '../../text/index.ts';
import {
  at,
  Backdrop,
  Button,
  ItemIcon,
  Layer,
  Lit,
  OfferButton,
  Outside,
  Panel,
  sceneryAt,
  Shopkeeper,
  TradeCorner,
} from '../../ui/index.ts';
import { Chalkboard } from './Chalkboard.tsx';
import { Coins } from './Coins.tsx';
import { CraftPrices } from './CraftPrices.tsx';
import { firstLot } from './first-lot.ts';
import { Receipt } from './Receipt.tsx';

const THANKS = ['screen.market.thanks.0', 'screen.market.thanks.1', 'screen.market.thanks.2'];

function Overlay() {
  const market = useView(marketView);
  const status = useView(statusView);
  const atFarm = useView(worldView)?.place === 'home';
  const [chosen, setChosen] = useState(() => firstLot(market?.lots ?? []));
  const [sales, setSales] = useState<number[]>([]);
  const [browsing, setBrowsing] = useState(false);
  useGameEvent(sold, ({ cents }) => setSales((before) => [...before, cents]));
  if (!market || !status) return null;
  const scenery = sceneryAt(status);
  const lot = market.lots[chosen] ?? market.lots[firstLot(market.lots)];
  const takings = sales.at(-1);
  const expression = lot?.measured?.grade === 'fermented' ? 'worried' : takings ? 'glad' : 'plain';
  return (
    <Backdrop label={t(atFarm ? 'screen.market.atFarm' : 'screen.market')}>
      {atFarm ? (
        <Outside scenery={scenery} right={148} up={100} />
      ) : (
        <Outside scenery={scenery} land={`backdrops/square-${scenery.season}`} up={70} />
      )}
      <Lit light={scenery.light}>
        <Layer picture={atFarm ? 'backdrops/pickup' : 'backdrops/stall'} />
      </Lit>
      <Shopkeeper
        person="frank"
        x={148}
        y={208}
        room={300}
        expression={expression}
        says={t(market.news ?? (takings ? THANKS[(sales.length - 1) % THANKS.length]! : market.greeting))}
      />
      <Chalkboard market={market} hung={!atFarm} />
      <p className="market-nameplate ui-panel ui-plaque" style={at(132, 232, 100)}>
        {t('square.nameplate')}
      </p>
      <div className="market-lots" style={at(232, 192, 436)}>
        {market.lots.map((one, i) => (
          <Button
            key={i}
            tone="bare"
            className="ui-standing"
            aria-label={t('screen.market.lot', { name: one.stack.name, count: one.stack.count, cents: one.unitCents })}
            tip={one.stack.label ? <Label label={one.stack.label} /> : t(one.stack.name)}
            aria-pressed={one === lot}
            onPress={() => setChosen(i)}
          >
            <ItemIcon look={{ ...one.stack.look, grade: one.measured?.grade }} count={one.stack.count} />
            <span className="ui-tag">{formatMoney(one.unitCents)}</span>
          </Button>
        ))}
      </div>
      {lot ? (
        <Receipt lot={lot} />
      ) : (
        <Panel kind="paper" style={at(232, 280, 300)}>
          {t('screen.market.nothing')}
        </Panel>
      )}
      {market.lots.length > 1 && <OfferButton offer={market.sellEverything} intent="batch" style={at(46, 280, 180)} />}
      <Button style={at(46, 312, 180)} onPress={() => setBrowsing(true)}>
        {t('screen.market.prices')}
      </Button>
      {browsing && <CraftPrices list={market.crafts} onClose={() => setBrowsing(false)} />}
      <TradeCorner />
      {takings !== undefined && <Coins key={sales.length} cents={takings} />}
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
