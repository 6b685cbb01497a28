import { isSteady } from '../../motion/index.ts';
import { centreOf, FEET_PX } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { useAttention } from '../attention.ts';
import { outlineOf } from '../things.ts';
import type { Effect } from './effect.ts';

/** A ring on the ground where a click is taking the player. */
export const goalMark: Effect = (pen, { swaySeconds }) => {
  const goal = keeper.errand?.route.at(-1);
  if (!goal) return;
  const { x, y } = centreOf(goal);
  pen('goal', 0, x, y + FEET_PX - 2, 0.8 + (isSteady() ? 0 : Math.sin(swaySeconds * 9) * 0.2));
};

/** An arrow over the thing that the prompt is about. */
export const facedMark: Effect = (pen, { things, swaySeconds: seconds }) => {
  const { faced } = useAttention.getState();
  const thing = things.find(({ id }) => id === faced);
  if (!thing) return;
  const { x, y, w } = outlineOf(thing);
  pen('pointer', 0, x + w / 2, y - 3 + Math.round(Math.sin(seconds * 5) * 1.5));
};
