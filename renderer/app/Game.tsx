import { activityView } from '#shared/contracts/activity.ts';
import { useSession, useView } from '../client/index.ts';
import { DeveloperPanel } from '../screens/developer/DeveloperPanel.tsx';
import { Hud } from '../screens/hud/Hud.tsx';
import { TitleCards } from '../screens/notices/TitleCards.tsx';
import { Stage } from '../stage/index.ts';
import { t } from '../text/index.ts';
import { WorldOverlay, WorldScene } from '../world/index.ts';
import { ActivityOverlay, ActivityScene } from './Activity.tsx';

export function Game() {
  const activity = useView(activityView);
  const { developer } = useSession();
  return (
    <>
      <h1 className="app-unseen">{t('app.name')}</h1>
      <Stage>
        <WorldScene />
        {activity && <ActivityScene key={activity} activity={activity} />}
      </Stage>
      <WorldOverlay />
      {activity && <ActivityOverlay key={activity} activity={activity} />}
      <Hud />
      <TitleCards />
      {developer && <DeveloperPanel />}
    </>
  );
}
