import './inspection.css';
import { useLayoutEffect, useState, type CSSProperties } from 'react';
import { guideView } from '#shared/contracts/guide.ts';
import { inspectionView, stung, type InspectionView } from '#shared/contracts/inspection.ts';
import { changesView } from '#shared/contracts/timelapse.ts';
import { useGameEvent, useSession, useView } from '../../client/index.ts';
import { useStageSize } from '../../stage/index.ts';
import { t } from '../../text/index.ts';
import { TimeLapse } from '../../timelapse/TimeLapse.tsx';
import { BoxPointer } from './controls/BoxPointer.tsx';
import { CellLesson } from './controls/CellLesson.tsx';
import { CombPointer } from './controls/CombPointer.tsx';
import { FieldNotes } from './controls/FieldNotes.tsx';
import { HarvestOffers } from './controls/HarvestOffers.tsx';
import { MovingFrames } from './controls/MovingFrames.tsx';
import { StackPicker } from './controls/StackPicker.tsx';
import { ToolTray } from './controls/ToolTray.tsx';
import { Tools } from './controls/Tools.tsx';
import { Whereabouts } from './controls/Whereabouts.tsx';
import { Dances } from './dances/Reading.tsx';
import { fitBoard } from './layout.ts';
import { SinceLastVisit } from './since/SinceLastVisit.tsx';
import { useHandling } from './store.ts';

/** From this tier there is something in the notebook worth keeping open. */
const WRITING_TIER = 3;

function Controls({ view }: { view: InspectionView }) {
  const stage = useStageSize();
  const notes = useHandling((handling) => handling.notes);
  const [stings, setStings] = useState(0);
  const guide = useView(guideView);
  const changes = useView(changesView);
  const taught = Boolean(guide);
  const practice = useSession().phase === 'practice';
  const inHand = view.lifted?.frame;
  useGameEvent(stung, () => setStings((count) => count + 1));

  useLayoutEffect(() => {
    // Bob takes the place of the notes, and the frame moves over for him as it does for them.
    useHandling.setState({ ...useHandling.getInitialState(), notes: taught || view.tier >= WRITING_TIER });
  }, [view.tier, taught]);
  useLayoutEffect(() => {
    useHandling.setState(inHand === undefined ? { loupe: false, aim: null, tool: null } : { chosen: inHand });
  }, [inHand, taught]);

  const style: CSSProperties & { '--unit': string } = { '--unit': `${fitBoard(stage).scale / stage.pixelRatio}px` };
  return (
    <section className="comb-screen" style={style} aria-label={t('comb.label', { hive: view.name })}>
      <div className="comb-board">
        {view.lifted ? (
          <CombPointer lifted={view.lifted} view={view} asked={guide?.move.kind === 'point'} />
        ) : (
          <BoxPointer view={view} />
        )}
        <Whereabouts view={view} taught={taught} />
        {guide ? (
          <CellLesson guide={guide} depth={view.lifted?.face.depth} />
        ) : (
          notes && !changes && <FieldNotes view={view} />
        )}
        {changes && view.lifted && <SinceLastVisit changes={changes} depth={view.lifted.face.depth} />}
        <HarvestOffers view={view} />
      </div>
      <StackPicker view={view} />
      <Tools view={view} taught={taught} />
      {!taught && !practice && <MovingFrames view={view} />}
      {!taught && <ToolTray view={view} />}
      {!taught && <Dances />}
      <TimeLapse />
      {stings > 0 && <div key={stings} className="comb-sting ui-timed" />}
    </section>
  );
}

export function Overlay() {
  const view = useView(inspectionView);
  return view && <Controls view={view} />;
}
