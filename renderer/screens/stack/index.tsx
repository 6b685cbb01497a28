import './stack.css';
import { useEffect } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { hiveStackView } from '#shared/contracts/hives.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { AlongTheRow } from '../../closeup/AlongTheRow.tsx';
import { usePainted } from '../../closeup/painted.ts';
import { Pinboard, pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, KeyCap, OfferButton, Panel, Sign, TankGauge } from '../../ui/index.ts';
import { Cart } from './Cart.tsx';
import { CART } from './layout.ts';
import { Nameplate } from './Nameplate.tsx';
import { Parts } from './Parts.tsx';
import { StackScene } from './StackScene.tsx';
import { useStack } from './store.ts';

/** With more hives than a beginner has, the hint gives its place to a way along the row. */
const CROWD = 2;

function Overlay() {
  const view = useView(hiveStackView);
  useEffect(() => () => useStack.setState(useStack.getInitialState()), [view?.id]);
  const painted = usePainted();
  if (!view) return null;
  return (
    <section className="closeup" aria-label={t('stack.title')} aria-busy={!painted}>
      <Pinboard>
        <Parts parts={view.parts} fitted={view.fitted} />
        <Cart add={view.add} care={view.care} feeds={view.feeds} />
        <Panel kind="paper" className="closeup-note stack-heading" style={pinnedAt(CART.x + 120, 32)}>
          <h1>
            <Nameplate id={view.id} name={view.name} />
            {view.fedUp && (
              <span>
                <Sign name="good" />
                {t('stack.reserve.fed')}
              </span>
            )}
            {view.reserve !== 'enough' && !view.fedUp && (
              <span className={`stack-reserve-${view.reserve}`}>
                <Sign name="warning" />
                {t(`stack.reserve.${view.reserve}`)}
              </span>
            )}
          </h1>
          {view.tag && (
            <p role="alert" className="stack-order">
              <Sign name="bad" />
              {t(view.tag)}
            </p>
          )}
          <p role="status" className="ui-soft">
            {view.about.map((line) => t(line)).join(' ')}
          </p>
        </Panel>
      </Pinboard>
      <div className="stack-corner ui-row">
        <OfferButton offer={view.treatment} intent="take" />
        <OfferButton offer={view.check} intent="check" />
        {view.row.length > CROWD ? (
          <AlongTheRow
            row={view.row.map(({ turn }) => turn)}
            at={view.row.findIndex(({ id }) => id === view.id)}
            intents={['previous', 'next']}
          />
        ) : (
          <p className="ui-outlined">
            <KeyCap intent="up" /> <KeyCap intent="down" /> {t('stack.hint')}
          </p>
        )}
      </div>
      <TankGauge className="stack-tank" />
      <div className="ui-foot-spread">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('stack.leave')}
        </Button>
        <OfferButton offer={view.cutaway} intent="cutaway" tone="honey" />
        <OfferButton offer={view.rotate} intent="rotate" />
        <OfferButton offer={view.split} intent="split" />
      </div>
    </section>
  );
}

export const screen: Screen = { Overlay, Scene: StackScene };
