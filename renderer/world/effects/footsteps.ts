import { playEffect } from '../../audio/effects.ts';
import { stepOn } from '../../audio/footing.ts';
import { situationNow } from '../../audio/situation.ts';
import { tileAt } from '../geometry.ts';
import { CYCLE_PX } from '../scene/Figures.tsx';
import { keeper } from '../walking/keeper.ts';
import type { Effect } from './effect.ts';

let footfalls = 0;

/** Draws nothing. It sounds each foot as the keeper's legs bring it down. */
export const footsteps: Effect = (_, { map }) => {
  const { gait, stridePx } = keeper;
  const before = footfalls;
  footfalls = gait === 'idle' ? 0 : Math.ceil((2 * stridePx) / CYCLE_PX[gait]);
  const status = footfalls > before && situationNow().status;
  if (status)
    playEffect(stepOn(map, tileAt(keeper), status), {
      gain: gait === 'run' ? 1 : 0.75,
      pan: footfalls % 2 ? 0.08 : -0.08,
    });
};
