import type { WorldView } from '#shared/contracts/world.ts';
import type { Tile } from '#shared/maps/place.ts';
import { blockedBy, covers, isExit, isFree } from '#shared/maps/route.ts';
import { centreOf, distance, facingTowards, type Point, sameTile, tileAt } from '../geometry.ts';
import { fits, isClear, type IsOpen, slide, SUBSTEP_PX } from './collide.ts';
import type { Keeper } from './keeper.ts';

const PX_A_SECOND = { walk: 116, run: 200 } as const;
/** How many tiles of a route are looked over for a straight line. */
const LOOK_AHEAD = 6;

/** The direction held, each part being -1, 0 or 1. */
export interface Push extends Point {
  running: boolean;
}

/** Drops the turns of a route that a straight line can skip, so that it is not walked as a staircase. */
function straighten(from: Point, route: Tile[], isOpen: IsOpen): void {
  const skipped = route.slice(0, LOOK_AHEAD).findLastIndex((tile) => isClear(from, centreOf(tile), isOpen));
  route.splice(0, Math.max(0, skipped));
}

/** Moves the keeper for some seconds, by their errand or else by `push`, and returns each tile that they step on. */
export function walk(keeper: Keeper, { place, things, shutDoors }: WorldView, push: Push, seconds: number): Tile[] {
  const blocked = blockedBy(things);
  const underfoot = tileAt(keeper);
  const isOpen: IsOpen = (tile) => sameTile(tile, underfoot) || isFree(place, tile, blocked);
  // Someone may have come to stand where the keeper's elbow was.
  if (!fits(keeper.x, keeper.y, isOpen)) Object.assign(keeper, centreOf(underfoot));

  const route = keeper.errand?.route;
  if (route) {
    straighten(keeper, route, (tile) => isOpen(tile) && (!isExit(place, tile) || sameTile(tile, route.at(-1)!)));
  }
  const gait = push.running || keeper.errand?.running ? 'run' : 'walk';
  const start = { x: keeper.x, y: keeper.y };
  const steps: Tile[] = [];

  for (let left = PX_A_SECOND[gait] * seconds; left > 0 && !keeper.leavingBy; left -= SUBSTEP_PX) {
    if (route?.[0] && distance(keeper, centreOf(route[0])) <= SUBSTEP_PX) route.shift();
    const aim = route ? route[0] && centreOf(route[0]) : { x: keeper.x + push.x, y: keeper.y + push.y };
    if (!aim || distance(keeper, aim) === 0) break;
    keeper.facing = facingTowards(keeper, aim);
    const share = Math.min(left, SUBSTEP_PX) / distance(keeper, aim);
    const next = slide(keeper, (aim.x - keeper.x) * share, (aim.y - keeper.y) * share, isOpen);
    if (distance(keeper, next) === 0) {
      keeper.errand = null;
      break;
    }
    const tile = tileAt(next);
    const shut = shutDoors.find(({ area }) => covers(area, tile));
    if (shut) {
      keeper.knockingAt = shut.to;
      keeper.errand = null;
      break;
    }
    if (!sameTile(tile, tileAt(keeper))) {
      keeper.knockingAt = null;
      if (isExit(place, tile)) keeper.leavingBy = tile;
      else steps.push(tile);
    }
    keeper.x = next.x;
    keeper.y = next.y;
  }

  const coveredPx = distance(start, keeper);
  keeper.gait = coveredPx > 0 ? gait : 'idle';
  keeper.stridePx = coveredPx > 0 ? keeper.stridePx + coveredPx : 0;
  keeper.velocity = { x: (keeper.x - start.x) / seconds, y: (keeper.y - start.y) / seconds };
  return steps;
}
