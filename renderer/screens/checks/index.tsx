import './checks.css';
import { useEffect } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { checkMade, checksView, type ChecksView } from '#shared/contracts/checks.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useGameEvent, useView } from '../../client/index.ts';
import { usePainted } from '../../closeup/painted.ts';
import { Pinboard } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, KeyCap, OfferButton, Panel } from '../../ui/index.ts';
import { Handholds, OutsideCard, RowCards } from './Cards.tsx';
import { ChecksScene } from './ChecksScene.tsx';
import { chosenIn } from './layout.ts';
import { actOut, useActing } from './store.ts';
import { WinterView } from './warmth/WinterView.tsx';

function AlongTheRow({ view }: { view: ChecksView }) {
  const { hives } = view;
  const at = hives.indexOf(chosenIn(view));
  const step = (intent: 'left' | 'right', by: number, label: string) => (
    <OfferButton
      offer={hives.at((at + by) % hives.length)!.choose}
      tone="bare"
      intent={intent}
      aria-label={label}
      tip={label}
      preventFocusOnPress
    >
      <KeyCap intent={intent} />
    </OfferButton>
  );
  return (
    <Panel kind="plaque" className="ui-row">
      {step('left', -1, t('check.previous'))}
      {t('check.place', { number: at + 1, of: hives.length })}
      {step('right', 1, t('check.next'))}
    </Panel>
  );
}

function Overlay() {
  const view = useView(checksView);
  const painted = usePainted();
  useGameEvent(checkMade, ({ hive, check }) => actOut(hive, check));
  useEffect(() => () => useActing.setState({}, true), []);
  if (!view) return null;
  return (
    <section className="closeup" aria-label={t('check.title')} aria-busy={!painted}>
      <Pinboard>
        {view.cold && <Handholds view={view} />}
        {view.cold ? <OutsideCard view={view} /> : <RowCards view={view} />}
      </Pinboard>
      <WinterView />
      <div className="checks-bar">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('stack.leave')}
        </Button>
        <AlongTheRow view={view} />
        <OfferButton offer={view.round} intent="batch" tone="honey" preventFocusOnPress />
        <OfferButton offer={view.feedRound} intent="feed" preventFocusOnPress />
      </div>
    </section>
  );
}

export const screen: Screen = { Overlay, Scene: ChecksScene };
