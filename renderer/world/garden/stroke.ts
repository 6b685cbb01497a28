import type { TileInReach } from '#shared/contracts/garden.ts';
import type { WorldView } from '#shared/contracts/world.ts';
import { bedId, plotAt } from '#shared/domain/garden.ts';
import { mix } from '#shared/domain/numbers.ts';
import type { Tile } from '#shared/maps/place.ts';
import { blockedBy, routeTo } from '#shared/maps/route.ts';
import { slidFor } from '../../motion/index.ts';
import { distance, facingTowards, isBeside, type Point, sameTile, tileAt } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { useGardening } from './state.ts';
import { endSweep, isSweeping, passOver, workOn } from './sweep.ts';

/** A quick drag is looked at this often, so that it misses no tile. */
const SAMPLE_PX = 8;
/** The keeper runs to catch up with a mouse that is more tiles ahead than this. */
const STROLL_TILES = 3;
const CAMERA_CATCH_UP_SECONDS = 0.2;

/** The tiles that the mouse has been dragged over, which the keeper goes to and works in turn. */
interface Stroke {
  due: Tile[];
  drawn: Set<string>;
  /** Where the mouse is, until its button is let go. */
  pen: Point | null;
  /** False if the keeper is only to go and look. */
  working: boolean;
  begun: boolean;
}

let stroke: Stroke | null = null;

export const tilesDue = (): readonly Tile[] => (stroke?.working ? stroke.due : []);
export const isStroking = (): boolean => stroke !== null;

export function beginStroke(point: Point, working: boolean): void {
  const tile = tileAt(point);
  endSweep();
  stroke = { due: [tile], drawn: new Set([bedId(tile)]), pen: working ? point : null, working, begun: false };
  keeper.errand = null;
  keeper.chosen = null;
}

export function dragTo(point: Point): void {
  const from = stroke?.pen;
  if (!stroke || !from) return;
  const samples = Math.ceil(distance(from, point) / SAMPLE_PX);
  for (let i = 1; i <= samples; i++) {
    const tile = tileAt({ x: mix(from.x, point.x, i / samples), y: mix(from.y, point.y, i / samples) });
    if (plotAt(tile) && !stroke.drawn.has(bedId(tile))) stroke.due.push(tile);
    stroke.drawn.add(bedId(tile));
  }
  stroke.pen = point;
}

export function liftPen(): void {
  if (stroke) stroke.pen = null;
}

export function dropStroke(): void {
  if (stroke) endSweep();
  stroke = null;
}

function walkTowards(tile: Tile, { place, things }: WorldView, waiting: number): void {
  const goal = keeper.errand?.route.at(-1);
  if (goal && sameTile(goal, tile)) return;
  const route = routeTo(place, tileAt(keeper), tile, blockedBy(things));
  if (route) keeper.errand = { route, running: route.length + waiting > STROLL_TILES };
  else dropStroke();
}

/** One frame of following the stroke. It gives the tile that has just been come to, if one has. */
export function followStroke(world: WorldView, inReach: readonly TileInReach[]): Tile | undefined {
  if (!stroke || useGardening.getState().asking) return undefined;
  const [tile] = stroke.due;
  if (!tile ? !stroke.pen : stroke.begun && !isSweeping()) dropStroke();
  if (!stroke || !tile) return undefined;
  if (!isBeside(tileAt(keeper), tile)) {
    walkTowards(tile, world, stroke.due.length);
    return undefined;
  }
  if (stroke.due.length === 1 || !stroke.begun) keeper.errand = null;
  if (!sameTile(tile, tileAt(keeper))) keeper.facing = facingTowards(tileAt(keeper), tile);
  if (stroke.begun) passOver(tile);
  else {
    const offered = keeper.unanswered === 0 && inReach.find((other) => sameTile(other, tile));
    if (!offered) return undefined;
    if (stroke.working) workOn(offered);
    stroke.begun = stroke.working && offered.job !== null;
  }
  return stroke.due.shift();
}

let held: Point | null = null;
const lag = { x: 0, y: 0 };

/** What the camera follows. It holds still during a drag, or the ground would slide away under the mouse. */
export function gaze(seconds: number): { at: Point; velocity: Point } {
  held = stroke?.pen ? (held ?? { x: keeper.x + lag.x, y: keeper.y + lag.y }) : null;
  const left = Math.exp(-slidFor(seconds) / CAMERA_CATCH_UP_SECONDS);
  for (const axis of ['x', 'y'] as const) {
    lag[axis] = held ? held[axis] - keeper[axis] : Math.abs(lag[axis]) < 0.1 ? 0 : lag[axis] * left;
  }
  return { at: { x: keeper.x + lag.x, y: keeper.y + lag.y }, velocity: held ? { x: 0, y: 0 } : keeper.velocity };
}
