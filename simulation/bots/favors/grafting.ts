import { openHive, inspectionView } from '#shared/contracts/inspection.ts';
import { graftCell, graftingView, openRearing, rearingView, type Act } from '#shared/contracts/rearing.ts';
import { CellLook, type CombFace } from '#shared/domain/comb.ts';
import { REACH } from '#shared/domain/rearing.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import type { Seat } from '../seat.ts';
import { use } from '../walking.ts';

const ENOUGH_TO_GRAFT = 10;
const MIDDLE_OUT = [4, 5, 3, 6, 2, 7];

const newlyHatched = ({ looks, details }: CombFace): number[] =>
  [...looks.keys()].filter((cell) => looks[cell] === CellLook.larva && details[cell] === 0);

function perform(seat: Seat, act: Act | undefined): boolean {
  if (!act) return false;
  return seat.take('offer' in act ? act.offer : act.choices.find(({ offer }) => isEnabled(offer))?.offer);
}

/** Looks through a hive for newly hatched larvae, fills the bar with them, and hangs it in the first hive that will have it. */
export function graftFrom(seat: Seat, hive: string): boolean {
  if (!use(seat, hive, openHive)) return false;
  const deeps = seat.see(inspectionView)!.boxes.filter(({ depth }) => depth === 'deep');
  for (const [box, frame] of deeps.toReversed().flatMap((deep) => MIDDLE_OUT.map((at) => [deep, at] as const))) {
    seat.take(box.choose);
    if (!seat.take(seat.see(inspectionView)!.frames[frame]?.lift)) continue;
    const { lifted, acts } = seat.see(inspectionView)!;
    const cells = newlyHatched(lifted!.face);
    if (cells.length < ENOUGH_TO_GRAFT || !seat.take(acts.find(({ id }) => id === 'graft')?.offer)) continue;
    for (const cell of cells.slice(0, ENOUGH_TO_GRAFT)) seat.give(graftCell({ cell, reach: REACH.from }));
    return perform(seat, seat.see(graftingView)!.hang);
  }
  return false;
}

/** A day's work at the bench: ripe cells into nucs, and laying queens into cages. It says whether the bar is free. */
export function tendBench(seat: Seat): boolean {
  if (!use(seat, 'site-rearing-area', openRearing)) return false;
  const bench = () => seat.see(rearingView)!;
  const isRipe = bench().bar.acts.some(({ id }) => id === 'give');
  for (const job of ['open', 'cage', ...(isRipe ? ['stock', 'cell'] : [])])
    perform(
      seat,
      bench().round.find(({ id }) => id === job),
    );
  if (isRipe || !bench().bar.tended)
    perform(
      seat,
      bench().bar.acts.find(({ id }) => id === 'scrape'),
    );
  return bench().bar.acts.length === 0;
}
