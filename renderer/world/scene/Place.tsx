import { useTick } from '@pixi/react';
import { type Container, type Sprite, Texture } from 'pixi.js';
import { useEffect, useMemo, useRef, useState } from 'react';
import { buffsView } from '#shared/contracts/diner.ts';
import { activityView } from '#shared/contracts/activity.ts';
import type { FlowersView } from '#shared/contracts/flowers.ts';
import { gardenView, handsView, type TileInReach } from '#shared/contracts/garden.ts';
import type { StatusView } from '#shared/contracts/status.ts';
import { type WorldView, worldView } from '#shared/contracts/world.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { PALETTE } from '#shared/domain/palette.ts';
import { scenerySeason } from '#shared/domain/scenery-season.ts';
import { PLACES } from '#shared/maps/index.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { useView, watchView } from '../../client/index.ts';
import { useIsTopLayer } from '../../input/index.ts';
import { isSteady, livelyPace, unlessStill } from '../../motion/index.ts';
import { useAtlas, useStageSize, useWorldCovered } from '../../stage/index.ts';
import { aimCamera, camera } from '../camera.ts';
import { ABOVE_THE_DARK, IN_THE_AIR, ON_THE_GROUND } from '../effects/index.ts';
import { Crops, Soil } from '../garden/Beds.tsx';
import { gaze } from '../garden/stroke.ts';
import { daylightAt } from '../light/daylight.ts';
import { Lighting } from '../light/Lighting.tsx';
import { Crowd } from '../market/Crowd.tsx';
import { movePins } from '../overlay/pins.ts';
import { blossomsOf } from '../plants.ts';
import { Fliers } from '../visitors/Fliers.tsx';
import { keeper } from '../walking/keeper.ts';
import { leavePlace, steer } from '../walking/steer.ts';
import { Birds } from './Birds.tsx';
import { isOpen, materialsOf } from './blooming.ts';
import { Effects } from './Effects.tsx';
import { Player } from './Figures.tsx';
import { Flowers } from './Flowers.tsx';
import { Margins } from './Margins.tsx';
import { type Mover, Movers } from './moment.ts';
import { Picture } from './Picture.tsx';
import { Props } from './Props.tsx';
import { seasonal } from './sprites.ts';
import { Stakes } from './Stakes.tsx';
import { ThingInWorld } from './ThingInWorld.tsx';

/** After a longer stall than this, the player has not walked on blind. */
const LONGEST_FRAME_SECONDS = 0.25;

interface PlaceProps {
  world: WorldView;
  status: StatusView;
  flowers: FlowersView;
}

export function Place({ world, status, flowers: { plants, inBloom } }: PlaceProps) {
  const map = PLACES[world.place];
  const date = dateOf(status.day);
  const season = scenerySeason(date, status.snowCm);
  const atlas = useAtlas(map.id, materialsOf(season, inBloom));
  const stage = useStageSize();
  const covered = useWorldCovered();
  const busy = useView(activityView) !== null;
  const inControl = useIsTopLayer() && !busy;
  const [movers] = useState(() => new Set<Mover>());
  const seconds = useRef(0);
  const scene = useRef<Container>(null);
  const curtain = useRef<Sprite>(null);

  const size = { width: map.terrain[0]!.length * TILE_PX, height: map.terrain.length * TILE_PX };
  const light = daylightAt(date.month, status.minute, status.weather.sky, map.indoors);
  const beds = useView(gardenView)?.beds;
  const blossoms = useMemo(() => blossomsOf(map, plants, beds ?? []), [map, plants, beds]);

  // Walking goes by the newest view, which React may not have rendered yet.
  const pace = useView(buffsView)?.pace ?? 1;
  const newest = useRef(world);
  useEffect(() => watchView(worldView, (view) => (newest.current = view)), []);
  const inReach = useRef<TileInReach[]>([]);
  useEffect(() => watchView(handsView, ({ tiles }) => (inReach.current = tiles)), []);
  useEffect(() => leavePlace, []);

  useTick(({ elapsedMS }) => {
    if (!scene.current || !curtain.current || newest.current.place !== map.id) return;
    const elapsed = clamp(elapsedMS / 1000, 0.001, LONGEST_FRAME_SECONDS);
    seconds.current += elapsed * livelyPace();
    steer(newest.current, inReach.current, inControl, elapsed, pace);
    const { at, velocity } = gaze(elapsed);
    aimCamera(at, velocity, elapsed, stage, size, map.indoors);
    // The camera is aimed even so, for a click may come before the first frame that is seen.
    if (covered) return;
    scene.current.scale.set(camera.scale);
    scene.current.position.set(-camera.left, -camera.top);
    curtain.current.alpha = keeper.curtain;
    curtain.current.visible = keeper.curtain > 0 && !isSteady();
    const moment = {
      seconds: seconds.current,
      swaySeconds: unlessStill(seconds.current),
      elapsed,
      map,
      things: world.things,
      date,
      minute: status.minute,
      weather: status.weather,
      wetMm: status.wetMm,
      season,
      blossoms,
      orchardInBloom: isOpen(inBloom, 'fruitBlossom'),
      light,
    };
    for (const move of movers) move(moment);
    movePins();
  });

  return (
    <Movers value={movers}>
      <pixiContainer visible={!covered}>
        <pixiContainer ref={scene} isRenderGroup>
          <Picture texture={seasonal(atlas, 'ground', season === 'bare' ? 'fall' : season)[0]!} />
          <Props atlas={atlas} map={map} season={season} inBloom={inBloom} flat />
          {map.id === 'home' && season !== 'winter' && <Soil />}
          <Flowers plants={plants} season={season} low />
          <Effects effects={ON_THE_GROUND} />
          <pixiContainer sortableChildren>
            <Props atlas={atlas} map={map} season={season} inBloom={inBloom} flat={false} />
            <Flowers plants={plants} season={season} low={false} />
            {world.things.map((thing) => (
              <ThingInWorld key={thing.id} thing={thing} atlas={atlas} season={season} />
            ))}
            {map.id === 'home' && <Crops />}
            <Stakes />
            <Birds map={map} />
            {map.id === 'cedar-bend' && <Crowd />}
            <Player suited={world.suited} />
          </pixiContainer>
          <Effects effects={IN_THE_AIR} />
          {map.hiveStands.length > 0 && <Fliers />}
          <Lighting atlas={atlas} map={map} />
          <Effects effects={ABOVE_THE_DARK} />
          {!map.indoors && <Margins {...size} />}
        </pixiContainer>
        <pixiSprite
          ref={curtain}
          texture={Texture.WHITE}
          tint={PALETTE.shadow[0]}
          width={stage.width}
          height={stage.height}
        />
      </pixiContainer>
    </Movers>
  );
}
