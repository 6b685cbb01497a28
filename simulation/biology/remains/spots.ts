import { COLUMNS } from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';
import { CLUES, type ClueId } from '#shared/domain/postmortem.ts';
import type { DeadFace } from './scene.ts';

/** In cells. */
export interface Found {
  id: ClueId;
  column: number;
  row: number;
  radius: number;
}

const IN_THE_CLUSTER: readonly ClueId[] = ['cluster', 'tinyCluster', 'queen', 'noQueen'];
const RADIUS = { queen: 2.5, usual: 4.5 };
const MOST_TRIED = 80;

const apart = (a: { column: number; row: number }, b: { column: number; row: number }): number =>
  Math.sqrt((a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row));

/** Where each clue on a face is best seen: where it is thickest, clear of the others, the edges and the dead bees. */
export function spotsOn({ shows, cluster, face }: DeadFace): Found[] {
  const rows = face.looks.length / COLUMNS;
  const found: Found[] = [];
  const scarcestFirst = CLUES.filter((id) => shows[id]).toSorted((a, b) => shows[a]!.length - shows[b]!.length);
  for (const id of scarcestFirst) {
    const radius = id === 'queen' || id === 'noQueen' ? RADIUS.queen : RADIUS.usual;
    const cells = shows[id]!.map((at) => ({ column: at % COLUMNS, row: Math.floor(at / COLUMNS) }));
    const tried = cells.filter((_, nth) => nth % Math.ceil(cells.length / MOST_TRIED) === 0);
    const scores = tried.map((cell) => {
      const thick = cells.filter((other) => apart(cell, other) < radius).length;
      const crowding = sum(found.map((other) => Math.max(0, radius + other.radius - apart(cell, other))));
      const covered = cluster && !IN_THE_CLUSTER.includes(id) && apart(cell, cluster) < cluster.radius;
      const edge = Math.min(cell.column, COLUMNS - 1 - cell.column, cell.row, rows - 1 - cell.row) < 3;
      const outlying = apart(cell, { column: COLUMNS / 2, row: rows / 2 });
      return thick - 200 * crowding - (covered ? 100 : 0) - (edge ? 50 : 0) - outlying / 20;
    });
    found.push({ id, radius, ...tried[scores.indexOf(Math.max(...scores))]! });
  }
  return found;
}
