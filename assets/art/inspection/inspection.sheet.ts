import { COMB_MATERIALS } from '#shared/domain/combArt.ts';
import { trace } from '../comb/trace.ts';
import type { Sheet } from '../paint/sheet.ts';
import { glove } from './glove.ts';
import { loupe } from './loupe.ts';
import { billow, smoker } from './smoker.ts';

const sparkle = trace([-16, -16, 16, 16], 1, (x, y) => {
  const out = Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y));
  return out > 4.7 ? null : ['honey', out > 4.2 ? 2 : out > 3.2 ? 5 : 6];
});

export const sheet: Sheet = {
  output: 'atlas',
  materials: COMB_MATERIALS,
  paint: () => ({
    'glove/suit/left': glove('left', 'cloth'),
    'glove/suit/right': glove('right', 'cloth'),
    'glove/shirt/left': glove('left', 'shirt'),
    'glove/shirt/right': glove('right', 'shirt'),
    loupe: loupe(),
    'smoker/open': smoker(62),
    'smoker/squeezed': smoker(16),
    sparkle,
    ...Object.fromEntries([0, 1, 2, 3].map((seed) => [`billow/${seed}`, billow(seed)])),
  }),
};
