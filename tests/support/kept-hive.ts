import { BEE_DAYS_A_YEAR, beeDayOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { framesOf } from '#simulation/biology/comb/census.ts';
import { extract, feed, patchBack, treat, type Frame, type Hive } from '#simulation/biology/index.ts';
import { dateOn } from '#simulation/biology/outdoors/year.ts';

function harvestSupers({ colony, nest }: Hive): Hive {
  const boxes = nest.boxes.map((box) =>
    box.depth === 'super' ? { ...box, frames: box.frames.map((frame) => frame && extract(frame).frame) } : box,
  );
  return { colony, nest: { ...nest, boxes } };
}

const CARE: Record<string, (hive: Hive) => Hive> = {
  '06-25': harvestSupers,
  '08-15': harvestSupers,
  '09-05': ({ colony, nest }) => ({ colony: treat(colony, 'formic', colony.today), nest }),
  '09-20': ({ colony, nest }) => ({ colony: feed(colony, 'thickSyrup', 6000), nest }),
  '12-01': ({ colony, nest }) => ({ colony: feed(treat(colony, 'oxalic', colony.today), 'sugar', 4000), nest }),
};

/** A morning's care by the calendar, for a hive of two deeps and two supers. */
export const cared = (hive: Hive): Hive => CARE[dateOn(hive.colony.today)]?.(hive) ?? hive;

const DAWNS = new Set(Array.from({ length: DAYS_A_YEAR }, (_, day) => beeDayOf(day)));

/** Whether a bee day is the first of its night. */
export const beginsANight = (beeDay: number): boolean => DAWNS.has(beeDay % BEE_DAYS_A_YEAR);

/** Gives the time-lapse's patch for each frame that has changed, with its place in the hive. */
export function eachPatch(before: Hive, after: Hive, add: (place: number, patch: Uint8Array) => void): void {
  const was: { frame: Frame }[] = framesOf(before.nest);
  framesOf(after.nest).forEach(({ frame }, place) => {
    if (frame !== was[place]!.frame) add(place, patchBack(was[place]!.frame, frame));
  });
}
