import { Texture } from 'pixi.js';
import { PALETTE } from '#shared/domain/palette.ts';

/** Wider than any window is beyond a map. */
const REACH_PX = 4096;

/** Where a window is larger than the map, this hides the trees that overhang its edge and the weather beyond it. */
export function Margins({ width, height }: { width: number; height: number }) {
  const across = { x: -REACH_PX, width: width + 2 * REACH_PX, height: REACH_PX };
  const down = { y: 0, width: REACH_PX, height };
  return [
    { ...across, y: -REACH_PX },
    { ...across, y: height },
    { ...down, x: -REACH_PX },
    { ...down, x: width },
  ].map((box) => <pixiSprite key={`${box.x} ${box.y}`} texture={Texture.WHITE} tint={PALETTE.shadow[0]} {...box} />);
}
