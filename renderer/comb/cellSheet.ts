import { use, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import indexUrl from '../../assets/sprites/cells.json?url&no-inline';
import pictureUrl from '../../assets/sprites/cells.png?url&no-inline';
import { useSettings } from '../settings/index.ts';
import type { CellSheet } from './compose.ts';
import type { CombStyle } from './style.ts';

async function read(): Promise<CellSheet> {
  const [json, png] = await Promise.all([fetch(indexUrl), fetch(pictureUrl)]);
  const index: Pick<CellSheet, 'materials' | 'sprites'> = await json.json();
  const picture = await createImageBitmap(await png.blob(), { colorSpaceConversion: 'none' });
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0);
  picture.close();
  return { ...index, width, bytes: context.getImageData(0, 0, width, height).data };
}

let sheet: Promise<CellSheet> | undefined;

/** The baked cells. They stay as bytes, because each cell is coloured where it lies. */
export const loadCellSheet = (): Promise<CellSheet> => (sheet ??= read());

export const useCombStyle = (): CombStyle =>
  useSettings(useShallow(({ colourVision, softComb }) => ({ colourVision, softComb })));

/** The cells in the player's style. It is a new object when that changes, so whatever depends on it is painted again. */
export function useCellSheet(): CellSheet {
  const style = useCombStyle();
  const baked = use(loadCellSheet());
  return useMemo(() => ({ ...baked, style }), [baked, style]);
}
