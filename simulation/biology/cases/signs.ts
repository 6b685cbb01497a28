// Signs are read from the faces of the frames and the bees on them, and from nothing that a keeper could not see.
import {
  COLUMNS,
  CellLook,
  QueenCellStage,
  ROWS,
  SEVERAL_EGGS,
  WAX_DRONE_SIZED,
  type CombFace,
} from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';
import type { CasePlace, CaseSignId } from '#shared/domain/practice.ts';
import { workersIn, type Hive } from '../colony/colony.ts';
import { faceOf } from '../keeper/face.ts';
import { hasCrawlers } from '../keeper/mite-signs.ts';
import { queenPlace } from '../keeper/whereabouts.ts';
import { pestSignsOf } from '../pests/keeper.ts';
import { framesIn } from './apiary.ts';

type Side = Omit<CasePlace, 'cells'> & { face: CombFace };
type Test = (face: CombFace, at: number) => boolean;

/** Swarm cells hang within this many rows of the bottom bar. */
const FOOT_ROWS = 7;
/** A side shows a sign plainly if it has this share of the cells on the side that shows it best. */
const PLAIN_SHARE = 1 / 3;
const SPOTTY_FROM = 0.27;
const SOLID_BELOW = 0.22;
const SCATTERED_FROM = 0.5;

const looking = (...looks: CellLook[]): Test => {
  const wanted = looks.reduce<number>((bits, look) => bits | (1 << look), 0);
  return (face, at) => ((wanted >> face.looks[at]!) & 1) === 1;
};
const isCapped = looking(CellLook.cappedBrood);
const isStores = looking(CellLook.nectar, CellLook.curing, CellLook.cappedHoney, CellLook.ripeHoney);
const isEmpty = looking(CellLook.drawn, CellLook.vacated);
const isStrayDrone: Test = ({ looks, wax }, at) => looks[at] === CellLook.cappedDrone && !(wax[at]! & WAX_DRONE_SIZED);

/** A cell that breaks a run of others, which go on within two cells to each side of it. */
const gapAmong =
  (test: Test): Test =>
  (face, at) =>
    !test(face, at) && (test(face, at - 1) || test(face, at - 2)) && (test(face, at + 1) || test(face, at + 2));

const queenCell =
  (stages: readonly number[], where?: 'foot' | 'face'): Test =>
  ({ looks, details, depth }, at) =>
    looks[at] === CellLook.queenCell &&
    stages.includes(details[at]!) &&
    (!where || at >= (ROWS[depth] - FOOT_ROWS) * COLUMNS === (where === 'foot'));

function sidesOf({ colony, nest }: Hive): Side[] {
  return nest.boxes.flatMap(({ frames }, box) =>
    frames.flatMap((comb, frame) =>
      comb ? ([0, 1] as const).map((side) => ({ box, frame, side, face: faceOf(comb, side, colony.today) })) : [],
    ),
  );
}

/** How many such cells there are, and the side that has most. */
function find(sides: readonly Side[], test: Test): { count: number; place: CasePlace } {
  const places = sides.map(({ face, ...where }) => {
    const cells = [];
    for (let at = 0; at < face.looks.length; at++) if (test(face, at)) cells.push(at);
    return { ...where, cells };
  });
  const most = places.reduce((best, next) => (next.cells.length > best.cells.length ? next : best));
  const plainOn = places
    .filter(({ cells }) => cells.length > PLAIN_SHARE * most.cells.length)
    .map(({ box, frame, side }) => ({ box, frame, side }));
  return {
    count: sum(places.map(({ cells }) => cells.length)),
    place: { ...most, plainOn },
  };
}

