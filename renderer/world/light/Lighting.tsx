import { AlphaFilter, type Container, type Sprite, Texture } from 'pixi.js';
import { memo, useMemo, useRef } from 'react';
import { worldView } from '#shared/contracts/world.ts';
import type { Ambience, PlaceMap } from '#shared/maps/place.ts';
import { useView } from '../../client/index.ts';
import { isSteady } from '../../motion/index.ts';
import type { Atlas } from '../../stage/index.ts';
import { camera } from '../camera.ts';
import { blazes, heatOf } from '../effects/fire.ts';
import { inPixels } from '../geometry.ts';
import { useMoment } from '../scene/moment.ts';
import { Picture } from '../scene/Picture.tsx';
import { footOf } from '../things.ts';
import { keeper } from '../walking/keeper.ts';
import type { Rgb } from './daylight.ts';
import { POOL } from './pool.ts';

/** What each source adds to the night. Little of it is blue, so the sum is warm. */
const POOLS: Readonly<Partial<Record<Ambience['kind'], { width: number; height: number; tint: number }>>> = {
  lamp: { width: 250, height: 220, tint: 0x98660c },
  window: { width: 150, height: 150, tint: 0x74500c },
  hearth: { width: 300, height: 250, tint: 0x884c10 },
};

function cover(sprite: Sprite, colour: Rgb): void {
  const { x, y, w, h } = camera.view;
  sprite.position.set(x - 2, y - 2);
  sprite.setSize(w + 4, h + 4);
  sprite.tint = [...colour];
}

/** The light of a burning hive, or of the hottest if there are several. */
function shine(pool: Sprite, seconds: number): void {
  const [blaze] = [...blazes].filter(({ daysOld }) => daysOld === 0).toSorted((a, b) => heatOf(b) - heatOf(a));
  pool.visible = !!blaze;
  if (!blaze) return;
  const reach = 110 + 330 * heatOf(blaze) * (1 + Math.sin(seconds * 9) * 0.025 + Math.sin(seconds * 14.3) * 0.02);
  pool.position.set(blaze.x, blaze.y - 10 - 24 * heatOf(blaze));
  pool.setSize(reach, reach * 0.85);
}

const FLAME_ABOVE_FLOOR_PX = 40;

function Candlelight() {
  const lit = useView(worldView)?.things.filter(({ look }) => look.kind === 'sprite' && look.shines) ?? [];
  return lit.map((thing) => {
    const { x, y } = footOf(thing);
    return (
      <pixiSprite key={thing.id} texture={POOL} anchor={0.5} x={x} y={y - FLAME_ABOVE_FLOOR_PX} {...POOLS.hearth} />
    );
  });
}

/** The sky's light and the lamps' are added up in one picture, by which the world is then multiplied. */
export const Lighting = memo(function Lighting({ atlas, map }: { atlas: Atlas; map: PlaceMap }) {
  const filters = useMemo(() => [new AlphaFilter({ alpha: 1, blendMode: 'multiply' })], []);
  const sum = useRef<Container>(null);
  const sky = useRef<Sprite>(null);
  const lamps = useRef<Container>(null);
  const hearths = useRef<Container>(null);
  const carried = useRef<Sprite>(null);
  const firelight = useRef<Sprite>(null);
  const haze = useRef<Sprite>(null);

  useMoment(({ light, swaySeconds }) => {
    const seconds = isSteady() ? 0 : swaySeconds;
    if (!sum.current || !sky.current || !lamps.current || !hearths.current || !carried.current || !haze.current) return;
    sum.current.visible = haze.current.visible = light.tint.some((part) => part < 1);
    filters[0]!.resolution = 1 / camera.scale;
    cover(sky.current, light.tint);
    cover(haze.current, light.haze);
    lamps.current.alpha = light.dark ** 2 * (map.indoors ? 0.7 : 1);
    lamps.current.visible = light.dark > 0;
    hearths.current.alpha = 0.88 + Math.sin(seconds * 7) * 0.06 + Math.sin(seconds * 11.3) * 0.05;
    carried.current.position.set(keeper.x, keeper.y - 12);
    if (firelight.current) shine(firelight.current, seconds);
  });

  const pools = (kind: Ambience['kind']) =>
    map.ambience
      .filter((point) => point.kind === kind)
      .map((point, i) => <pixiSprite key={i} texture={POOL} anchor={0.5} {...inPixels(point)} {...POOLS[kind]} />);

  return (
    <>
      <pixiContainer ref={sum} filters={filters}>
        <pixiSprite ref={sky} texture={Texture.WHITE} />
        <pixiContainer ref={lamps} blendMode="add">
          {pools('lamp')}
          {!map.indoors && pools('window')}
          <pixiContainer ref={hearths}>
            {pools('hearth')}
            <Candlelight />
          </pixiContainer>
          {map.props
            .filter(({ sprite }) => atlas.has(`${sprite}.glow`))
            .map((prop, i) => (
              <Picture key={i} texture={atlas(`${prop.sprite}.glow`)} {...inPixels(prop)} />
            ))}
          <pixiSprite ref={firelight} texture={POOL} anchor={0.5} tint={0xff7424} visible={false} />
          <pixiSprite ref={carried} texture={POOL} anchor={0.5} width={220} height={200} tint={0x54441c} />
        </pixiContainer>
      </pixiContainer>
      <pixiSprite ref={haze} texture={Texture.WHITE} blendMode="screen" />
    </>
  );
});
