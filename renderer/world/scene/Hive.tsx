import type { Sprite } from 'pixi.js';
import { useRef } from 'react';
import type { ThingLook } from '#shared/contracts/world.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';
import { coatsOn, LOOKED_AT, type Reserve } from '#shared/domain/woodenware.ts';
import { useAtlas } from '../../stage/index.ts';
import { ENTRANCE_PX, RISE_PX } from '../things.ts';
import { HiveTop } from './HiveTop.tsx';
import { useMoment } from './moment.ts';
import { Picture } from './Picture.tsx';
import { looped, seasonal, SHADOW_ALPHA, show } from './sprites.ts';
import { Beard } from './Swarm.tsx';

const RESERVE_TINT: Readonly<Record<Reserve, number>> = { enough: 0xffffff, low: 0xffd9a8, critical: 0xffb0a0 };
const DEAD_TINT = 0xbcbcd0;
const FLYING_TO_A_WALKER = 5;
const MOST_WALKERS = 5;

const CRAWLERS_BELOW_PX = [2, 4, 6, 8, 10];

/** A bee pacing the landing board, or wandering on the ground below it. */
function Walker({ seed, y = 1 - ENTRANCE_PX }: { seed: number; y?: number }) {
  const frames = useAtlas('effects').frames('bee-walking');
  const bee = useRef<Sprite>(null);
  useMoment(({ seconds }) => {
    if (!bee.current) return;
    const turn = seconds * (0.35 + (seed % 3) * 0.11) + seed * 2.4;
    bee.current.position.set(Math.round(Math.sin(turn) * 12), y + (seed % 3));
    bee.current.scale.x = Math.cos(turn) < 0 ? -1 : 1;
    show(bee.current, looped(frames, seconds * 5 + seed));
  });
  return <pixiSprite ref={bee} />;
}

interface HiveProps {
  id: string;
  look: ThingLook & { kind: 'hive' };
  season: ScenerySeason;
  seed: number;
}

export function Hive({ id, look, season, seed }: HiveProps) {
  const hives = useAtlas('hives', SEASON_MATERIALS[season]);
  const effects = useAtlas('effects');
  const { parts, dress, reserve, flying } = look;
  const texture = (sprite: string) => seasonal(hives, sprite, season)[0]!;
  if (parts.length === 0) return <Picture texture={texture('empty-stand')} />;

  const pieces = [{ kind: 'stand' } as const, { kind: 'bottom-board' } as const, ...parts];
  const heightOf = (count: number): number => sumOf(pieces.slice(0, count), ({ kind }) => RISE_PX[kind]);
  const walkers = Math.min(MOST_WALKERS, Math.ceil(flying / FLYING_TO_A_WALKER));
  return (
    <>
      <Picture texture={texture('stand.shadow')} alpha={SHADOW_ALPHA} />
      {pieces.map((piece, i) => (
        <Picture
          key={i}
          texture={texture('paint' in piece ? `${piece.kind}-${piece.paint}` : piece.kind)}
          y={-heightOf(i)}
          tint={dress.dead ? DEAD_TINT : RESERVE_TINT['paint' in piece ? reserve : 'enough']}
        />
      ))}
      {pieces.map(
        (piece, i) =>
          'paint' in piece &&
          coatsOn(piece).map((coat) => (
            <Picture key={`${i}-${coat[0]}`} texture={texture([piece.kind, ...coat].join('-'))} y={-heightOf(i)} />
          )),
      )}
      {dress.fitted.includes('winter-wrap') &&
        pieces.map(({ kind }, i) => kind === 'deep' && <Picture key={i} texture={texture('wrap')} y={-heightOf(i)} />)}
      {dress.fitted.includes('entrance-reducer') && <Picture texture={texture('reducer')} y={-heightOf(1)} />}
      <HiveTop hive={id} texture={texture('lid')} y={-heightOf(pieces.length)} />
      {dress.fitted.includes('feeder') && (
        <Picture texture={texture(dress.syrup > 0 ? 'feeder-full' : 'feeder')} x={11} y={3 - heightOf(1)} />
      )}
      {dress.tagged && <Picture texture={texture('county-tag')} x={-10} y={2 - heightOf(pieces.length)} />}
      {Array.from({ length: walkers }, (_, i) => (
        <Walker key={i} seed={seed + i} />
      ))}
      {LOOKED_AT.map(
        (sign) =>
          sign !== 'crawlers' && dress.signs.includes(sign) && <Picture key={sign} texture={texture(`sign-${sign}`)} />,
      )}
      {dress.signs.includes('bearding') && <Beard />}
      {dress.signs.includes('covered') && <Picture texture={texture('burlap')} y={-4} />}
      {dress.dead && (
        <>
          <Picture texture={texture('door-web')} y={-heightOf(1)} />
          <Picture texture={texture('dead-mark')} y={-heightOf(pieces.length) - 16} />
        </>
      )}
      {(dress.dead || dress.signs.includes('poisoned')) && <Picture texture={texture('fallen-many')} />}
      {dress.signs.some((sign) => sign === 'robbed' || sign === 'starving') && (
        <Picture texture={texture('fallen-few')} />
      )}
      {dress.signs.includes('crawlers') && CRAWLERS_BELOW_PX.map((y) => <Walker key={y} seed={seed + y} y={y} />)}
      {reserve !== 'enough' && <Picture texture={effects(`reserve-${reserve}`)} x={22} y={1} />}
    </>
  );
}
