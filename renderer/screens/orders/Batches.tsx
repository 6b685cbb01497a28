import { useState } from 'react';
import type { BatchView } from '#shared/contracts/orders.ts';
import { FLAVOURS, type Flavour } from '#shared/domain/plants.ts';
import { send } from '../../client/index.ts';
import { SLOT_INTENTS } from '../../input/bindings.ts';
import { isHeld, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Button, ItemIcon, OfferButton, Panel, Sign } from '../../ui/index.ts';

const SHOWN = 4;

function Card({ batch, number, asked }: { batch: BatchView; number: number; asked: Flavour | undefined }) {
  const { name, day, tint, reading, pounds, poured, unfit, test, more, less } = batch;
  const chief = FLAVOURS.filter((flavour) => reading.flavours[flavour] > 0)
    .toSorted((a, b) => Number(b === asked) - Number(a === asked) || reading.flavours[b] - reading.flavours[a])
    .slice(0, 3);
  return (
    <Panel kind="paper" className="orders-batch" role="group" aria-label={t('screen.orders.batch', { number, name })}>
      <div className="ui-lettered">
        <h3 className="ui-small">
          <span className="orders-token">{number}</span>
          {t(name)}
        </h3>
        <p className="ui-small ui-soft">{t('screen.orders.batchDay', { day })}</p>
        <div className="orders-facts ui-small">
          <ItemIcon look={{ item: batch.inBucket ? 'honey-bucket' : 'honey-jar', tint }} />
          <b className="ui-outlined">{t('screen.orders.left', { pounds: pounds - poured })}</b>
          <div>
            <p>{t('screen.orders.batchColour', { colour: reading.colour })}</p>
            {chief.map((flavour) => (
              <p key={flavour} className={flavour === asked ? 'orders-promised' : 'ui-soft'}>
                {t('screen.orders.share', { flavour: t(`flavour.${flavour}`), percent: reading.flavours[flavour] })}
              </p>
            ))}
          </div>
        </div>
        {test ? (
          <OfferButton
            offer={test}
            tone="bare"
            className="orders-water ui-tag ui-small"
            aria-label={t('screen.orders.test', { number })}
            tip={t('screen.orders.testTip', { minutes: test.cost.minutes ?? 0 })}
          >
            {t(test.label)}
          </OfferButton>
        ) : (
          <p className="orders-water ui-small">{t('screen.orders.batchWater', { percent: reading.moisture! / 10 })}</p>
        )}
      </div>
      <footer className="ui-lettered">
        <OfferButton offer={less} aria-label={t('screen.orders.less', { number })}>
          −
        </OfferButton>
        {unfit ? <Sign name="warning" label={t(unfit)} /> : <output>{poured}</output>}
        <OfferButton
          offer={more}
          tone="honey"
          autoFocus={number === 1 && more.refusals.length === 0}
          aria-label={t('screen.orders.more', { number })}
        >
          +
        </OfferButton>
      </footer>
    </Panel>
  );
}

/** A batch's number pours it, or with Shift takes it back, and brings its card into view. */
function PourKey({ batch, index, onUse }: { batch: BatchView; index: number; onUse: () => void }) {
  useIntent(
    SLOT_INTENTS[index]!,
    () => {
      onUse();
      return send((isHeld('run') ? batch.less : batch.more).command);
    },
    { label: t('screen.orders.more', { number: index + 1 }) },
  );
  return null;
}

/** A card for each batch, along the front of the counter. */
export function Batches({ batches, asked, idle }: { batches: BatchView[]; asked: Flavour | undefined; idle: boolean }) {
  const [wanted, setFirst] = useState(0);
  const last = Math.max(0, batches.length - SHOWN);
  const first = Math.min(wanted, last);
  const turn = (by: number) => (): void => setFirst(Math.max(0, Math.min(last, first + by)));
  const reveal = (index: number) => (): void => setFirst(Math.min(index, Math.max(first, index - SHOWN + 1)));
  useIntent('previous', turn(-1));
  useIntent('next', turn(1));
  return (
    <div
      className="orders-batches"
      role="group"
      aria-label={t('screen.orders.batches')}
      inert={idle}
      style={at(254, 272, 424, 106)}
    >
      {batches.length === 0 && (
        <Panel kind="paper" className="ui-soft ui-lettered">
          {t('screen.orders.noBatches')}
        </Panel>
      )}
      {last > 0 && (
        <Button
          tone="bare"
          aria-label={t('screen.orders.earlier')}
          refusal={first > 0 ? undefined : t('screen.orders.noMore')}
          onPress={turn(-SHOWN)}
        >
          <Sign name="left" />
        </Button>
      )}
      {batches.slice(first, first + SHOWN).map((batch, i) => (
        <Card key={batch.batch} batch={batch} number={first + i + 1} asked={asked} />
      ))}
      {last > 0 && (
        <Button
          tone="bare"
          aria-label={t('screen.orders.later')}
          refusal={first < last ? undefined : t('screen.orders.noMore')}
          onPress={turn(SHOWN)}
        >
          <Sign name="right" />
        </Button>
      )}
      {batches.slice(0, idle ? 0 : SLOT_INTENTS.length).map((batch, i) => (
        <PourKey key={batch.batch} batch={batch} index={i} onUse={reveal(i)} />
      ))}
    </div>
  );
}
