import { smokeHive } from '#shared/contracts/hives.ts';
import { inspectionView, openHive, type LiftedView } from '#shared/contracts/inspection.ts';
import { CellLook, QueenCellStage, type CombFace } from '#shared/domain/comb.ts';
import type { Seat } from './seat.ts';
import { use } from './walking.ts';

/** From the middle outward, as the brood lies. */
const FRAMES_TO_LIFT = [4, 5, 3, 6, 2];
const FRAMES_ENOUGH = 3;

const TELLING = [CellLook.egg, CellLook.cappedBrood, CellLook.cappedDrone];

/** Fewer than this are more likely to be replacing the queen. */
const CELLS_OF_A_SWARM = 3;
const OCCUPIED: readonly number[] = [QueenCellStage.charged, QueenCellStage.capped];

const queenCellsOn = ({ looks, details }: CombFace): number =>
  looks.filter((look, cell) => look === CellLook.queenCell && OCCUPIED.includes(details[cell]!)).length;

/** Smokes a hive and looks at a few frames of each deep. It gives null if the hive stayed shut. */
export function inspect(seat: Seat, hive: string): { queenright: boolean; swarmCells: boolean; cross: boolean } | null {
  for (let puffs = seat.count('smoker') > 0 ? 1 : 2; puffs > 0; puffs--) use(seat, hive, smokeHive);
  if (!use(seat, hive, openHive)) return null;
  const view = () => seat.see(inspectionView)!;
  let [queen, cells] = [false, 0];
  const seen = new Set<number>();
  const look = (lifted: LiftedView | null): void => {
    for (const kind of TELLING) if (lifted?.face.looks.includes(kind)) seen.add(kind);
    cells += lifted ? queenCellsOn(lifted.face) : 0;
    queen ||= seat.take(lifted?.queen?.spot);
  };
  for (const box of view()
    .boxes.filter(({ depth }) => depth === 'deep')
    .toReversed()) {
    if (queen || !seat.take(box.choose)) break;
    for (const [lifts, frame] of FRAMES_TO_LIFT.entries()) {
      if ((queen && lifts >= FRAMES_ENOUGH) || !seat.take(view().frames[frame]?.lift)) break;
      look(view().lifted);
      seat.take(view().lifted?.flip);
      look(view().lifted);
    }
  }
  const eggs = seen.has(CellLook.egg);
  // Eggs that come to nothing but drones are a spent queen's, or the workers' own.
  const queenright = cells > 0 || (eggs && (seen.has(CellLook.cappedBrood) || !seen.has(CellLook.cappedDrone)));
  return { queenright, swarmCells: eggs && cells >= CELLS_OF_A_SWARM, cross: view().mood === 'defensive' };
}
