import './catching.css';
import { useEffect } from 'react';
import { catchingView } from '#shared/contracts/swarms.ts';
import type { Screen } from '../../app/screen.ts';
import { useView } from '../../client/index.ts';
import { Closeup } from '../../closeup/Closeup.tsx';
import { usePainted } from '../../closeup/painted.ts';
import { Painting } from '../../closeup/Painting.tsx';
import { Pinboard, pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { OfferButton, Panel } from '../../ui/index.ts';
import { paintCatch } from './paintCatch.ts';
import { Shaking } from './Shaking.tsx';
import { useHands } from './store.ts';

function Overlay() {
  const view = useView(catchingView);
  const painted = usePainted();
  useEffect(() => () => useHands.setState(useHands.getInitialState()), []);
  if (!view) return null;
  return (
    <section className="closeup" aria-label={t('swarm.title')} aria-busy={!painted}>
      {view.phase === 'hanging' && <Shaking view={view} />}
      <Pinboard>
        <Panel kind="paper" className="closeup-note" style={pinnedAt(8, 10, 156)}>
          <h1>{t(view.name)}</h1>
          <p role="status" className="ui-soft">
            {t(view.words)}
          </p>
        </Panel>
      </Pinboard>
      <div className="catching-leave">
        <OfferButton offer={view.leave} intent="back" />
      </div>
      {view.phase !== 'hanging' && (
        <div className="catching-bar">
          {view.phase === 'dropped' && <OfferButton offer={view.wait} intent="work" tone="honey" preventFocusOnPress />}
          <OfferButton
            offer={view.close}
            intent="use"
            tone={view.phase === 'gathered' ? 'honey' : 'wood'}
            preventFocusOnPress
          />
        </div>
      )}
    </section>
  );
}

function Scene() {
  const view = useView(catchingView);
  return (
    <Closeup sheet="catching" drift={() => 0}>
      {({ atlases }) =>
        view && <Painting atlases={atlases} paint={(draw, seconds) => paintCatch(draw, view, seconds)} />
      }
    </Closeup>
  );
}

export const screen: Screen = { Overlay, Scene };
