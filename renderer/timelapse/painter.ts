// A worker, so that painting a day's comb never holds up the window.
import type { CombFace } from '#shared/domain/comb.ts';
import type { CombSize } from '#shared/domain/combArt.ts';
import { compose, type CellSheet } from '../comb/compose.ts';
import { layOut } from '../comb/layOut.ts';
import { wholeComb } from '../comb/picture.ts';

export type Order = { sheet: CellSheet } | { face: CombFace; seed: number; size: CombSize };

export interface Painted {
  sharp: ImageBitmap;
  /** Small enough to keep for every day. */
  rough: ImageBitmap;
}

const ROUGH_WIDTH = 494;

let sheet: CellSheet;

async function paint(face: CombFace, seed: number, size: CombSize): Promise<void> {
  const patch = wholeComb(face, size);
  const pixels = new Uint8ClampedArray(compose(sheet, layOut(face, seed), size, patch).buffer);
  const sharp = await createImageBitmap(new ImageData(pixels, patch.width));
  const rough = await createImageBitmap(sharp, { resizeWidth: ROUGH_WIDTH, resizeQuality: 'low' });
  postMessage({ sharp, rough } satisfies Painted, { transfer: [sharp, rough] });
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  if ('sheet' in data) sheet = data.sheet;
  else paint(data.face, data.seed, data.size).catch(reportError);
});
