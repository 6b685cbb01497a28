import { create } from 'zustand';
import type { Thing } from '#shared/contracts/world.ts';
import type { Facing } from '#shared/domain/people.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { boxOf, distance, headingOf, nearestIn, type Point } from './geometry.ts';
import { uppermost } from './things.ts';

interface Attention {
  /** The place that has loaded, and in which the player can be moved. */
  place: PlaceId | null;
  /** The thing whose offers are shown. */
  faced: string | null;
  /** A thing that was clicked and has now been reached, so that its first offer is due. */
  reached: string | null;
  /** Someone on foot whom the player is on their way to. */
  hailed: string | null;
}

export const useAttention = create<Attention>(() => ({ place: null, faced: null, reached: null, hailed: null }));

export const usePlaceDrawn = (): boolean => useAttention(({ place }) => place !== null);

/** Something directly behind the player counts as this much farther off than something directly ahead. */
const BEHIND_PX = 48;
/** Farther than anything in reach can be. */
const UNDERFOOT_PX = 200;

/** Of the things that offer something, the one that the player most likely means. */
export function mostFaced(things: readonly Thing[], from: Point, facing: Facing): Thing | undefined {
  const heading = headingOf(facing);
  const remoteness = ({ area, look }: Thing): number => {
    if (look.kind === 'scenery' && look.underfoot) return UNDERFOOT_PX + distance(from, nearestIn(boxOf(area), from));
    const near = nearestIn(boxOf(area), from);
    const far = distance(from, near);
    const ahead = far === 0 ? 1 : ((near.x - from.x) * heading.x + (near.y - from.y) * heading.y) / far;
    return far + ((1 - ahead) / 2) * BEHIND_PX;
  };
  return uppermost(things.filter(({ offers }) => offers.length > 0)).toSorted(
    (a, b) => remoteness(a) - remoteness(b),
  )[0];
}