/** Every sign that the hive shows, each with the side that shows it best. */
export function signsOf(hive: Hive): Partial<Record<CaseSignId, CasePlace>> {
  const { colony, nest } = hive;
  const all = sidesOf(hive);
  const deeps = all.filter(({ face }) => face.depth === 'deep');
  const atLeast = (least: number, test: Test): CasePlace | false => {
    const { count, place } = find(deeps, test);
    return count >= least && place;
  };
  const eggs = find(deeps, looking(CellLook.egg));
  const larvae = find(deeps, looking(CellLook.larva, CellLook.mite));
  const capped = find(deeps, isCapped);
  const gaps = find(deeps, gapAmong(isCapped));
  const drones = find(deeps, isStrayDrone);
  const loneDrones = find(deeps, (face, at) => isStrayDrone(face, at) && !isStrayDrone(face, at + 1));
  const stores = find(all, isStores);
  const empty = find(all, isEmpty);
  const slime = find(all, looking(CellLook.slime));
  const webbing = find(all, looking(CellLook.webbing, CellLook.cocoon, CellLook.baldBrood));
  const brood = eggs.count + larvae.count + capped.count;
  const spottiness = gaps.count / Math.max(1, gaps.count + capped.count);
  const heart = find(deeps, ({ looks, wax }, at) => looks[at] === CellLook.drawn && (wax[at]! & 3) > 1).place;
  const nestSide = { ...(capped.count > 0 ? capped.place : heart), cells: [] };
  const queen = queenPlace(colony, nest);
  const living = [QueenCellStage.charged, QueenCellStage.capped];

  const signs: Record<CaseSignId, CasePlace | false> = {
    eggs: eggs.count >= 30 && eggs.place,
    severalEggs: atLeast(20, ({ looks, details }, at) => looks[at] === CellLook.egg && details[at]! >= SEVERAL_EGGS),
    noEggs: eggs.count === 0 && (larvae.count > 0 ? larvae.place : nestSide),
    noOpenBrood: eggs.count + larvae.count === 0 && capped.count > 0 && capped.place,
    noBrood: brood + drones.count === 0 && nestSide,
    solidBrood: capped.count >= 2000 && spottiness < SOLID_BELOW && capped.place,
    spottyBrood: capped.count >= 1000 && spottiness >= SPOTTY_FROM && gaps.place,
    smallNest: brood > 0 && brood < workersIn(colony) / 4 && (capped.count > 0 ? capped.place : eggs.place),
    dronesInWorkerCells: drones.count >= 60 && drones.place,
    scatteredDrones: drones.count >= 60 && loneDrones.count >= SCATTERED_FROM * drones.count && drones.place,
    noWorkerBrood: capped.count === 0 && drones.count > 0 && { ...drones.place, cells: [] },
    queen: !!queen && {
      box: queen.box,
      frame: queen.frame,
      side: queen.side,
      cells: [queen.row * COLUMNS + queen.column],
    },
    cups: atLeast(2, queenCell([QueenCellStage.cup])),
    cellsOnFace: atLeast(1, queenCell(living, 'face')),
    cellsAtFoot: atLeast(3, queenCell(living, 'foot')),
    openedOnFace: atLeast(1, queenCell([QueenCellStage.opened], 'face')),
    stores: stores.count >= 12_000 && stores.place,
    noStores: stores.count < 2500 && { ...empty.place, cells: [] },
    noRoom: empty.count < 0.14 * (empty.count + stores.count) && find(deeps, isStores).place,
    tooMuchComb: workersIn(colony) < 300 * all.length && { ...empty.place, cells: [] },
    miteDamage: atLeast(100, looking(CellLook.chewedCap, CellLook.frass, CellLook.mite)),
    shriveledWings: hasCrawlers(colony) && nestSide,
    meltedBrood: atLeast(40, looking(CellLook.meltedLarva, CellLook.scale)),
    twistedLarvae: atLeast(60, looking(CellLook.twistedLarva)),
    sacLarvae: atLeast(60, looking(CellLook.sacLarva)),
    mummies: atLeast(60, looking(CellLook.mummy)),
    slime: slime.count >= 300 && slime.place,
    beetles: pestSignsOf(colony, framesIn(nest)).beetles >= 45 && { ...slime.place, cells: [] },
    webbing: webbing.count >= 200 && webbing.place,
  };
  return Object.fromEntries(Object.entries(signs).filter(([, place]) => place));
}
