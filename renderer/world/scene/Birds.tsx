import type { Container, Sprite } from 'pixi.js';
import { memo, useRef, useState } from 'react';
import { clamp } from '#shared/domain/numbers.ts';
import type { PlaceMap, Tile } from '#shared/maps/place.ts';
import { isFree } from '#shared/maps/route.ts';
import { terrainAt } from '#shared/maps/terrain.ts';
import { useAtlas } from '../../stage/index.ts';
import { distance, inPixels, type Point, tileAt } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { fits } from '../walking/collide.ts';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { looped, SHADOW_ALPHA, show } from './sprites.ts';

const HABITS = {
  hens: { flock: ['hen-white', 'hen-brown', 'hen-brown'], rangePx: 56, pxASecond: 18, framesASecond: 5 },
  duck: { flock: ['duck'], rangePx: 44, pxASecond: 8, framesASecond: 3 },
} as const;

const STARTLE_PX = 30;
const HASTE = 4;

interface BirdProps {
  kind: keyof typeof HABITS;
  sprite: string;
  home: Point;
  map: PlaceMap;
}

/** Potters about near home, and scurries off if the player comes too close. */
function Bird({ kind, sprite, home, map }: BirdProps) {
  const effects = useAtlas('effects');
  const figure = useRef<Container>(null);
  const body = useRef<Sprite>(null);
  const [bird] = useState(() => ({ ...home, goal: home, restSeconds: 0, pace: 1, beats: Math.random() * 8 }));
  const { rangePx, pxASecond, framesASecond } = HABITS[kind];
  const isOpen = (tile: Tile): boolean =>
    kind === 'duck' ? terrainAt(map.terrain, tile.x, tile.y)?.kind === 'water' : isFree(map.id, tile);

  useMoment(({ elapsed, seconds, light, date }) => {
    if (!figure.current || !body.current) return;
    const roosting = kind === 'duck' ? date.season === 'winter' : light.dark > 0.2;
    const fade = seconds > 0.5 ? elapsed : 1;
    figure.current.alpha = clamp(figure.current.alpha + (roosting ? -fade : fade), 0, 1);

    bird.restSeconds -= elapsed;
    if (distance(bird, keeper) < STARTLE_PX) {
      const goal = { x: bird.x + (bird.x - keeper.x) * 1.5, y: bird.y + (bird.y - keeper.y) * 1.5 };
      Object.assign(bird, { goal, pace: HASTE, restSeconds: 0 });
    }
    const going = bird.restSeconds <= 0;
    if (going) {
      const share = (pxASecond * bird.pace * elapsed) / distance(bird, bird.goal);
      const next = { x: bird.x + (bird.goal.x - bird.x) * share, y: bird.y + (bird.goal.y - bird.y) * share };
      if (share < 1 && (fits(next.x, next.y, isOpen) || !isOpen(tileAt(bird)))) {
        body.current.scale.x = next.x > bird.x ? -1 : 1;
        Object.assign(bird, next);
      } else {
        const goal = { x: home.x + (Math.random() * 2 - 1) * rangePx, y: home.y + (Math.random() - 0.5) * rangePx };
        Object.assign(bird, { goal, pace: 1, restSeconds: 1.5 + Math.random() * 4 });
      }
    }
    bird.beats += elapsed * framesASecond * Math.sqrt(bird.pace);
    show(body.current, looped(effects.frames(`${sprite}/${bird.restSeconds <= 0 ? 'go' : 'rest'}`), bird.beats));
    figure.current.position.set(bird.x, bird.y);
    figure.current.zIndex = bird.y;
  });

  return (
    <pixiContainer ref={figure}>
      {kind === 'hens' && <Picture texture={effects('shadow-bird')} alpha={SHADOW_ALPHA} />}
      <pixiSprite ref={body} />
    </pixiContainer>
  );
}

export const Birds = memo(function Birds({ map }: { map: PlaceMap }) {
  return map.ambience.flatMap(({ kind, ...tile }, point) => {
    if (kind !== 'hens' && kind !== 'duck') return [];
    const { x, y } = inPixels(tile);
    return HABITS[kind].flock.map((sprite, i) => {
      const home = { x: x + Math.sin(i * 2.1) * 26, y: y + Math.sin(i * 4) * 12 };
      return <Bird key={`${point} ${i}`} kind={kind} sprite={sprite} home={home} map={map} />;
    });
  });
});
