import { Graphics } from 'pixi.js';
import { PALETTE } from '#shared/domain/palette.ts';
import { useSettings } from '../../../settings/index.ts';
import type { Point } from '../../../comb/index.ts';

const REACH = 78;
const ARM = 36;
const THICK = 9;
const EDGE = 4.5;

/** The assist: four brackets, like those round a chosen button, that keep to the queen as she walks. */
export function queenPointer(): { view: Graphics; follow: (queen: Point | undefined) => void } {
  const view = new Graphics({ visible: false });
  for (const [colour, spread] of [
    [PALETTE.shadow[0], EDGE],
    [PALETTE.white[5], 0],
  ] as const) {
    const bar = (width: number, height: number, right: boolean, low: boolean) =>
      view
        .rect(
          (right ? REACH - width : -REACH) - spread,
          (low ? REACH - height : -REACH) - spread,
          width + 2 * spread,
          height + 2 * spread,
        )
        .fill(colour);
    for (const right of [false, true]) {
      for (const low of [false, true]) {
        bar(ARM, THICK, right, low);
        bar(THICK, ARM, right, low);
      }
    }
  }
  return {
    view,
    follow(queen) {
      view.visible = queen !== undefined && useSettings.getState().pointOutQueen;
      if (queen) view.position.set(Math.round(queen.x), Math.round(queen.y));
    },
  };
}
