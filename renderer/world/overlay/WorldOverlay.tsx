import { QuestMarks } from './QuestMarks.tsx';
import './world.css';
import { activityView } from '#shared/contracts/activity.ts';
import { worldView } from '#shared/contracts/world.ts';
import { useSession, useView } from '../../client/index.ts';
import { useAttention } from '../attention.ts';
import { GardenOverlay } from '../garden/GardenOverlay.tsx';
import { MarketWords } from '../market/MarketWords.tsx';
import { TreeTag } from '../trees/TreeTag.tsx';
import { FlierButtons } from '../visitors/FlierButtons.tsx';
import { isWalking } from '../walking/errands.ts';
import { arrangeWords } from './arranging.ts';
import { Bubbles } from './Bubbles.tsx';
import { Ground } from './Ground.tsx';
import { Landmarks } from './Landmarks.tsx';
import { Marker } from './Marker.tsx';
import { Lingering } from './Lingering.tsx';
import { PickUps } from './PickUps.tsx';
import { useAfterCamera } from './pins.ts';
import { Prompt } from './Prompt.tsx';
import { XpFloats } from './XpFloats.tsx';

export function WorldOverlay() {
  const world = useView(worldView);
  const activity = useView(activityView);
  const { place, faced, hailed } = useAttention();
  const { slot } = useSession();
  useAfterCamera(arrangeWords);
  if (!world) return null;
  const thing = world.things.find(({ id, offers }) => id === faced && offers.length > 0);
  const stopping = hailed ?? (thing && isWalking(thing) && thing.id);
  return (
    <>
      <div className="world" hidden={Boolean(activity)}>
        {!activity && place === world.place && (
          <>
            <Ground world={world} />
            <FlierButtons tile={world.tile} />
            <MarketWords />
            {world.place === 'home' && <GardenOverlay />}
            <QuestMarks things={world.things} place={world.place} />
            <Marker world={world} />
            {thing?.look.kind === 'tree' && thing.look.tag && <TreeTag thing={thing} tag={thing.look.tag} />}
            {thing && <Prompt key={thing.id} thing={thing} tile={world.tile} atHome={world.place === 'home'} />}
            {stopping && <Lingering key={`${stopping} lingers`} hailed={hailed !== null} />}
            <Landmarks world={world} />
          </>
        )}
        <XpFloats />
      </div>
      <div className="world world-over-hud" hidden={Boolean(activity)}>
        <Bubbles things={world.things} />
        <PickUps key={slot} />
      </div>
    </>
  );
}
