import { CellLook, type CombFace } from '#shared/domain/comb.ts';
import type { Answer } from '#shared/contracts/calls.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import type { SignId } from '#shared/domain/signs.ts';
import type { Message } from '#shared/protocol/message.ts';

export interface SeenSide {
  frame: string;
  face: CombFace;
  /** Null once the frame has been taken out of the hive. */
  box: number | null;
}

/** All that a call is marked against. It holds nothing that the player could not see or know. */
export interface Sample {
  sides: SeenSide[];
  queenFound: boolean;
  signs: readonly SignId[];
  /** How many frames hang in each box, from the bottom up. */
  boxes: number[];
  wantedGrams: number;
  layingSeason: boolean;
  swarmSeason: boolean;
}

/** The side with most cells of some kind, and how many there are on all sides. */
export interface Evidence {
  side: number;
  cells: number[];
  total: number;
}

export interface Finding {
  /** The best call first, and then any other that the frames would bear. */
  fair: [Answer, ...Answer[]];
  why: Message;
  evidence: Evidence;
}

export type CellTest = (face: CombFace, cell: number) => boolean;

export const looking =
  (...looks: readonly number[]): CellTest =>
  (face, cell) =>
    looks.includes(face.looks[cell]!);

export const cellsOf = (face: CombFace, test: CellTest): number[] =>
  [...face.looks.keys()].filter((cell) => test(face, cell));

export function search({ sides }: Sample, test: CellTest): Evidence {
  const found = sides.map(({ face }) => cellsOf(face, test));
  const most = Math.max(...found.map(({ length }) => length));
  const side = found.findIndex(({ length }) => length === most);
  return { side, cells: found[side]!, total: sumOf(found, ({ length }) => length) };
}

export const isBrood = looking(CellLook.egg, CellLook.larva, CellLook.cappedBrood, CellLook.cappedDrone);

/** A patch about as large as a palm. */
const PATCH_CELLS = 100;

export const broodSidesIn = ({ sides }: Sample): number =>
  sides.filter(({ face }) => cellsOf(face, isBrood).length >= PATCH_CELLS).length;
