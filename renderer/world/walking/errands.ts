import type { Thing, WorldView } from '#shared/contracts/world.ts';
import type { Exit, Tile } from '#shared/maps/place.ts';
import { blockedBy, covers, isExit, routeBeside, routeInto, routeTo } from '#shared/maps/route.ts';
import { useAttention } from '../attention.ts';
import { boxOf, centreOf, distance, facingTowards, nearestIn, type Point, tileAt } from '../geometry.ts';
import { type Errand, keeper } from './keeper.ts';

/** A longer way than this is run. */
const STROLL_TILES = 5;
/** A click on a wall or on water leads to open ground no farther from it than this. */
const NEAR_ENOUGH_TILES = 2;

function setOut(route: Tile[] | null, thing?: Errand['thing'], hurry = false): boolean {
  if (!route) return false;
  keeper.errand = { route, running: hurry || route.length > STROLL_TILES, thing };
  keeper.chosen = null;
  keeper.knockingAt = null;
  return true;
}

/** Each of these is false if there is no way there. */
export function walkToPoint({ place, things }: WorldView, point: Point): boolean {
  const clicked = tileAt(point);
  const side = NEAR_ENOUGH_TILES * 2 + 1;
  const nearby = Array.from({ length: side * side }, (_, i) => ({
    x: clicked.x + (i % side) - NEAR_ENOUGH_TILES,
    y: clicked.y + Math.floor(i / side) - NEAR_ENOUGH_TILES,
  })).toSorted((a, b) => distance(centreOf(a), point) - distance(centreOf(b), point));
  return nearby
    .filter((tile, i) => i === 0 || !isExit(place, tile))
    .some((tile) => setOut(routeTo(place, tileAt(keeper), tile, blockedBy(things))));
}

export const isWalking = ({ look }: Thing): boolean => look.kind === 'person' && !!look.walk;

/** Someone who stands behind a counter is dealt with across it. */
function counterOf({ area, look }: Thing, things: readonly Thing[]): Thing | undefined {
  const inFront = { x: area.x, y: area.y + area.h };
  return look.kind === 'person' && look.served ? things.find((other) => covers(other.area, inFront)) : undefined;
}

export function walkToThing({ place, things }: WorldView, thing: Thing, use: boolean): boolean {
  const { id, area, offers } = counterOf(thing, things) ?? thing;
  const withinReach = offers.length > 0 && keeper.unanswered === 0;
  return setOut(
    withinReach ? [] : routeBeside(place, tileAt(keeper), area, blockedBy(things)),
    { id, use, again: useAttention.getState().faced === id },
    isWalking(thing),
  );
}

/** What the player has built is entered from its prompt, so the way to its door ends beside it. */
export function walkToExit(world: WorldView, { area }: Exit): boolean {
  const building = world.things.find((thing) => thing.look.kind === 'structure' && covers(thing.area, area));
  if (building) return walkToThing(world, building, false);
  return setOut(routeInto(world.place, tileAt(keeper), area, blockedBy(world.things)));
}

export function turnTo({ area }: Thing): void {
  const { x, y, w, h } = boxOf(area);
  // Aiming well inside the area keeps the keeper square on to it unless they are really at its corner.
  keeper.facing = facingTowards(keeper, nearestIn({ x: x + 8, y: y + 8, w: w - 16, h: h - 16 }, keeper));
}
