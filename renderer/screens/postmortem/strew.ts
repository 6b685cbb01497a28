// Turns the counts and patches of a dead hive into things that lie somewhere. Lengths are the comb's units.
import { hash } from '#assets/art/paint/noise.ts';
import type { BoardView, ClueSpot, DeadFaceView, Patch } from '#shared/contracts/postmortem.ts';
import { CELL, COMB_WIDTH, combHeight, WOOD } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { ClueId } from '#shared/domain/postmortem.ts';
import { BOTTOM_BOARD } from '#shared/domain/remainsArt.ts';
import { cellCentre, centreOf, type PlacedCell, type Point } from '../../comb/index.ts';
import { placeOf } from './layout.ts';

export interface Lying extends Point {
  sprite: string;
  /** A bee's heading in radians. Anything else has none, and casts no shadow. */
  turn?: number;
  /** Whether others lie on top of her. */
  buried?: boolean;
}

const TURN = Math.PI * 2;
const GOLDEN_ANGLE = 2.39996;
/** How much of a comb each bee of a packed cluster covers. */
const AREA_A_BEE = 330;
const PARTING = 62;

const many = <Thing>(count: number, make: (i: number) => Thing): Thing[] =>
  Array.from({ length: Math.round(count) }, (_, i) => make(i));

const around = ({ x, y }: Point, out: number, angle: number): Point => ({
  x: x + Math.cos(angle) * out,
  y: y + Math.sin(angle) * out,
});

/** The keeper brushes the dead aside from whatever they would hide. */
function clearOf(clues: readonly ClueSpot[], height: number, ofBees: readonly ClueId[]): (bee: Point) => boolean {
  const partings = clues.filter(({ id }) => !ofBees.includes(id)).map((clue) => placeOf(clue, height));
  return (bee) => partings.every(({ x, y }) => Math.hypot(x - bee.x, y - bee.y) > PARTING);
}

const middleOf = ({ column, row }: Omit<Patch, 'radius'>): Point => cellCentre(column, Math.round(row));

function clusterOn({ cluster, clues, face }: DeadFaceView, seed: number): Lying[] {
  if (!cluster) return [];
  const height = combHeight(face.depth);
  const radius = cluster.radius * CELL.width;
  const count = Math.min(cluster.bees, (Math.PI * radius * radius) / AREA_A_BEE);
  const bees = many(count, (i): Lying => {
    const angle = i * GOLDEN_ANGLE + hash(i, 1, seed) * 0.5;
    const ragged = 1 + Math.sin(angle * 3 + seed) * 0.08 + hash(i, 2, seed) ** 6 * 0.25;
    return {
      ...around(middleOf(cluster), Math.sqrt(1 - i / count) * radius * ragged, angle),
      sprite: hash(i, 3, seed) < 0.1 ? 'curled' : i % 3 ? 'clinging' : 'dusky',
      // Bees in a cluster face inward, and overlap like shingles.
      turn: angle + Math.PI + (hash(i, 4, seed) - 0.5) * 1.5,
      buried: i % 5 < 2 && count > 30,
    };
  });
  const aboutBees = clues.map(({ id }) => id).filter((id) => /cluster|queen$|honey|bare/i.test(id));
  return bees
    .filter(({ x, y }) => x > 0 && x < COMB_WIDTH && y > -10 && y < height)
    .filter(clearOf(clues, height, aboutBees))
    .toSorted((a, b) => Number(b.buried) - Number(a.buried));
}

/** `cells` is the face as it was laid out, since its rows wander. */
export function strewComb(lifted: DeadFaceView, cells: readonly PlacedCell[], seed: number): Lying[] {
  const inCells = (sprite: string, places: readonly number[]): Lying[] =>
    places.map((place) => {
      const ruled = centreOf(place);
      const { x, y } = cells.find((cell) => Math.abs(cell.x - ruled.x) < 9 && Math.abs(cell.y - ruled.y) < 9) ?? ruled;
      return { sprite, x, y };
    });
  return [
    ...inCells('ragged', lifted.ragged),
    ...inCells('eggs', lifted.manyEggs),
    ...inCells('tail', lifted.headsDown),
    ...lifted.mold.flatMap((patch) =>
      many(1 + patch.radius ** 2 / 3, (i) => ({
        sprite: 'mold',
        ...around(middleOf(patch), Math.sqrt(i * 3) * CELL.width * (0.7 + hash(i, 5) * 0.4), i * GOLDEN_ANGLE),
      })),
    ),
    ...many(lifted.streaks * 30, (i) => ({
      sprite: 'streak',
      x: hash(i, 6, seed) * COMB_WIDTH,
      y: 10 - WOOD.top + hash(i, 7, seed) * 24,
    })),
    ...clusterOn(lifted, seed),
    ...(lifted.queen ? [{ sprite: 'queen', turn: -0.8, ...middleOf(lifted.queen) }] : []),
  ];
}

