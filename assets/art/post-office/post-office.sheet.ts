import { postOffice } from '#shared/maps/post-office.ts';
import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';

const [w, h] = [postOffice.terrain[0]!.length * 32, postOffice.terrain.length * 32];

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => ({ ground: new Img(w, h).rect(32, 12, w - 64, h - 44, 'soil', (_, y) => (y < 96 ? 1 : 2)) }),
};
