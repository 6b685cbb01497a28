import type { Sprite } from 'pixi.js';
import { createRef, Fragment, memo, useMemo } from 'react';
import type { FlowersView } from '#shared/contracts/flowers.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { ORCHARD_PROPS } from '#shared/maps/orchard.ts';
import type { PlaceMap, Prop } from '#shared/maps/place.ts';
import type { Atlas } from '../../stage/index.ts';
import { camera } from '../camera.ts';
import { type Box, FEET_PX, inPixels, overlaps, PERSON_HEIGHT_PX } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { lookOf } from './blooming.ts';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { looped, seasonal, show } from './sprites.ts';

const FRAMES_A_SECOND = 4;
/** A room is always this dark, and its windows must show no stars for it. */
const NOON_INDOORS = 0.1;
const FADED_ALPHA = 0.5;
const FADE_SECONDS = 0.35;
/** A post is too thin to hide anyone. */
const HIDING_WIDTH_PX = 44;

function place(prop: Prop, atlas: Atlas, season: ScenerySeason) {
  const frames = seasonal(atlas, prop.sprite, season);
  const { width, height, defaultAnchor } = frames[0]!;
  const at = inPixels(prop);
  const box: Box = { x: at.x - defaultAnchor!.x * width, y: at.y - defaultAnchor!.y * height, w: width, h: height };
  const hides = !prop.flat && width >= HIDING_WIDTH_PX && at.y - box.y > PERSON_HEIGHT_PX + 16;
  return {
    frames,
    at,
    box,
    // A crown or a roof does not fill the corners of its picture.
    bulk: hides ? { x: box.x + width * 0.14, y: box.y + height * 0.12, w: width * 0.72, h: height * 0.7 } : null,
    phase: Math.abs(prop.x * 1.7 + prop.y * 2.3),
    glow: atlas.has(`${prop.sprite}.glow`) ? atlas(`${prop.sprite}.glow`) : null,
    sprite: createRef<Sprite>(),
    panes: createRef<Sprite>(),
  };
}

interface PropsProps {
  atlas: Atlas;
  map: PlaceMap;
  season: ScenerySeason;
  inBloom: FlowersView['inBloom'];
  flat: boolean;
}

/** The scenery that lies flat, or else that which stands and is sorted by depth. */
export const Props = memo(function Props({ atlas, map, season, inBloom, flat }: PropsProps) {
  const props = useMemo(
    () =>
      map.props
        .filter((prop) => Boolean(prop.flat) === flat && !ORCHARD_PROPS.includes(prop))
        .map((prop) => place(prop, atlas, lookOf(prop.sprite, season, inBloom))),
    [atlas, map, season, inBloom, flat],
  );

  useMoment(({ swaySeconds: seconds, elapsed, light }) => {
    const feet = keeper.y + FEET_PX;
    const chest = { x: keeper.x, y: feet - PERSON_HEIGHT_PX / 2, w: 1, h: 1 };
    for (const { frames, at, box, bulk, phase, panes, sprite: ref } of props) {
      const sprite = ref.current;
      if (!sprite) continue;
      sprite.visible = overlaps(box, camera.view);
      if (panes.current) panes.current.alpha = clamp((light.dark - NOON_INDOORS) * 2.5, 0, 1) * sprite.alpha;
      if (!sprite.visible) continue;
      if (frames.length > 1) show(sprite, looped(frames, seconds * FRAMES_A_SECOND + phase));
      if (!bulk) continue;
      const hiding = at.y > feet && overlaps(bulk, chest);
      sprite.alpha = clamp(sprite.alpha + (hiding ? -elapsed : elapsed) / FADE_SECONDS, FADED_ALPHA, 1);
    }
  });

  return props.map(({ frames, at, glow, sprite, panes }, i) => (
    <Fragment key={i}>
      <Picture ref={sprite} texture={frames[0]!} {...at} zIndex={flat ? 0 : at.y} />
      {glow && <Picture ref={panes} texture={glow} {...at} zIndex={flat ? 0 : at.y} />}
    </Fragment>
  ));
});
