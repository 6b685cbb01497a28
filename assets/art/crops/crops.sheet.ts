import { CROP_STAGES, CROP_VARIANTS, SOIL_VARIANTS } from '#shared/domain/crop-art.ts';
import { CROP_IDS } from '#shared/domain/crops.ts';
import { COVER_STAGES } from '#shared/domain/garden.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { coverCrop } from './cover.ts';
import { CROP_MATERIALS } from './materials.ts';
import { tilled } from './soil.ts';
import { plant } from './stages.ts';

export const sheet: Sheet = {
  output: 'atlas',
  materials: CROP_MATERIALS,
  paint() {
    const sprites: Record<string, Img> = {};
    for (const crop of CROP_IDS)
      for (const stage of CROP_STAGES)
        for (let variant = 0; variant < CROP_VARIANTS; variant++)
          sprites[`${crop}/${stage}/${variant}`] = plant(crop, stage, variant);
    for (const stage of COVER_STAGES)
      for (let variant = 0; variant < CROP_VARIANTS; variant++)
        sprites[`cover/${stage}/${variant}`] = coverCrop(stage, variant);
    for (let sides = 0; sides < 16; sides++) {
      for (let variant = 0; variant < SOIL_VARIANTS; variant++) {
        sprites[`soil/dry/${sides}/${variant}`] = tilled(sides, variant, false);
        sprites[`soil/wet/${sides}/${variant}`] = tilled(sides, variant, true);
      }
    }
    return sprites;
  },
};
