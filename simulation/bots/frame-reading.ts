import { smokeHive } from '#shared/contracts/hives.ts';
import { inspectionView, openHive, type LiftedView } from '#shared/contracts/inspection.ts';
import { CellLook } from '#shared/domain/comb.ts';
import type { Seat } from './seat.ts';
import { use } from './walking.ts';

/** From the middle outward, as the brood lies. */
const FRAMES_TO_LIFT = [4, 5, 3, 6, 2];
const FRAMES_ENOUGH = 3;

const BROOD: readonly number[] = [CellLook.egg, CellLook.larva, CellLook.cappedBrood, CellLook.queenCell];

/** Smokes a hive and looks at a few frames of each deep. It says whether there was any brood, or null if it stayed shut. */
export function inspect(seat: Seat, hive: string): boolean | null {
  for (let puffs = seat.count('smoker') > 0 ? 1 : 2; puffs > 0; puffs--) use(seat, hive, smokeHive);
  if (!use(seat, hive, openHive)) return null;
  const view = () => seat.see(inspectionView)!;
  let [brood, queen] = [false, false];
  const look = (lifted: LiftedView | null): void => {
    brood ||= !!lifted?.face.looks.some((cell) => BROOD.includes(cell));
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
  return brood;
}
