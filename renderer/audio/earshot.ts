import type { Hum, HumView } from '#shared/contracts/hum.ts';
import type { WorldView } from '#shared/contracts/world.ts';
import type { Tile } from '#shared/maps/place.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { SWARM_TONE, type Tone, toneOf } from './hum-tone.ts';

export type Side = 'here' | 'left' | 'right' | 'up' | 'down';

/** Bees that can be heard from where the keeper is, or a hive so near that its silence can. */
export interface Heard {
  id: string;
  /** Null for a swarm, and for the hive that is being worked on. */
  name: Message | null;
  tone: Tone;
  pan: number;
  side: Side;
  tiles: number;
  /** Everything that the tone tells, in words. */
  words: Message;
  troubled: boolean;
}

const REACH_TILES = { hum: 9, cluster: 3.5, silence: 1.5, swarm: 18 };
const HERE_TILES = 1.5;
const MOST_HEARD = 4;

const wordsFor = ({ size, clustered, roaring, cross, smoke }: Hum): Message =>
  size === 0
    ? message('caption.silence')
    : message('caption.hum', {
        size,
        voice: clustered ? (roaring ? 'moan' : 'cluster') : roaring ? 'roar' : cross ? 'whine' : 'hum',
        cross: String(roaring && cross),
        smoke,
      });

function placed(
  from: Tile,
  to: Tile,
  tone: Tone,
  reach: number,
): Pick<Heard, 'tone' | 'pan' | 'side' | 'tiles'> | null {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const tiles = Math.hypot(x, y);
  if (tiles >= reach) return null;
  const near = Math.min(1, (1 - tiles / reach) / (1 - 1 / reach));
  const way = Math.abs(x) >= Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
  return {
    tone: { ...tone, gain: tone.gain * 0.8 * near ** 2, brightHz: tone.brightHz * (0.6 + 0.4 * near) },
    pan: (0.9 * x) / (Math.abs(x) + 2),
    side: tiles < HERE_TILES ? 'here' : way,
    tiles,
  };
}

/** The nearest first. */
export function inEarshot({ hives, ear }: HumView, world: Pick<WorldView, 'tile' | 'things'> | undefined): Heard[] {
  const all = hives.flatMap(({ id, name, tile, hum }): Heard[] => {
    const tone = toneOf(hum, ear);
    const told = { id, words: wordsFor(hum), troubled: hum.roaring || hum.cross };
    if (ear !== 'yard') return [{ ...told, name: null, tone, pan: 0, side: 'here', tiles: 0 }];
    const reach = REACH_TILES[hum.size === 0 ? 'silence' : hum.clustered ? 'cluster' : 'hum'];
    const where = world && placed(world.tile, tile, tone, reach);
    return where ? [{ ...told, name, ...where }] : [];
  });
  for (const { id, look, area } of ear === 'yard' && world ? world.things : []) {
    if (look.kind !== 'swarm') continue;
    const flying = look.flight !== null;
    const tone = flying ? SWARM_TONE : { ...SWARM_TONE, gain: 0.45, fanning: 0.15, guards: 0.2, brightHz: 2200 };
    const where = placed(world!.tile, area, tone, flying ? REACH_TILES.swarm : REACH_TILES.hum);
    if (where)
      all.push({
        id,
        name: null,
        words: message('caption.swarm', { flying: String(flying) }),
        troubled: true,
        ...where,
      });
  }
  // In a full yard, trouble must not be crowded out by the contented hives in between.
  const [nearest, ...others] = all.toSorted((a, b) => a.tiles - b.tiles);
  const ranked = others.toSorted((a, b) => Number(b.troubled) - Number(a.troubled));
  return nearest ? [nearest, ...ranked].slice(0, MOST_HEARD) : [];
}
