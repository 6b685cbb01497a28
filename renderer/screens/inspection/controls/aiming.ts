import { useEffect } from 'react';
import type { Depth } from '#shared/domain/comb.ts';
import { CELL, COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Point } from '../../../comb/index.ts';
import { isHeld, useIntent, useIsTopLayer } from '../../../input/index.ts';
import { useHandling } from '../store.ts';

const UNITS_A_SECOND = 330;
/** A tap moves the loupe by one cell. It glides only once the key has been down for longer than a tap. */
const TAP_MS = 140;

export const ontoComb = ({ x, y }: Point, depth: Depth): Point => ({
  x: clamp(x, 0, COMB_WIDTH),
  y: Math.max(0, Math.min(combHeight(depth), y)),
});

function nudge(depth: Depth, across: number, down: number): void {
  const aim = useHandling.getState().aim ?? { x: COMB_WIDTH / 2, y: combHeight(depth) / 2 };
  useHandling.setState({ aim: ontoComb({ x: aim.x + across, y: aim.y + down }, depth) });
}

/** While the loupe is up, the arrow keys move it instead of changing box and frame. */
export function useArrowAiming(enabled: boolean, depth: Depth): void {
  const listening = useIsTopLayer();
  useIntent('aimLeft', () => nudge(depth, -CELL.width, 0), { enabled });
  useIntent('aimRight', () => nudge(depth, CELL.width, 0), { enabled });
  useIntent('aimUp', () => nudge(depth, 0, -CELL.height), { enabled });
  useIntent('aimDown', () => nudge(depth, 0, CELL.height), { enabled });

  useEffect(() => {
    if (!enabled || !listening) return undefined;
    nudge(depth, 0, 0);
    let last = performance.now();
    let idleAt = last;
    let request = requestAnimationFrame(function glide(now) {
      const across = Number(isHeld('aimRight')) - Number(isHeld('aimLeft'));
      const down = Number(isHeld('aimDown')) - Number(isHeld('aimUp'));
      const step = (Math.min(100, now - last) / 1000) * UNITS_A_SECOND * (isHeld('run') ? 2.5 : 1);
      if (across === 0 && down === 0) idleAt = now;
      else if (now - idleAt > TAP_MS) nudge(depth, across * step, down * step);
      last = now;
      request = requestAnimationFrame(glide);
    });
    return () => cancelAnimationFrame(request);
  }, [enabled, listening, depth]);
}
