import { DEPTHS } from '#shared/domain/comb.ts';
import { COMB_MATERIALS, COMB_ZOOMS } from '#shared/domain/combArt.ts';
import type { Sheet } from '../paint/sheet.ts';
import { frameBars } from './wood.ts';

export const sheet: Sheet = {
  output: 'atlas',
  materials: COMB_MATERIALS,
  paint: () =>
    Object.fromEntries(
      (['small', 'medium', 'large'] as const).flatMap((size) =>
        DEPTHS.flatMap((depth) =>
          Object.entries(frameBars(depth, COMB_ZOOMS[size])).map(([bar, img]) => [`${size}/${depth}/${bar}`, img]),
        ),
      ),
    ),
};
