import { useEffect } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { guideView } from '#shared/contracts/guide.ts';
import { statusView } from '#shared/contracts/status.ts';
import { useSession, useView } from '../client/index.ts';
import { followTransitions } from '../motion/transitions.ts';
import { Cabinet } from '../screens/achievements/Cabinet.tsx';
import { MedalCheers } from '../screens/achievements/MedalCheers.tsx';
import { useDemoReminder } from '../screens/demo/reminder.ts';
import { DeveloperPanel } from '../screens/developer/DeveloperPanel.tsx';
import { FirstSteps } from '../screens/hud/FirstSteps.tsx';
import { Hud } from '../screens/hud/Hud.tsx';
import { Cheers } from '../screens/journal/Cheers.tsx';
import { KnowledgeLog } from '../screens/log/KnowledgeLog.tsx';
import { TitleCards } from '../screens/notices/TitleCards.tsx';
import { Bench } from '../screens/sampling/Bench.tsx';
import { Stage } from '../stage/index.ts';
import { t } from '../text/index.ts';
import { usePlaceDrawn, WorldOverlay, WorldScene } from '../world/index.ts';
import { ActivityOverlay, ActivityScene } from './Activity.tsx';
import { Loading } from './Loading.tsx';
import { StageLayer } from './StageLayer.tsx';

export function Game() {
  const activity = useView(activityView);
  const { developer, slot } = useSession();
  const drawn = usePlaceDrawn();
  const taught = Boolean(useView(guideView));
  const firstDay = useView(statusView)?.day === 0;
  useEffect(followTransitions, [slot]);
  useDemoReminder();
  return (
    <>
      <h1 className="app-unseen">{t('app.name')}</h1>
      <Stage>
        <StageLayer>
          <WorldScene />
        </StageLayer>
        <StageLayer key={activity}>{activity && <ActivityScene activity={activity} />}</StageLayer>
      </Stage>
      <WorldOverlay />
      {!drawn && !activity && <Loading />}
      {firstDay && <FirstSteps key={slot} hidden={!drawn || Boolean(activity) || taught} />}
      {activity && <ActivityOverlay key={activity} activity={activity} />}
      <Bench />
      <Hud />
      <KnowledgeLog key={`log-${slot}`} />
      <Cheers key={`cheers ${slot}`} />
      <TitleCards />
      <MedalCheers key={`medals ${slot}`} />
      <Cabinet key={`cabinet ${slot}`} />
      {developer && <DeveloperPanel />}
    </>
  );
}
