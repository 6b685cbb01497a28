import { useEffect, useLayoutEffect, useState } from 'react';
import { dialogueView } from '#shared/contracts/people.ts';
import type { ThingLook } from '#shared/contracts/world.ts';
import type { Pastime } from '#shared/domain/people.ts';
import type { Tile } from '#shared/maps/place.ts';
import { useView } from '../../client/index.ts';
import { useSettings } from '../../settings/index.ts';
import { centreOf, distance, facingTowards, FEET_PX } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { advance, feetDrawn, follow, passerAt } from '../walking/passers.ts';
import { CYCLE_PX, CYCLE_SECONDS, Figure, type Pose } from './Figures.tsx';
import type { Moment } from './moment.ts';

/** People turn to a player who comes this close, or who has stopped them on their way. */
const NOTICE_PX = { standing: 84, walking: 130 };
/** A walker who waits no longer than this for the clock has not stopped. */
const HITCH_SECONDS = 0.12;

/** How long each pastime takes to go through once, how often in a row, and the breather that follows. */
const BOUTS: Record<Pastime, readonly [seconds: number, times: number, rest: number]> = {
  chat: [1, 3, 3],
  sip: [4, 1, 0],
  gaze: [3, 2, 3],
  write: [1, 6, 2],
  hammer: [0.6, 6, 2],
  fish: [3, 1, 0],
  smoke: [0.6, 4, 4],
  hoe: [0.9, 6, 3],
  pour: [1.6, 3, 2],
  pick: [1.6, 3, 2],
};

export function Person({ look, tile }: { look: Extract<ThingLook, { kind: 'person' }>; tile: Tile }) {
  const { person, facing, doing, walk } = look;
  const talking = useView(dialogueView)?.person === person;
  const [passer] = useState(() => passerAt(centreOf(walk?.trail[0] ?? tile), walk ? 0 : 1));
  const { x, y } = tile;

  // A view may be sent again within the same minute, and its trail must not be walked twice.
  useLayoutEffect(() => {
    const news = walk ?? { trail: [{ x, y }], leaving: false };
    if (distance(passer.ahead.at(-1) ?? passer, centreOf(news.trail.at(-1)!)) >= 1) follow(passer, news);
  }, [passer, walk, x, y]);
  useEffect(() => () => void feetDrawn.delete(person), [person]);

  function pose({ seconds, elapsed }: Moment): Pose {
    const { clockSpeed } = useSettings.getState();
    advance(passer, elapsed, keeper, clockSpeed);
    const feet = { x: Math.round(passer.x + passer.aside.x), y: Math.round(passer.y + passer.aside.y) + FEET_PX };
    feetDrawn.set(person, feet);
    const placed = { feet, opacity: passer.opacity };
    if (passer.stillSeconds < HITCH_SECONDS / Math.min(1, clockSpeed))
      return { ...placed, action: 'walk', facing: passer.facing, cycles: passer.stridePx / CYCLE_PX.walk };

    const own = seconds + x * 0.7 + y;
    const idle = { ...placed, action: 'idle', cycles: own / CYCLE_SECONDS.idle } as const;
    const towards = facingTowards(passer, keeper);
    if (talking) return { ...placed, action: 'work', facing: towards, cycles: own / CYCLE_SECONDS.talk };
    if (distance(passer, keeper) < NOTICE_PX[walk ? 'walking' : 'standing']) return { ...idle, facing: towards };
    if (!doing) return { ...idle, facing: walk ? passer.facing : facing };
    const [once, times, rest] = BOUTS[doing];
    const cycles = (own % (once * times + rest)) / once;
    return cycles < times
      ? { ...placed, action: doing === 'chat' ? 'work' : doing, facing, cycles }
      : { ...idle, facing };
  }

  return <Figure who={person} pose={pose} />;
}
