import indexUrl from '../../assets/sprites/cells.json?url&no-inline';
import pictureUrl from '../../assets/sprites/cells.png?url&no-inline';
import type { CellSheet } from './compose.ts';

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
