import { noise, rng } from '#assets/art/paint/noise.ts';
import type { LiftedView } from '#shared/contracts/inspection.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import { COMB_WIDTH, combHeight, WOOD, type BeeKind } from '#shared/domain/combArt.ts';
import { blurCells, cellAt, cellCentre, centreOf, isBrood, type Point } from '../../../comb/lattice.ts';
import { advance, hatch, placeInRetinue, startle, type Crawl, type Crawler } from './crawl.ts';

/** A side that is really covered holds about 1,300 bees, and not a cell of it could be seen. */
export const BEES_TO_EACH_SHOWN = 5;
/** Any more than this would hide the comb, so they crowd onto the wood instead. */
const MOST_ON_COMB = 270;
const AILING = ['mited', 'shrivelled', 'kWinged', 'swollen'] as const;
const RETINUE = 9;
const SEALED = new Set<number>([
  CellLook.foundation,
  CellLook.cappedBrood,
  CellLook.cappedDrone,
  CellLook.sunkenCap,
  CellLook.cappedHoney,
  CellLook.ripeHoney,
]);

const SHUNNED = new Set<number>([CellLook.foundation, CellLook.webbing, CellLook.slime]);

export const workerKind = (roll: number): BeeKind => (roll < 0.06 ? 'forager' : roll < 0.62 ? 'golden' : 'dusky');

type Side = Pick<LiftedView, 'face' | 'workers' | 'drones'> &
  Partial<Pick<LiftedView, 'oddities'>> & { queen: { column: number; row: number } | null };

/** Scatters a side's bees over it, in knots, thickest on the brood and thinnest on bare foundation. */
export function populate({ face, workers, drones, oddities, queen: place }: Side, seed: number): Crawl {
  const random = rng(seed);
  const appeal = blurCells(
    Array.from(face.looks, (look) => (isBrood(look) ? 1 : SHUNNED.has(look) ? 0.04 : 0.2)),
    3,
  );
  const somewhere = (): Point => {
    for (;;) {
      const cell = Math.floor(random(appeal.length - COLUMNS * 2));
      const { x, y } = centreOf(cell);
      if (random() < appeal[cell]! * (noise(x / 130, y / 130, seed) ** 2 + 0.16)) return { x, y };
    }
  };
  const height = combHeight(face.depth);
  const onTheWood = (): Point =>
    random() < 0.6
      ? { x: random(COMB_WIDTH), y: random.pick([-WOOD.top / 2, height]) }
      : { x: random.pick([0, COMB_WIDTH]), y: random(height) };
  const room = (MOST_ON_COMB * height) / combHeight('deep');
  const flock = (real: number, kind: () => BeeKind): Crawler[] =>
    Array.from({ length: Math.ceil(real / BEES_TO_EACH_SHOWN) }, (_, i) =>
      hatch(kind(), i < room ? somewhere() : onTheWood(), random),
    );

  const bees = flock(workers, () => workerKind(random()));
  const queen = place ? hatch('queen', cellCentre(place.column, place.row), random) : undefined;
  if (queen) {
    for (const [i, bee] of bees.slice(0, RETINUE).entries()) {
      const attends = ((i + random(0.5)) / RETINUE) * Math.PI * 2;
      const kind = i % 3 ? 'golden' : 'dusky';
      Object.assign(bee, placeInRetinue(queen, attends), { kind, attends, home: queen.home });
    }
  }
  // The ailing take the places of the last workers on the comb, who are drawn over the rest.
  const ailing = AILING.flatMap((kind) =>
    Array<BeeKind>(Math.ceil((oddities?.[kind] ?? 0) / BEES_TO_EACH_SHOWN)).fill(kind),
  );
  for (const bee of bees.slice(0, room).toReversed()) if (bee.attends === null) bee.kind = ailing.pop() ?? bee.kind;
  bees.push(...flock(drones, () => 'drone'), ...(queen ? [queen] : []));
  const openCell = (at: Point): Point | undefined => {
    const cell = cellAt(face, at);
    return cell === null || SEALED.has(face.looks[cell]!) ? undefined : centreOf(cell);
  };
  const crawl: Crawl = { bees, queen, openCell, width: COMB_WIDTH, height, parted: 0, running: false, random };
  // They have been here all along, so they are seen already spaced out and busy.
  for (let step = 0; step < 12; step++) advance(crawl, 0.15);
  startle(crawl, Array.from({ length: oddities?.beetles ?? 0 }, somewhere));
  return crawl;
}

/** Keeps the queen on a side looking as the view has her, and lets her retinue go if she has been taken. */
export function dressQueen(crawl: Crawl, seen: LiftedView['queen']): void {
  if (!crawl.queen) return;
  crawl.queen.look = seen?.look;
  if (seen) return;
  crawl.bees = crawl.bees.filter((bee) => bee !== crawl.queen);
  for (const bee of crawl.bees) bee.attends = null;
  crawl.queen = undefined;
}
