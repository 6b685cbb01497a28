import { type Activity, activityView } from '#shared/contracts/activity.ts';
import { worldView } from '#shared/contracts/world.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { watchView } from '../client/index.ts';
import { useCovers } from '../stage/cover.ts';
import { useAttention } from '../world/attention.ts';
import { leaveAfterimage } from './afterimage.ts';
import { isSteady } from './comfort.ts';

/** The room must not show again between the bed and the morning. */
export const ASLEEP: ReadonlySet<Activity> = new Set(['resting', 'summary']);

/** A screen has been opened over the world, but has not hidden it yet. Some never do. */
let awaited = false;
/** The screen that is open fills the window. */
let filled = false;

/** Called just before a screen's scenery is first drawn. */
export function sceneryArrives(): void {
  if (awaited) leaveAfterimage();
  filled ||= awaited;
  awaited = false;
}

/** Views are heard before React renders them, so the window still shows what is being left. */
export function followTransitions(): () => void {
  let activity: Activity | null | undefined;
  let place: PlaceId | undefined;
  const isDrawn = (): boolean => useAttention.getState().place === place;
  const stops = [
    watchView(activityView, (next) => {
      const [before, wasFilled] = [activity, filled];
      activity = next;
      if (before === next) return;
      awaited = before !== undefined && next !== null;
      filled = before === undefined && next !== null;
      if (!wasFilled) return;
      // From one full screen to another, as from the bed to the morning, the world is not seen between.
      leaveAfterimage({ paintings: true, until: () => (next ? !awaited || !ASLEEP.has(next) : isDrawn()) });
    }),
    watchView(worldView, (world) => {
      const moved = place !== undefined && place !== world.place;
      place = world.place;
      // Otherwise the way between places dips through the dark.
      if (moved && isSteady() && !filled) leaveAfterimage({ until: isDrawn });
    }),
    useCovers.subscribe((covers, before) => covers > before && sceneryArrives()),
  ];
  return () => {
    for (const stop of stops) stop();
    awaited = filled = false;
  };
}
