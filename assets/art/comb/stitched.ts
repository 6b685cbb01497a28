// A painted cell for soft comb: a patch of flat cloth with a stitch on it, and no wall or pit.
import { segDist } from '../paint/shapes.ts';
import { broodCap, droneCap } from './caps.ts';
import { curing } from './openCells.ts';
import { spotAt, type CellPainter, type Spot } from './spot.ts';
import { length, type Pixel } from './trace.ts';

type Stitched = (spot: Spot) => Pixel;

const LINEN: Pixel = ['wax', 5];
const TAN: Pixel = ['soil', 4];
const ROSE: Pixel = ['skinFair', 2];
const SAGE: Pixel = ['straw', 3];
const MILK: Pixel = ['white', 5];

/** Sews each run of u, v pairs onto the cloth. */
const sewn =
  (cloth: Pixel, thread: Pixel, radius: number, ...runs: number[][]): Stitched =>
  ({ u, v, pixel }) => {
    const near = (run: number[], i: number): boolean =>
      i % 2 === 0 &&
      i + 3 < run.length &&
      segDist(u, v, run[i]!, run[i + 1]!, run[i + 2]!, run[i + 3]!) < Math.max(radius, pixel * 0.5);
    return runs.some((run) => run.some((_, i) => near(run, i))) ? thread : cloth;
  };

/** Keeps what the painter put in the cell, and drops the cell. */
const lifted =
  (cloth: Pixel, painter: CellPainter, ...kept: string[]): Stitched =>
  (spot) => {
    const pixel = spot.out < 0.9 && painter(spot);
    return pixel && kept.includes(pixel[0]) ? pixel : cloth;
  };

/** It never closes, since a ring would be a hole. */
const crescent =
  (size: number): Stitched =>
  ({ u, v }) =>
    length(u, v + size * 0.25) < size && length(u, v + size * 0.8) > size * 0.92 ? MILK : ROSE;

/** The share of a cell that each material covers. */
function sharesOf(painter: CellPainter): Map<string, number> {
  const shares = new Map<string, number>();
  for (let y = -9; y <= 9; y++)
    for (let x = -9; x <= 9; x++) {
      const [material] = painter(spotAt(x, y, 1, 1)) ?? ['cap'];
      shares.set(material, (shares.get(material) ?? 0) + 1 / 19 ** 2);
    }
  return shares;
}

function byContent(painter: CellPainter): Stitched {
  const shares = sharesOf(painter);
  const pearl = shares.get('pearl') ?? 0;
  if (shares.has('chalk')) return sewn(TAN, ['chalk', 6], 0.28, [-0.36, 0.3, 0.36, -0.3]);
  if (shares.has('stone')) return sewn(LINEN, ['stone', 2], 0.13, [-0.6, 0.4, 0.6, 0.4]);
  if (shares.has('coffee'))
    return sewn(LINEN, ['coffee', 4], 0.14, [-0.6, 0, 0.6, 0], [-0.3, 0, -0.3, 0.6], [0.25, 0, 0.25, 0.36]);
  if (shares.has('sallow') || shares.has('jaundice')) return lifted(ROSE, painter, 'sallow', 'jaundice', 'grease');
  if (shares.has('grease')) return sewn(TAN, ['bloom', 1], 0.11, [-0.65, -0.2, -0.35, 0.3, 0.35, 0.3, 0.65, -0.2]);
  if (shares.has('bloom')) return lifted(TAN, painter, 'pearl', 'bloom');
  if (shares.has('shadow')) return sewn(TAN, MILK, 0.1, [-0.45, -0.45, 0.45, 0.45], [-0.45, 0.45, 0.45, -0.45]);
  if (shares.has('white')) return lifted(TAN, painter, 'white');
  if (shares.has('jelly') || pearl > 0.08) return crescent(Math.min(0.75, 0.3 + pearl * 1.2));
  return pearl > 0
    ? sewn(SAGE, MILK, 0.09, [-0.12, 0.24, 0.12, -0.24])
    : sewn(LINEN, ['wax', 4], 0.04, [0, -0.25, 0, 0.25]);
}

const known = new WeakMap<CellPainter, Stitched>();

/** The stitches follow those of a real frame, in `renderer/comb/softMarks.ts`. */
export function stitched(painter: CellPainter, fill?: string): Stitched {
  if (painter === broodCap) return sewn(TAN, ['soil', 5], 0.13, [-0.5, -0.36, 0, 0.36, 0.5, -0.36]);
  if (painter === droneCap) return sewn(['wood', 3], ['soil', 5], 0.14, [-0.6, 0.3, -0.3, -0.2, 0.3, -0.2, 0.6, 0.3]);
  if (fill === 'wax') return sewn(['wax', 6], ['wax', 5], 0.08, [-1, 0, -0.4, -0.14, 0.4, 0.14, 1, 0]);
  if (fill === 'amber') return sewn(['honey', painter === curing ? 4 : 5], ['wax', 6], 0.08, [-0.4, 0, 0.4, 0]);
  if (fill === 'ooze') return sewn(['straw', 2], ['wax', 6], 0.07, [-0.1, -0.6, 0.12, -0.2, -0.12, 0.2, 0.1, 0.6]);
  if (fill?.startsWith('pollen'))
    return sewn([fill, 3], ['wax', 6], 0.07, [-0.35, -0.25, 0, 0, 0.35, -0.25], [0, 0, 0, 0.4]);
  if (!known.has(painter)) known.set(painter, byContent(painter));
  return known.get(painter)!;
}
