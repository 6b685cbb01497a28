import type { Sprite, Texture } from 'pixi.js';
import { useRef } from 'react';
import { useAtlas } from '../../stage/index.ts';
import { HELD_PX, installIn } from '../effects/install.ts';
import { useMoment } from './moment.ts';

const LID_AWAY_PX = { x: 40, y: 14 };
const ON_ITS_BASE = { x: 0.5, y: 1 };
const TIPPED = -2.4;

/** The lid, which comes off while bees are hived, and the box that they are shaken from. */
export function HiveTop({ hive, texture, y }: { hive: string; texture: Texture; y: number }) {
  const effects = useAtlas('effects');
  const lid = useRef<Sprite>(null);
  const bars = useRef<Sprite>(null);
  const cage = useRef<Sprite>(null);
  useMoment(({ swaySeconds: seconds }) => {
    if (!lid.current || !bars.current || !cage.current) return;
    const install = installIn(hive);
    const off = install ? install.through('lidOff') - install.through('lidOn') : 0;
    bars.current.visible = off > 0;
    const arc = Math.sin(off * Math.PI) * LID_AWAY_PX.y;
    lid.current.position.set(Math.round(off * LID_AWAY_PX.x), Math.round(y * (1 - off) - arc));
    const held = install ? install.through('lift') - install.through('putAway') : 0;
    cage.current.visible = held > 0;
    if (!install || held === 0) return;
    const tip = install.through('tip') * held;
    cage.current.texture = effects(install.item);
    cage.current.alpha = Math.min(1, held * 4);
    cage.current.rotation = tip * TIPPED;
    cage.current.position.set((held - 1) * 24, Math.round((y - HELD_PX - 8) * held + Math.sin(seconds * 22) * 2 * tip));
  });
  return (
    <>
      <pixiSprite ref={bars} texture={effects('top-bars')} anchor={ON_ITS_BASE} y={y} visible={false} />
      <pixiSprite ref={lid} texture={texture} anchor={texture.defaultAnchor} y={y} />
      <pixiSprite ref={cage} anchor={0.5} visible={false} />
    </>
  );
}
