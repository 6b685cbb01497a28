import './checks.css';
import { useEffect } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { checkMade, checksView } from '#shared/contracts/checks.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useGameEvent, useView } from '../../client/index.ts';
import { AlongTheRow } from '../../closeup/AlongTheRow.tsx';
import { usePainted } from '../../closeup/painted.ts';
import { Pinboard } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, OfferButton } from '../../ui/index.ts';
import { Handholds, OutsideCard, RowCards } from './Cards.tsx';
import { ChecksScene } from './ChecksScene.tsx';
import { chosenIn } from './layout.ts';
import { RollCall } from './RollCall.tsx';
import { actOut, useActing } from './store.ts';
import { WinterView } from './warmth/WinterView.tsx';
import { YardWork } from './YardWork.tsx';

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
      <div className="checks-corner ui-row">
        <YardWork jobs={view.jobs} />
        <RollCall view={view} />
      </div>
      <WinterView />
      <div className="ui-foot-spread checks-bar">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('stack.leave')}
        </Button>
        <AlongTheRow
          row={view.hives.map(({ choose }) => choose)}
          at={view.hives.indexOf(chosenIn(view))}
          intents={['left', 'right']}
        />
        <OfferButton offer={view.round} intent="batch" tone="honey" preventFocusOnPress />
        <OfferButton offer={view.feedRound} intent="feed" preventFocusOnPress />
      </div>
    </section>
  );
}

export const screen: Screen = { Overlay, Scene: ChecksScene };
