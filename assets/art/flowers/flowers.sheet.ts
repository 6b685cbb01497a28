import {
  FLOWER_STAGES,
  FLOWER_VARIANTS,
  type FlowerStage,
  isLowGrowing,
  WILD_FLOWERS,
  type WildFlower,
} from '#shared/domain/flowers.ts';
import { blankLike, canvas } from '../land/canvas.ts';
import type { Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { aster, bergamot, coneflower, goldenrod, sunflower } from './prairie.ts';
import { dandelion, whiteClover } from './turf.ts';

const PAINTERS = { dandelion, whiteClover, bergamot, coneflower, sunflower, goldenrod, aster };

/** A sprite's frames, from leaning into the wind to bowed before it. */
const LEANS = [-1, 0, 1, 2];

function plant(flower: WildFlower, stage: FlowerStage, variant: number, lean: number): Img {
  const isLow = isLowGrowing(flower);
  const img = canvas(48, isLow ? 36 : 64, 5);
  PAINTERS[flower]({ img, stage, variant, lean, r: rng(variant * 7 + WILD_FLOWERS.indexOf(flower)) });
  if (isLow || stage === 'seedling' || stage === 'withered') return img;
  return blankLike(img)
    .fill(oval(img.anchorX + 4, img.anchorY, 13, 3.5), 'lawn', 2)
    .stamp(img, 0, 0);
}

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    Object.fromEntries(
      WILD_FLOWERS.flatMap((flower) =>
        FLOWER_STAGES.flatMap((stage) =>
          Array.from({ length: FLOWER_VARIANTS }, (_, variant) =>
            LEANS.map((lean, frame) => [`${flower}-${stage}-${variant}/${frame}`, plant(flower, stage, variant, lean)]),
          ).flat(),
        ),
      ),
    ),
};
