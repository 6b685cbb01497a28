import type { Walk } from '#shared/contracts/world.ts';
import { mix } from '#shared/domain/numbers.ts';
import { type Facing, type PersonId, WALKING_TILES_A_MINUTE } from '#shared/domain/people.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { centreOf, distance, facingTowards, headingOf, type Point } from '../geometry.ts';

const PX_A_MINUTE = WALKING_TILES_A_MINUTE * TILE_PX;
/** A walker is kept this far behind the clock, so that a late minute does not stop them in mid-stride. */
const BEHIND_PX = 44;
/** Anyone farther behind than this has been overtaken by a jump of the clock. */
const LOST_PX = 6 * TILE_PX;
/** Everyone keeps to the right, and gives the keeper a wider berth. */
const ASIDE_PX = { lane: 8, berth: 18 };
const FADE_PX = 20;
/** Someone at the keeper's heel makes up this many times their lag in a second, on top of a stroll. */
const HURRY = 2;

/** Someone between tiles, who follows the trail that the simulation reports each minute. */
export interface Passer extends Point {
  ahead: Point[];
  leaving: boolean;
  atHeel: boolean;
  facing: Facing;
  stridePx: number;
  stillSeconds: number;
  aside: Point;
  opacity: number;
}

/** Where the feet of everyone in sight were last drawn. */
export const feetDrawn = new Map<PersonId, Point>();

export const passerAt = ({ x, y }: Point, opacity = 1): Passer => ({
  x,
  y,
  ahead: [],
  leaving: false,
  atHeel: false,
  facing: 's',
  stridePx: 0,
  stillSeconds: Infinity,
  aside: { x: 0, y: 0 },
  opacity,
});

const leftToGo = (passer: Passer): number =>
  passer.ahead.reduce((sum, point, i) => sum + distance(passer.ahead[i - 1] ?? passer, point), 0);

/** Takes the newest word of where someone is. If it does not join up with the last, they are simply there. */
export function follow(passer: Passer, { trail, leaving, atHeel = false }: Walk): void {
  const end = passer.ahead.at(-1) ?? passer;
  const whole = trail.map(centreOf);
  // Of a follower's trail, only what comes after the end of the last is news. With no such end, it is the last tile.
  const points = atHeel ? whole.slice(whole.findLastIndex((point) => distance(end, point) < 1)) : whole;
  const isJoined = distance(end, points[0]!) < 1 && leftToGo(passer) < LOST_PX;
  if (!isJoined) Object.assign(passer, passerAt(points[0]!, 0));
  passer.ahead.push(...points.slice(1));
  Object.assign(passer, { leaving, atHeel });
}

function sidestep(passer: Passer, keeper: Point): Point {
  const heading = headingOf(passer.facing);
  const right = { x: -heading.y, y: heading.x };
  const keeperAside = (keeper.x - passer.x) * right.x + (keeper.y - passer.y) * right.y;
  const isInTheWay = distance(passer, keeper) < 1.6 * TILE_PX && Math.abs(keeperAside) < ASIDE_PX.berth;
  const by = isInTheWay ? (keeperAside > 0 ? -1 : 1) * ASIDE_PX.berth : ASIDE_PX.lane;
  return { x: right.x * by, y: right.y * by };
}

export function advance(passer: Passer, seconds: number, keeper: Point, minutesASecond = 1): void {
  const behind = leftToGo(passer);
  // Whoever is at heel keeps the keeper's pace, which the clock's speed does not change.
  let pace =
    PX_A_MINUTE *
    seconds *
    (passer.atHeel ? 1 : minutesASecond) *
    (passer.leaving ? 1.3 : 1 + (behind - BEHIND_PX) / 400);
  if (passer.atHeel) pace += behind * HURRY * seconds;
  passer.stillSeconds = behind > 0 ? 0 : passer.stillSeconds + seconds;
  for (let next; pace > 0 && (next = passer.ahead[0]);) {
    const far = distance(passer, next);
    const covered = Math.min(far, pace);
    if (far > 4) passer.facing = facingTowards(passer, next);
    if (covered === far) Object.assign(passer, passer.ahead.shift());
    else Object.assign(passer, { x: mix(passer.x, next.x, covered / far), y: mix(passer.y, next.y, covered / far) });
    passer.stridePx += covered;
    pace -= covered;
  }
  const aside = behind > TILE_PX / 4 ? sidestep(passer, keeper) : { x: 0, y: 0 };
  const ease = Math.min(1, seconds * 5);
  passer.aside = { x: mix(passer.aside.x, aside.x, ease), y: mix(passer.aside.y, aside.y, ease) };
  passer.opacity = Math.min(1, passer.opacity + seconds * 4, passer.leaving ? leftToGo(passer) / FADE_PX : 1);
}
