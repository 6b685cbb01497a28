import { BEE_BREAD, CELL_SUGAR_MG, DRONE_BROOD, EMPTY, FALLOW, FOUNDATION } from './cells.ts';
import { honeyCells, type Frame } from './frame.ts';
import type { Nest } from './nest.ts';

/** The tallies of a whole hive. All but the last three count cells. */
export interface Census {
  cells: number;
  foundation: number;
  empty: number;
  fallow: number;
  eggs: number;
  larvae: number;
  capped: number;
  droneBrood: number;
  honey: number;
  beeBread: number;
  sugarMg: number;
  waterMg: number;
  mites: number;
}

export function censusOf(hanging: readonly { frame: Frame }[]): Census {
  const census = {
    cells: 0,
    foundation: 0,
    empty: 0,
    fallow: 0,
    eggs: 0,
    larvae: 0,
    capped: 0,
    droneBrood: 0,
    honey: 0,
    beeBread: 0,
    sugarMg: 0,
    waterMg: 0,
    mites: 0,
  };
  for (const { frame } of hanging) {
    const { counts } = frame;
    census.cells += frame.cells.length >> 2;
    census.foundation += counts[FOUNDATION]!;
    census.empty += counts[EMPTY]!;
    census.fallow += counts[FALLOW]!;
    census.eggs += frame.eggs;
    census.larvae += frame.larvae;
    census.capped += frame.capped;
    census.droneBrood += counts[DRONE_BROOD]!;
    census.honey += honeyCells(frame);
    census.beeBread += counts[BEE_BREAD]!;
    census.waterMg += frame.waterMg;
    census.mites += frame.mites;
  }
  census.sugarMg = census.honey * CELL_SUGAR_MG;
  return census;
}

export const broodIn = ({ eggs, larvae, capped, droneBrood }: Census): number => eggs + larvae + capped + droneBrood;

export function framesOf({ boxes, excluderAbove }: Nest): { frame: Frame; openToQueen: boolean }[] {
  const hanging = [];
  for (let box = 0; box < boxes.length; box++) {
    const openToQueen = excluderAbove === null || box <= excluderAbove;
    for (const frame of boxes[box]!.frames) if (frame) hanging.push({ frame, openToQueen });
  }
  return hanging;
}
