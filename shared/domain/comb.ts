export const DEPTHS = ['deep', 'super'] as const;
export type Depth = (typeof DEPTHS)[number];

export const FRAMES_A_BOX = 10;
export const COLUMNS = 70;
export const ROWS: Readonly<Record<Depth, number>> = { deep: 50, super: 32 };

/** 0 is side A and 1 is side B. */
export type Side = 0 | 1;

export const SEVERAL_EGGS = 3;

/** How a cell looks to the keeper. What it really holds stays in the simulation. */
export const CellLook = {
  foundation: 0,
  drawn: 1,
  /** Detail: its age in days, plus `SEVERAL_EGGS` where workers have laid several. */
  egg: 2,
  larva: 3,
  cappedBrood: 4,
  cappedDrone: 5,
  nectar: 6,
  curing: 7,
  cappedHoney: 8,
  /** Capped, and fully ripened. */
  ripeHoney: 9,
  /** An open larva with a mite in plain sight. */
  mite: 10,
  /** Dark and greasy. Detail: 0 whole, 1 perforated. */
  sunkenCap: 11,
  /** The cell from which a queen cell hangs. */
  queenCell: 12,
  /** Just left by a young bee, and not yet cleaned. */
  vacated: 13,
  beeBread: 14,
  /** Slumped along the lower wall. Detail: 0 tan, 1 coffee brown, 2 a pupa with its tongue stuck up. */
  meltedLarva: 15,
  /** Dried hard and black on the lower wall. Detail: 0 plain, 1 with a tongue. */
  scale: 16,
  /** Uncapped, and out of its proper curl. Detail: 0 off-white, 1 yellow, 2 brown. */
  twistedLarva: 17,
  /** Stretched out with its head turned up, under a torn cap. Detail: 0 yellow, 1 dark-headed, 2 dried. */
  sacLarva: 18,
  /** Detail: 0 white, 1 mottled grey, 2 black. */
  mummy: 19,
  /** Detail: 0 a hole in a sound cap, 1 a half-eaten pupa, 2 a bee that died while emerging. */
  chewedCap: 20,
  /** An empty cell with white specks on its upper wall. */
  frass: 21,
  /** A live pupa with no cap. */
  baldBrood: 22,
  /** Detail: 0 a silk tunnel, 1 a mat, 2 with its caterpillar. */
  webbing: 23,
  cocoon: 24,
  /** Detail: 0 over dark comb, 1 with grubs, 2 over honey. */
  slime: 25,
} as const;
export type CellLook = (typeof CellLook)[keyof typeof CellLook];

export const QueenCellStage = { cup: 0, charged: 1, capped: 2, opened: 3 } as const;

/** In `CombFace.wax`: the low bits give the darkness, 0 (new and white) to 3 (old brood comb). */
export const WAX_DARKNESS = 0b11;
export const WAX_DRONE_SIZED = 0b100;

/**
 * One side of a frame as the keeper faces it. Cells run row by row from the top left, and odd rows sit half a cell to
 * the right.
 */
export interface CombFace {
  depth: Depth;
  looks: Uint8Array;
  /**
   * Egg: days old, 0-2. Larva or mite: days since hatching, 0-6. Capped brood: 0 (fresh and pale) to 2 (about to
   * emerge). Nectar, honey or bee bread: its source code. Queen cell: its `QueenCellStage`.
   */
  details: Uint8Array;
  wax: Uint8Array;
}

export const MOST_BOXES = 8;
