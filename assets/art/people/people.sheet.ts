import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { CAST, HAIR_COLOURS } from './cast.ts';
import { paintFigure } from './figure.ts';
import { DRAWN_FACINGS } from './look.ts';
import { MOTIONS, posesOf } from './poses.ts';
import { SHOPPERS } from './shoppers.ts';
import { VIEWS } from './view.ts';

const STROLLING = ['idle', 'walk'] as const;

export const sheet: Sheet = {
  output: 'atlas',
  materials: HAIR_COLOURS,
  paint() {
    const sprites: Record<string, Img> = {};
    for (const [who, look] of Object.entries({ ...CAST, ...SHOPPERS })) {
      for (const motion of who in SHOPPERS ? STROLLING : MOTIONS) {
        for (const facing of DRAWN_FACINGS) {
          posesOf(look)[motion].forEach((pose, frame) => {
            sprites[`${who}/${motion}/${facing}/${frame}`] = paintFigure(look, pose, VIEWS[facing]);
          });
        }
      }
    }
    return sprites;
  },
};
