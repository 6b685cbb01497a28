import { z } from 'zod';
import { ACTIVITIES, activityView, leave, type Activity } from '#shared/contracts/activity.ts';
import { message } from '#shared/protocol/message.ts';
import {
  defineSignal,
  defineSlice,
  handle,
  show,
  type Feature,
  type Reader,
  type Requirement,
  type Writer,
} from '../../kernel/index.ts';

const slice = defineSlice('activity', z.object({ current: z.enum(ACTIVITIES).nullable() }), { current: null });

export const activityEnded = defineSignal<Activity>('activity.ended');

export const activityOf = (game: Reader): Activity | null => game.read(slice).current;

/** Ends whatever the player was doing, and starts this. Null puts them back in the world. */
export function turnTo(game: Writer, activity: Activity | null): void {
  const ended = activityOf(game);
  game.edit(slice).current = activity;
  if (ended) game.emit(activityEnded, ended);
}

export const free: Requirement = (game) => (activityOf(game) ? message('refusal.busy') : null);

export const during =
  (activity: Activity): Requirement =>
  (game) =>
    activityOf(game) === activity ? null : message('refusal.notNow');

export const activity: Feature = {
  slices: [slice],
  views: [show(activityView, activityOf)],
  handlers: [
    handle(leave, {
      check: (game) => ({
        refusals: [
          !activityOf(game) && message('refusal.notNow'),
          activityOf(game) === 'resting' && message('refusal.asleep'),
        ],
      }),
      apply: (game) => turnTo(game, null),
    }),
  ],
};
