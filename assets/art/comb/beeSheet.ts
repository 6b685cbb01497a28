import { BEE_POSES, COMB_MATERIALS, COMB_ZOOMS, HEADINGS, type CombSize } from '#shared/domain/combArt.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bee, beeFace, beeReach } from './bee.ts';
import { trace } from './trace.ts';

function paint(zoom: number): Record<string, Img> {
  const sprites: Record<string, Img> = {};
  for (const [kind, poses] of BEE_POSES) {
    const reach = beeReach(kind);
    for (const pose of poses) {
      for (let heading = 0; heading < HEADINGS; heading++) {
        const painter = bee(kind, pose, (heading / HEADINGS) * 2 * Math.PI, zoom);
        sprites[`${kind}/${pose}/${heading}`] = trace([-reach, -reach, reach, reach], zoom, painter);
      }
    }
  }
  for (const [frame, twitch] of [0, 1, 0, -1].entries()) {
    sprites[`face/${frame}`] = trace([-16, -16, 16, 16], zoom, (x, y) => beeFace(x, y, twitch));
  }
  return sprites;
}

export const beeSheet = (size: CombSize): Sheet => ({
  output: 'atlas',
  materials: COMB_MATERIALS,
  paint: () => paint(COMB_ZOOMS[size]),
});
