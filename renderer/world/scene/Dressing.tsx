import type { Sprite } from 'pixi.js';
import { useRef } from 'react';
import type { Onlooker, Piece } from '#shared/contracts/world.ts';
import { useAtlas } from '../../stage/index.ts';
import { centreOf, distance, facingTowards, FEET_PX, inPixels } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { Figure } from './Figures.tsx';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { looped, SHADOW_ALPHA, show } from './sprites.ts';

const FRAMES_A_SECOND = 4;
const BREATH_SECONDS = 3;
const NOTICE_PX = 56;

function SetOut({ piece }: { piece: Piece }) {
  const atlas = useAtlas('occasions');
  const frames = atlas.frames(piece.sprite);
  const picture = useRef<Sprite>(null);
  const at = inPixels(piece);
  useMoment(
    ({ swaySeconds: seconds }) => picture.current && show(picture.current, looped(frames, seconds * FRAMES_A_SECOND)),
  );
  return (
    <>
      {piece.shaded && <Picture texture={atlas('shade')} {...at} zIndex={1} alpha={SHADOW_ALPHA} />}
      <pixiSprite ref={picture} x={at.x} y={at.y - (piece.lift ?? 0)} zIndex={at.y} />
    </>
  );
}

function Standing({ onlooker }: { onlooker: Onlooker }) {
  const at = centreOf(onlooker);
  return (
    <Figure
      who={onlooker.who}
      pose={({ seconds }) => ({
        feet: { x: at.x, y: at.y + FEET_PX },
        action: 'idle',
        facing: distance(at, keeper) < NOTICE_PX ? facingTowards(at, keeper) : onlooker.facing,
        cycles: seconds / BREATH_SECONDS + at.x / 100,
      })}
    />
  );
}

/** What is put up for an occasion, and whoever has come to it. */
export const Dressing = ({ pieces, crowd }: { pieces: readonly Piece[]; crowd: readonly Onlooker[] }) => (
  <>
    {pieces.map((piece, i) => (
      <SetOut key={i} piece={piece} />
    ))}
    {crowd.map((onlooker) => (
      <Standing key={onlooker.who} onlooker={onlooker} />
    ))}
  </>
);
