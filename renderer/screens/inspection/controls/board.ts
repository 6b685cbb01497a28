import type { CSSProperties, MouseEvent } from 'react';
import type { Point } from '../../../comb/index.ts';
import { unmagnified } from '../../../fitting/index.ts';
import { useStageSize } from '../../../stage/index.ts';
import { fitBoard } from '../layout.ts';

/** Where the pointer is, in the board's units from `origin`. */
export function pointerFrom(origin: Point, { clientX, clientY }: MouseEvent): Point {
  const stage = useStageSize.getState();
  const fit = fitBoard(stage);
  const { x, y } = unmagnified(clientX, clientY);
  return {
    x: (x * stage.pixelRatio - fit.x) / fit.scale - origin.x,
    y: (y * stage.pixelRatio - fit.y) / fit.scale - origin.y,
  };
}

export const placedAt = (origin: Point, { x, y }: Point): CSSProperties => ({
  left: `round(${origin.x + x} * var(--unit), 1px)`,
  top: `round(${origin.y + y} * var(--unit), 1px)`,
});
