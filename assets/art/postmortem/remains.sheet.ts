import { REMAINS_MATERIALS, REMAINS_VARIANTS, REMAINS_ZOOMS } from '#shared/domain/remainsArt.ts';
import { trace } from '../comb/trace.ts';
import { streaking } from '../inspection/stains.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { DEAD_BEES, tail } from './deadBee.ts';
import { LITTER } from './litter.ts';

export const sheet: Sheet = {
  output: 'atlas',
  materials: REMAINS_MATERIALS,
  paint() {
    const sprites: Record<string, Img> = {};
    for (const [size, zoom] of Object.entries(REMAINS_ZOOMS)) {
      for (let i = 0; i < REMAINS_VARIANTS; i++) {
        for (const [kind, painter] of Object.entries(DEAD_BEES)) {
          const reach = kind === 'queen' ? 54 : 38;
          const turn = (i / REMAINS_VARIANTS) * 2 * Math.PI;
          sprites[`${size}/${kind}/${i}`] = trace([-reach, -reach, reach, reach], zoom, painter(turn, zoom));
        }
        for (const [kind, painter] of Object.entries({ ...LITTER, tail }))
          sprites[`${size}/${kind}/${i}`] = trace([-40, -40, 40, 40], zoom, painter(i));
        sprites[`${size}/streak/${i}`] = trace([-30, -20, 30, 100], zoom, streaking(i));
      }
    }
    return sprites;
  },
};
