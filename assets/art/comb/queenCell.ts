import { QueenCellStage } from '#shared/domain/comb.ts';
import { lit, noise } from '../paint/noise.ts';
import { isSoft } from '../paint/soft.ts';
import { length, type Extent, type Pixel } from './trace.ts';

type Lobe = readonly [x: number, y: number, across: number, down: number];

const FOOT: Lobe = [0, 6, 19, 17];
const CUP: Lobe[] = [FOOT, [1, 14, 18, 19]];
const CHARGED: Lobe[] = [FOOT, [1, 16, 20, 20], [2, 32, 16, 19]];
const PEANUT: Lobe[] = [FOOT, [1, 18, 21, 22], [2, 38, 16.5, 22], [4, 56, 19, 21]];

export const QUEEN_CELL_EXTENT: Extent = [-28, -18, 36, 88];

/** Hangs mouth down from the comb: an acorn cup at first, and a pitted peanut once it is sealed. */
export function queenCellAt(stage: number, x: number, y: number, smooth = isSoft()): Pixel | null {
  const lobes = stage === QueenCellStage.cup ? CUP : stage === QueenCellStage.charged ? CHARGED : PEANUT;
  const nearest = (px: number, py: number): [number, number] =>
    lobes
      .map(([a, b, c, d]): [number, number] => [(px - a) / c, (py - b) / d])
      .reduce((best, next) => (length(...next) < length(...best) ? next : best));
  const [u, v] = nearest(x, y);
  const out = length(u, v) + (noise(x / 3 + 20, y / 3 + 20) - 0.5) * 0.12;
  if (out >= 1) return length(...nearest(x - 6, y - 8)) < 1 ? ['shade', 0] : null;

  const [tipX, tipY, , tipDown] = lobes.at(-1)!;
  const mouthY = tipY + tipDown - 8;
  const mouth = length((x - tipX) / 10.5, (y - mouthY) / 6);
  if (stage !== QueenCellStage.capped && mouth < 1.25) {
    if (smooth) return stage === QueenCellStage.charged ? ['pearl', 4] : ['wall', 7];
    if (mouth > 1) return ['wall', y > mouthY ? 7 : 6];
    const fed = stage === QueenCellStage.charged && length((x - tipX) / 6.5, (y - mouthY + 0.5) / 3) < 1;
    return fed ? ['pearl', y < mouthY ? 4 : 3] : ['wall', y > mouthY + 2 ? 2 : 0];
  }
  if (out > 0.91 && y > 0) return ['wall', u + v < 0 ? 3 : 1];
  if (smooth) return ['wall', 4.2 + lit(u * 0.95, v * 0.6) * 2.4];
  const warpX = x + 60 + noise(x / 9 + 9, y / 9 + 9, 1) * 6;
  const warpY = y + 60 + noise(x / 9 + 9, y / 9 + 9, 2) * 6;
  const a = ((warpX + Math.floor(warpY / 7) * 4) % 8) - 4;
  const b = (warpY % 7) - 3.5;
  // The workers thin and polish the tip, so the pits die out towards it.
  const pit = length(a, b) < 3.1 * Math.min(1, (mouthY - y) / 14) ? (a + b < 0 ? 1.8 : 0.7) : 0;
  return ['wall', 4.2 + lit(u * 0.95, v * 0.6) * 2.4 - pit];
}
