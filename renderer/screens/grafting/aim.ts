import { useMemo, useState } from 'react';
import { CellLook, COLUMNS, ROWS, type CombFace } from '#shared/domain/comb.ts';
import { CELL, COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { cellAt, cellCentre, centreOf, layOut, type PlacedCell, type Point } from '../../comb/index.ts';
import { useIntent } from '../../input/index.ts';
import { FIELD } from './Magnifier.tsx';

/** Cells lie a little out of true. */
function nearest(cells: readonly PlacedCell[], { x, y }: Point): Point {
  const away = (cell: Point): number => (cell.x - x) ** 2 + (cell.y - y) ** 2;
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** The glass starts over some open brood, if there is any. */
function startOf({ looks }: CombFace): number {
  const open = [...looks.keys()].filter((cell) => looks[cell] === CellLook.larva);
  return open[open.length >> 1] ?? (looks.length + COLUMNS) >> 1;
}

/** The chosen cell and the glass over it, which follows the keys to its edge. Nothing moves while `still`. */
export function useAim(face: CombFace, still: boolean) {
  const cells = useMemo(() => layOut(face, 0), [face]);
  const cornerFor = ({ x, y }: Point): Point => ({
    x: Math.round(clamp(x - FIELD.width / 2, 0, COMB_WIDTH - FIELD.width)),
    y: Math.round(clamp(y - FIELD.height / 2, 0, combHeight(face.depth) - FIELD.height)),
  });
  const [cell, setCell] = useState(() => startOf(face));
  const [corner, setCorner] = useState(() => cornerFor(centreOf(cell)));

  function step(across: number, down: number): void {
    const column = clamp((cell % COLUMNS) + across, 0, COLUMNS - 1);
    const row = clamp(Math.floor(cell / COLUMNS) + down, 0, ROWS[face.depth] - 1);
    const { x, y } = cellCentre(column, row);
    const fromMiddle = [Math.abs(x - corner.x - FIELD.width / 2), Math.abs(y - corner.y - FIELD.height / 2)];
    setCell(row * COLUMNS + column);
    if (fromMiddle[0]! > FIELD.width / 2 - CELL.width || fromMiddle[1]! > FIELD.height / 2 - CELL.height)
      setCorner(cornerFor({ x, y }));
  }
  const keys = { repeat: true, enabled: !still };
  useIntent('up', () => step(0, -1), keys);
  useIntent('down', () => step(0, 1), keys);
  useIntent('left', () => step(-1, 0), keys);
  useIntent('right', () => step(1, 0), keys);

  const onPoint = (point: Point): void => {
    if (!still) setCell(cellAt(face, nearest(cells, point)) ?? cell);
  };
  const onMove = (point: Point): void => {
    onPoint(point);
    if (!still) setCorner(cornerFor(point));
  };
  return { cell, glass: { cells, depth: face.depth, corner, ring: nearest(cells, centreOf(cell)), onPoint, onMove } };
}
