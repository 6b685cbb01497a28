import { useLayoutEffect, useRef } from 'react';
import { CellLook, COLUMNS, QueenCellStage, ROWS } from '#shared/domain/comb.ts';
import { COMB_ZOOMS } from '#shared/domain/combArt.ts';
import { SOURCE_CODES } from '#shared/domain/plants.ts';
import { useCellSheet } from './cellSheet.ts';
import { compose, type CellSheet } from './compose.ts';
import { layOut } from './layOut.ts';

const HONEYED = new Set<CellLook>([
  CellLook.nectar,
  CellLook.curing,
  CellLook.cappedHoney,
  CellLook.ripeHoney,
  CellLook.beeBread,
]);
const DETAILS: Partial<Record<CellLook, number>> = {
  [CellLook.egg]: 1,
  [CellLook.larva]: 4,
  [CellLook.mite]: 4,
  [CellLook.queenCell]: QueenCellStage.capped,
};
const MIDDLE = 10 * COLUMNS + 10;

const pictures = new Map<string, string>();

function pictureOf(sheet: CellSheet, look: CellLook): string {
  const hangs = look === CellLook.queenCell;
  const plane = (value: number): Uint8Array => new Uint8Array(COLUMNS * ROWS.super).fill(value);
  const looks = plane(hangs ? CellLook.drawn : look).fill(look, MIDDLE, MIDDLE + 1);
  const details = plane(HONEYED.has(look) ? SOURCE_CODES.wildflower : (DETAILS[look] ?? 0));
  const cells = layOut({ depth: 'super', looks, details, wax: plane(1) }, 0);
  const { x, y } = cells.find((cell) => (hangs ? cell.layer > 1 : cell.look === look && cell.x > 200 && cell.y > 200))!;
  const [size, across, down] = hangs ? (['medium', 96, 30] as const) : (['loupe', 22, 0] as const);
  const pixels = (units: number): number => Math.round(units * COMB_ZOOMS[size]);
  const square = { width: pixels(across), height: pixels(across) };
  const bytes = compose(sheet, cells, size, { x: pixels(x - across / 2), y: pixels(y + down - across / 2), ...square });
  const canvas = Object.assign(document.createElement('canvas'), square);
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), square.width), 0, 0);
  return canvas.toDataURL();
}

/** A key to one look, cut from comb drawn in the player's style. */
export function Swatch({ look, alt }: { look: CellLook; alt: string }) {
  const sheet = useCellSheet();
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const key = JSON.stringify([sheet.style, look]);
    pictures.set(key, (image.current!.src = pictures.get(key) ?? pictureOf(sheet, look)));
  }, [sheet, look]);
  return <img ref={image} className="comb-swatch" alt={alt} />;
}