/** Beyond a few dozen, each one drawn stands for several, so that a scatter and a carpet look unlike. */
const showing = (dead: number): number => Math.min(dead, 20 + dead / 8, 1300);

/** What is picked out of the rest and laid where its clue is. */
const PICKED_OUT: Partial<Record<ClueId, readonly [sprite: string, count: number, apart: number]>> = {
  crumpledWings: ['crumpled', 4, 33],
  splayedWings: ['splayed', 3, 42],
  tonguesOut: ['tongue', 4, 38],
  deadDrones: ['drone', 4, 38],
  manyMites: ['mite', 34, 14],
  waxFlakes: ['flake', 18, 19],
  streaks: ['streak', 6, 22],
};
const BEES = new Set(['crumpled', 'splayed', 'tongue', 'drone']);

export function strewBoard(board: BoardView): Lying[] {
  const { width, height, landing } = BOTTOM_BOARD;
  const heap = placeOf(board.heap, height);
  const count = showing(board.deadBees);
  const bell = (i: number, salt: number): number => hash(i, salt) + hash(i, salt, 1) + hash(i, salt, 2) - 1.5;
  /** What would land past a rail comes back off it. */
  const inside = (at: number, most: number): number => clamp(most - Math.abs(most - Math.abs(at - 20) - 20), 20, most);
  const fallen = (i: number, salt: number, spread: number): Point => ({
    x: inside(heap.x + bell(i, salt) * spread, width - 20),
    y: inside(heap.y + bell(i, salt + 1) * spread * 0.66, height - (i % 12 ? landing : 24)),
  });
  /** Whatever drops from the comb lands in rows, under the seams between the frames. */
  const inRows = (at: Point, i: number): Point => ({
    ...at,
    x: (Math.floor(at.x / (width / 10)) + 0.5) * (width / 10) + bell(i, 20) * 34,
  });
  const kindOf = (i: number): string => {
    let rank = hash(i, 9) * board.deadBees;
    const odd = { crumpled: board.crumpled, splayed: board.splayed, tongue: board.tonguesOut, drone: board.drones };
    return Object.entries(odd).find(([, number]) => (rank -= number) < 0)?.[0] ?? (i % 4 ? 'curled' : 'dusky');
  };
  const litter: Lying[] = [
    ...many(260, (i) => ({ sprite: 'crumbs', ...inRows(fallen(i * 12 + 1, 10, 420), i) })),
    ...many(board.waxFlakes * 300, (i) => ({ sprite: 'flake', ...inRows(fallen(i, 12, 700), i) })),
    ...many(board.mold * 30, (i) => ({ sprite: 'mold', ...fallen(i * 12 + 1, 14, 600) })),
  ];
  return [
    ...litter.filter(clearOf(board.clues, height, ['deadPile', 'fewDead', 'waxFlakes'])),
    ...many(board.streaks * 60, (i) => ({
      sprite: 'streak',
      x: 30 + hash(i, 16) * (width - 60),
      y: height - 70 - hash(i, 17) ** 2 * landing,
    })),
    ...many(Math.min(board.mites, 500), (i) => ({ sprite: 'mite', ...fallen(i, 18, 560) })),
    ...many(count, (i) => ({
      sprite: kindOf(i),
      ...fallen(i, 1, i % 7 ? 380 + count / 9 : 800),
      turn: hash(i, 3) * TURN,
      buried: i < (count - 200) * 0.55,
    })).filter(clearOf(board.clues, height, ['deadPile', 'fewDead'])),
    ...board.clues.flatMap((clue) => {
      const [sprite = '', number = 0, apart = 0] = PICKED_OUT[clue.id] ?? [];
      return many(number, (i) => ({
        sprite,
        ...around(placeOf(clue, height), Math.sqrt(i) * apart * (0.85 + hash(i, 4) * 0.3), i * GOLDEN_ANGLE),
        turn: BEES.has(sprite) ? i * 2 - 0.4 : undefined,
      })).toReversed();
    }),
  ];
}
