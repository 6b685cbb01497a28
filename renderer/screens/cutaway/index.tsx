import './cutaway.css';
import { useEffect } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { cutawayView } from '#shared/contracts/cutaway.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { usePainted } from '../../closeup/painted.ts';
import { Pinboard, pinnedAt } from '../../closeup/Pinboard.tsx';
import { t } from '../../text/index.ts';
import { Button, OfferButton, TankGauge } from '../../ui/index.ts';
import { CutawayScene } from './CutawayScene.tsx';
import { Frames } from './Frames.tsx';
import { Today, Weights } from './Notes.tsx';
import { useCut } from './store.ts';

function Overlay() {
  const view = useView(cutawayView);
  useEffect(() => () => useCut.setState(useCut.getInitialState()), []);
  const painted = usePainted();
  if (!view) return null;
  return (
    <section className="closeup" aria-label={t('cutaway.title', { name: view.name })} aria-busy={!painted}>
      <Pinboard>
        <Frames view={view} />
        <Today view={view} />
        <Weights view={view} />
        <TankGauge className="cutaway-tank" style={pinnedAt(635, 328)} />
      </Pinboard>
      <div className="ui-foot">
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('cutaway.leave')}
        </Button>
        <OfferButton offer={view.manage} intent="cutaway" />
        <OfferButton offer={view.watch} intent="advance" tone="honey" />
      </div>
    </section>
  );
}

export const screen: Screen = { Overlay, Scene: CutawayScene };
