import './scale.css';
import { useEffect, useState } from 'react';
import { scaleView, weighed, type BinView } from '#shared/contracts/produce.ts';
import type { CropId } from '#shared/domain/crops.ts';
import { useGameEvent, useView } from '../../client/index.ts';
import { formatMoney, t } from '../../text/index.ts';
import { at, Button, ItemIcon, OfferButton, Panel, spriteUrl } from '../../ui/index.ts';

const [COLUMNS, BIN_WIDTH, NEEDLE_STOPS, SWING_MS] = [8, 44, 12, 45];
/** Where each thing lies in the pan, from the back of the heap. */
const HEAP = [
  [16, -8],
  [4, 0],
  [28, 0],
] as const;

/** The needle swings to its load a mark at a time, and the pan sinks with it. */
function Pan({ bin }: { bin: BinView | undefined }) {
  const count = bin?.count ?? 0;
  const load = Math.min(NEEDLE_STOPS - 1, Math.ceil(1.6 * Math.sqrt(count)));
  const [stop, setStop] = useState(0);
  useEffect(() => {
    if (stop === load) return undefined;
    const timer = setTimeout(() => setStop(stop + Math.sign(load - stop)), SWING_MS);
    return () => clearTimeout(timer);
  }, [stop, load]);
  const top = 162 + Math.ceil(stop / 3);
  return (
    <>
      <img src={spriteUrl(`kitchen/scale-${stop}`)} alt="" style={at(545, 173, 64, 56)} />
      {bin &&
        HEAP.slice(0, count).map(([x, y]) => (
          <span key={`${bin.crop} ${x}`} className="shop-mat" style={at(545 + x, top - 22 + (count > 2 ? y : 0))}>
            <ItemIcon look={{ item: bin.crop }} />
          </span>
        ))}
      <img src={spriteUrl('kitchen/pan')} alt="" style={at(545, top, 64, 14)} />
    </>
  );
}

function Ticket({ bin: { crop, cents, count, sellOne, sellAll } }: { bin: BinView }) {
  return (
    <>
      <header>
        <h2>{t(`item.${crop}`)}</h2>
        <span className="ui-soft">{t('scale.each', { cents })}</span>
      </header>
      {count === 0 ? (
        <p className="ui-soft">{t('scale.none')}</p>
      ) : (
        <footer>
          <OfferButton offer={sellOne} />
          <OfferButton offer={sellAll} tone="honey" intent="work" />
        </footer>
      )}
    </>
  );
}

/** The selling side of the counter: a box for everything that Tanner buys, and his scale. */
export function Scale() {
  const scale = useView(scaleView);
  const [chosen, setChosen] = useState<CropId>();
  const [paid, setPaid] = useState<{ cents: number; sales: number }>();
  useGameEvent(weighed, ({ cents }) => setPaid((before) => ({ cents, sales: (before?.sales ?? 0) + 1 })));
  if (!scale) return null;
  const bin = scale.bins.find(({ crop }) => crop === chosen);
  const hasAny = scale.bins.some(({ count }) => count > 0);
  return (
    <>
      <div role="group" aria-label={t('scale.bins')}>
        {scale.bins.map(({ crop, cents, count }, i) => (
          <Button
            key={crop}
            tone="bare"
            className={`ui-standing scale-bin ${count ? '' : 'scale-empty'}`}
            style={at(52 + (i % COLUMNS) * BIN_WIDTH, 84 + Math.floor(i / COLUMNS) * 64, BIN_WIDTH)}
            aria-label={t('scale.bin', { name: t(`item.${crop}`), cents, count })}
            aria-pressed={crop === chosen}
            tip={t(`item.${crop}`)}
            onPress={() => setChosen(crop)}
          >
            <ItemIcon look={{ item: crop }} />
            <img src={spriteUrl('kitchen/punnet')} alt="" style={at(0, 21, BIN_WIDTH, 13)} />
            {count > 0 && <span className="scale-count ui-outlined">{count}</span>}
            <span className="ui-tag">{formatMoney(cents)}</span>
          </Button>
        ))}
      </div>
      <Pan bin={bin} />
      {paid && (
        <span key={paid.sales} className="scale-paid ui-large ui-outlined ui-timed" style={at(580, 140)}>
          {t('screen.market.gain', { cents: paid.cents })}
        </span>
      )}
      <Panel kind="paper" className="shop-ticket" role="group" aria-label={t('scale.ticket')} style={at(432, 240, 242)}>
        {bin ? <Ticket bin={bin} /> : <p className="ui-soft">{t(hasAny ? 'scale.choose' : 'scale.nothing')}</p>}
        {hasAny && <OfferButton offer={scale.sellEverything} intent="batch" onSent={() => setChosen(undefined)} />}
      </Panel>
    </>
  );
}
