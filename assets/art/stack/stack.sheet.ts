import { BOX_WEARS, HIVE_SIZES } from '#shared/domain/closeup.ts';
import { DEPTHS } from '#shared/domain/comb.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import { snowedOn } from '../land/snow.ts';
import type { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { excluder, hiveBox } from './box.ts';
import { cart } from './cart.ts';
import { brick, lid, snowCap, stand } from './fittings.ts';
import { beePackage, feeder, groundShade, puff, reserveTag, spareFrame, strip } from './flourishes.ts';
import { halo } from './slab.ts';

export const sheet: Sheet = {
  output: 'atlas',
  paint() {
    const sprites: Record<string, Img> = {
      cart: cart(),
      'cart/snowy': snowedOn(cart()),
      'cart/shade': groundShade(216),
      strip: strip(),
      feeder: feeder(),
      package: beePackage(),
      frame: spareFrame(),
      'tag/low': reserveTag(4),
      'tag/critical': reserveTag(3),
    };
    [3, 5, 8].forEach((radius, i) => (sprites[`puff/${i}`] = puff(radius)));
    for (const size of HIVE_SIZES) {
      sprites[`${size.name}/stand`] = stand(size);
      sprites[`${size.name}/shade`] = groundShade(Math.round(size.width * 1.6));
      sprites[`${size.name}/lid`] = lid(size);
      sprites[`${size.name}/snow`] = snowCap(size);
      sprites[`${size.name}/brick`] = brick(size);
      sprites[`${size.name}/excluder`] = excluder(size);
      sprites[`${size.name}/excluder/halo`] = halo(size, size.excluder);
      for (const depth of DEPTHS) {
        sprites[`${size.name}/${depth}/halo`] = halo(size, size[depth]);
        for (const paint of PAINTS) {
          for (let wear = 0; wear < BOX_WEARS; wear++) {
            sprites[`${size.name}/${depth}/${paint}/${wear}`] = hiveBox(size, depth, paint, wear);
          }
        }
      }
    }
    return sprites;
  },
};
