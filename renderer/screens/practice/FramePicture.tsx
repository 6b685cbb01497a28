import { useLayoutEffect, useMemo, useRef } from 'react';
import type { CombFace } from '#shared/domain/comb.ts';
import { CELL, COMB_WIDTH, COMB_ZOOMS, combHeight, type CombSize } from '#shared/domain/combArt.ts';
import { compose, type Patch } from '../../comb/compose.ts';
import { centreOf, layOut, useCellSheet, useDescription, type PlacedCell, type Point } from '../../comb/index.ts';

/** Queen cells hang this far below the comb. */
const OVERHANG = 40;
const RING = 2.4 * CELL.width;
const MOST_RINGS = 7;
/** How much of the comb the glass shows, from side to side. */
const GLASS = 7 * CELL.width;

function Painted({ cells, size, patch }: { cells: PlacedCell[]; size: CombSize; patch: Patch }) {
  const sheet = useCellSheet();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x, y, width, height } = patch;
  useLayoutEffect(() => {
    const { buffer } = compose(sheet, cells, size, { x, y, width, height });
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(buffer), width), 0, 0);
  }, [sheet, cells, size, x, y, width, height]);
  return <canvas ref={canvas} width={width} height={height} />;
}

/** Rings that do not overlap, starting where the telling cells lie thickest. */
function ringsRound(cells: number[]): Point[] {
  const points = cells.map((cell) => centreOf(cell));
  const within = (reach: number, a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) < reach;
  const crowded = points
    .map((point) => ({ point, crowd: points.filter((other) => within(RING, point, other)).length }))
    .toSorted((a, b) => b.crowd - a.crowd);
  const rings: Point[] = [];
  for (const { point } of crowded)
    if (rings.length < MOST_RINGS && !rings.some((ring) => within(3 * RING, ring, point))) rings.push(point);
  return rings;
}

/** A real side of a frame, with rings round some cells and a glass over the first of them. */
export function FramePicture({ face, cells, label }: { face: CombFace; cells: number[]; label: string }) {
  const placed = useMemo(() => layOut(face, 0), [face]);
  const description = useDescription(face);
  const rings = useMemo(() => ringsRound(cells), [cells]);
  const height = combHeight(face.depth) + OVERHANG;
  const [first] = rings;
  const inGlass = (length: number): number => Math.round(length * COMB_ZOOMS.loupe);
  return (
    <div className="practice-frame" role="img" aria-label={label} aria-description={description}>
      <Painted cells={placed} size="medium" patch={{ x: 0, y: 0, width: COMB_WIDTH, height }} />
      <svg viewBox={`0 0 ${COMB_WIDTH} ${height}`}>
        {rings.map(({ x, y }) => (
          <g key={`${x} ${y}`}>
            <circle cx={x} cy={y} r={RING} />
            <circle cx={x} cy={y} r={RING} />
          </g>
        ))}
      </svg>
      {first && (
        <div className="practice-glass" data-left={first.x > COMB_WIDTH / 2}>
          <Painted
            cells={placed}
            size="loupe"
            patch={{
              x: inGlass(first.x - GLASS / 2),
              y: inGlass(first.y - GLASS / 2.4),
              width: inGlass(GLASS),
              height: inGlass(GLASS),
            }}
          />
        </div>
      )}
    </div>
  );
}
