import { isSoft } from '../paint/soft.ts';

/**
 * The six-sided cell that covers a pixel, and how far the pixel is inside its wall. Cells are `w` across and squat.
 * Soft comb makes them plain oblongs.
 */
export function cellAt(x: number, y: number, w: number): { column: number; row: number; inset: number } {
  const pitch = Math.round(w * 0.68);
  if (isSoft()) return { column: Math.floor(x / w), row: Math.floor(y / pitch), inset: x % w && y % pitch ? w / 2 : 0 };
  const near = [0, 1].map((below) => {
    const row = Math.floor(y / pitch) + below;
    const column = Math.round(x / w - (row & 1) / 2);
    const across = Math.abs(x - (column + (row & 1) / 2) * w);
    const down = (Math.abs(y - row * pitch) * w * 0.866) / pitch;
    return { column, row, inset: w / 2 - Math.max(across, across / 2 + down * 0.866) };
  });
  return near[+(near[1]!.inset > near[0]!.inset)]!;
}
