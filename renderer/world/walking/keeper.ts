import type { WorldView } from '#shared/contracts/world.ts';
import type { Facing } from '#shared/domain/people.ts';
import type { PlaceId, Tile } from '#shared/maps/place.ts';
import type { Point } from '../geometry.ts';

/** A walk that the player asked for with a click or a button. */
export interface Errand {
  route: Tile[];
  running: boolean;
  /** The thing to face at the end, and whether to use it. `again` if its prompt was already up. */
  thing?: { id: string; use: boolean; again: boolean };
}

/** The player between tiles, which only the renderer knows about. The ticker changes it, so React never sees it. */
export interface Keeper extends Point {
  place: PlaceId | null;
  arrivals: WorldView['arrivals'];
  facing: Facing;
  gait: 'idle' | 'walk' | 'run';
  velocity: Point;
  /** The ground covered since they last stood still, which times their legs. */
  stridePx: number;
  /** How long they have still to spend on a tool. */
  workSeconds: number;
  errand: Errand | null;
  /** The thing that they last walked up to, which stays in focus until they move on. */
  chosen: string | null;
  /** An exit that they stand on, and will go through once the curtain is down. */
  leavingBy: Tile | null;
  /** The place whose shut door they have tried, until they step away from it. */
  knockingAt: PlaceId | null;
  /** From 0, clear, to 1, dark. */
  curtain: number;
  /** Steps that the simulation has yet to answer. */
  unanswered: number;
}

export const newKeeper = (): Keeper => ({
  x: 0,
  y: 0,
  place: null,
  arrivals: 0,
  facing: 's',
  gait: 'idle',
  velocity: { x: 0, y: 0 },
  stridePx: 0,
  workSeconds: 0,
  errand: null,
  chosen: null,
  leavingBy: null,
  knockingAt: null,
  curtain: 1,
  unanswered: 0,
});

export const keeper = newKeeper();
