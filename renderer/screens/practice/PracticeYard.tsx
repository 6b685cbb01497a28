import './practice.css';
import './sheets.css';
import './nights.css';
import './debrief.css';
import './sizes.css';
import { activityView } from '#shared/contracts/activity.ts';
import { practiceView } from '#shared/contracts/practice.ts';
import { ActivityOverlay, ActivityScene } from '../../app/Activity.tsx';
import { StageLayer } from '../../app/StageLayer.tsx';
import { useView } from '../../client/index.ts';
import { InputLayer } from '../../input/index.ts';
import { Stage } from '../../stage/index.ts';
import { t } from '../../text/index.ts';
import { Strip } from '../hud/Strip.tsx';
import { Bench } from '../sampling/Bench.tsx';
import { HiveScene } from './HiveScene.tsx';
import { Visit } from './Visit.tsx';
import { Yard } from './Yard.tsx';

/** Stands in for the whole game: there is no world, only the yard, the hive on the stand and what is inside it. */
export function PracticeYard() {
  const activity = useView(activityView);
  const view = useView(practiceView);
  return (
    <>
      <h1 className="app-unseen">{t('practice.title')}</h1>
      <Stage>
        <StageLayer key={activity}>{activity ? <ActivityScene activity={activity} /> : <HiveScene />}</StageLayer>
      </Stage>
      {activity && <ActivityOverlay activity={activity} />}
      {!activity && view && (
        <InputLayer>
          {view.open ? <Visit key={view.open.hive} view={view} open={view.open} /> : <Yard view={view} />}
          <Strip />
        </InputLayer>
      )}
      <Bench />
    </>
  );
}
