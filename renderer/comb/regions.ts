import { CellLook, COLUMNS, ROWS, SEVERAL_EGGS, type CombFace } from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';

/** All the cells of a side that look alike, and how they lie. */
export interface Region {
  look: CellLook;
  /** Tells apart the eggs and the queen cells that look different. Otherwise 0. */
  detail: number;
  cells: number[];
  shape: 'one' | 'few' | 'scattered' | 'patch' | 'band' | 'oval' | 'broad' | 'ring' | 'most';
  place: string;
  /** Caps that ought to lie together have many other cells among them. */
  gappy: boolean;
}

const FEW = 8;
/** Shares of a region's neighbours that are of its own kind. */
const [TOGETHER, SOLID] = [0.3, 0.72];
const PLACES = ['topLeft', 'top', 'topRight', 'left', 'middle', 'right', 'bottomLeft', 'bottom', 'bottomRight'];

/** From -1 to 1, across and down. */
type Spot = [x: number, y: number];

const spotOf = ({ depth }: CombFace, cell: number): Spot => [
  (((cell % COLUMNS) + 0.5) / COLUMNS) * 2 - 1,
  ((Math.floor(cell / COLUMNS) + 0.5) / ROWS[depth]) * 2 - 1,
];
const third = (at: number): number => (at < -1 / 3 ? 0 : at > 1 / 3 ? 2 : 1);
const placeOf = ([x, y]: Spot): string => PLACES[third(y) * 3 + third(x)]!;
export const placeOfCell = (face: CombFace, cell: number): string => placeOf(spotOf(face, cell));

function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => number): Item[][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const mean = (values: number[]): number => sum(values) / values.length;
const middleOf = (spots: Spot[]): Spot => [mean(spots.map(([x]) => x)), mean(spots.map(([, y]) => y))];
const reachFrom = ([a, b]: Spot, spots: Spot[]): number => mean(spots.map(([x, y]) => Math.hypot(x - a, y - b)));

/** Whether the spots lie outside the core, on at least six of its eight sides. */
function surrounds(spots: Spot[], core: Spot[]): boolean {
  const middle = middleOf(core);
  const sides = grouped(spots, ([x, y]) => Math.floor((Math.atan2(y - middle[1], x - middle[0]) * 4) / Math.PI));
  const filled = sides.filter((side) => side.length > spots.length / 24);
  return filled.length >= 6 && reachFrom(middle, spots) > 1.25 * reachFrom(middle, core);
}

export function kindOf({ looks, details }: CombFace, cell: number): Pick<Region, 'look' | 'detail'> {
  const look = looks[cell] as CellLook;
  if (look === CellLook.egg) return { look, detail: Number(details[cell]! >= SEVERAL_EGGS) };
  return { look, detail: look === CellLook.queenCell ? details[cell]! : 0 };
}

function regionOf(face: CombFace, cells: number[], core?: Region): Region {
  const kind = kindOf(face, cells[0]!);
  const own = new Set(cells);
  const spots = cells.map((cell) => spotOf(face, cell));
  const middle = middleOf(spots);
  const [wide, tall] = [0, 1].map((axis) => mean(spots.map((spot) => Math.abs(spot[axis]! - middle[axis]!)))) as Spot;
  const together = mean(cells.map((cell) => (Number(own.has(cell + 1)) + Number(own.has(cell + COLUMNS))) / 2));
  const share = cells.length / face.looks.length;
  const central = placeOf(middle) === 'middle';
  const reach = reachFrom(middle, spots);
  // Cells that lie all round have their middle where there are none.
  const place = central && reach > 0.85 ? 'edges' : central && reach > 0.66 ? 'across' : placeOf(middle);

  function shapeOf(): Region['shape'] {
    if (cells.length <= FEW) return cells.length === 1 ? 'one' : 'few';
    if (share > 0.7) return 'most';
    if (together < TOGETHER) return 'scattered';
    if (
      core &&
      place !== 'edges' &&
      surrounds(
        spots,
        core.cells.map((cell) => spotOf(face, cell)),
      )
    )
      return 'ring';
    if (place === 'edges' || (wide > 0.38 && wide > 1.8 * tall)) return 'band';
    if (place === 'middle' && share > 0.04) return share > 0.2 ? 'broad' : 'oval';
    return 'patch';
  }
  const shape = shapeOf();
  const gappy = kind.look === CellLook.cappedBrood && cells.length > 120 && together < SOLID && shape !== 'scattered';
  return { ...kind, cells, shape, place, gappy };
}

/** The regions of a side. An oval in the middle comes first and its rings next, from the inside; then the rest by size. */
export function regionsOf(face: CombFace): Region[] {
  const groups = grouped(face.looks.keys(), (cell) => face.looks[cell]! * 256 + kindOf(face, cell).detail);
  const core = groups
    .map((cells) => regionOf(face, cells))
    .filter(({ shape }) => shape === 'oval' || shape === 'broad')
    .map((region) => ({
      region,
      reach: reachFrom(
        [0, 0],
        region.cells.map((cell) => spotOf(face, cell)),
      ),
    }))
    .toSorted((a, b) => a.reach - b.reach)[0]?.region;
  const heart = middleOf((core?.cells ?? []).map((cell) => spotOf(face, cell)));
  const outward = ({ cells }: Region): number =>
    reachFrom(
      heart,
      cells.map((cell) => spotOf(face, cell)),
    );
  const regions = groups.map((cells) => regionOf(face, cells, core));
  const nest = regions.filter(({ shape, cells }) => shape === 'ring' || cells === core?.cells);
  return [
    ...nest.toSorted((a, b) => outward(a) - outward(b)),
    ...regions.filter((region) => !nest.includes(region)).toSorted((a, b) => b.cells.length - a.cells.length),
  ];
}
