import { z } from 'zod';
import { DEPTHS, type Depth } from '#shared/domain/comb.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { taintSchema } from '../brood-disease/state.ts';
import { queenSchema } from '../colony/queens.ts';
import {
  BEE_BREAD,
  CONTENT,
  CONTENTS,
  DAY_PLANE,
  DRONE,
  DRONE_BROOD,
  DRONE_SIZED,
  EMPTY,
  FOUNDATION,
  HATCHES_AT,
  HONEY,
  LOAD_PLANE,
  MARK_PLANE,
  NECTAR,
  PLANES,
  WORKER,
  WORKER_BROOD,
  cellsIn,
} from './cells.ts';
import { spoilSchema } from '../pests/state.ts';
import { dronePatches } from './drone-comb.ts';

const count = z.int().min(0);

const queenCellSchema = z.object({
  cell: count,
  laidOn: z.int(),
  purpose: z.enum(['swarm', 'supersedure', 'emergency']),
  /** Its queen has emerged or been killed, and the bees have yet to take it down. */
  opened: z.boolean(),
  /** Only a grafted cell holds a queen who is not the colony's own daughter. */
  queen: queenSchema.optional(),
  /** A cup that has never held an egg. It counts as opened. */
  empty: z.literal(true).optional(),
});
export type QueenCell = z.infer<typeof queenCellSchema>;

export const frameShape = z.object({
  id: z.string().max(80),
  depth: z.enum(DEPTHS),
  cells: z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected bytes'),
  /** The bee day on which its brood was last kept warm. Brood ages are reckoned from this, wherever the frame is. */
  tendedOn: z.int(),
  queenCells: z.array(queenCellSchema).max(40),
  /** How many cells hold each content. */
  counts: z.array(count).length(DRONE_BROOD + 1),
  /** The three stages count workers only. */
  eggs: count,
  larvae: count,
  capped: count,
  waterMg: count,
  mites: count,
  spoil: spoilSchema.optional(),
  taint: taintSchema,
});
export type Frame = z.infer<typeof frameShape>;

/** Counts a frame's tallies afresh, or gives null if one of its cells is impossible. */
export function recount({ cells, depth, tendedOn }: Frame) {
  const size = cellsIn(depth);
  const tallies = { counts: noCounts(), eggs: 0, larvae: 0, capped: 0, waterMg: 0, mites: 0 };
  for (let cell = 0; cell < size; cell++) {
    const content = cells[cell]! & CONTENT;
    if (!IS_CONTENT[content]) return null;
    tallies.counts[content]!++;
    if (content === HONEY || content === NECTAR || content === BEE_BREAD) {
      if (cells[MARK_PLANE * size + cell]! >= SOURCES.length) return null;
      if (content !== BEE_BREAD) tallies.waterMg += cells[LOAD_PLANE * size + cell]!;
    } else if (content >= WORKER_BROOD) {
      const age = (tendedOn - cells[DAY_PLANE * size + cell]!) & 255;
      if (age >= (content === WORKER_BROOD ? WORKER : DRONE).emergesAt) return null;
      if (content === WORKER_BROOD) tallies[stageAt(age)]++;
      tallies.mites += cells[LOAD_PLANE * size + cell]!;
    }
  }
  return tallies;
}

const noCounts = (): number[] => Array.from({ length: DRONE_BROOD + 1 }, () => 0);
const IS_CONTENT = Array.from({ length: CONTENT + 1 }, (_, code) => CONTENTS.includes(code));

function faultIn(frame: Frame): string | null {
  const size = cellsIn(frame.depth);
  if (frame.cells.length !== PLANES * size) return `A ${frame.depth} frame has ${PLANES * size} bytes`;
  if (frame.queenCells.some(({ cell }) => cell >= size)) return 'A queen cell lies off the frame';
  const found = recount(frame);
  if (!found) return 'A cell holds something impossible';
  const agrees =
    found.counts.every((cells, content) => cells === frame.counts[content]) &&
    (['eggs', 'larvae', 'capped', 'waterMg', 'mites'] as const).every((tally) => found[tally] === frame[tally]);
  return agrees ? null : 'The tallies do not match the cells';
}

export const frameSchema = frameShape.superRefine((frame, context) => {
  const message = faultIn(frame);
  if (message) context.addIssue({ code: 'custom', message, path: ['cells'] });
});

export const stageAt = (age: number): 'eggs' | 'larvae' | 'capped' =>
  age < HATCHES_AT ? 'eggs' : age < WORKER.cappedAt ? 'larvae' : 'capped';

export function newFrame(id: string, depth: Depth, comb: 'foundation' | 'drawn'): Frame {
  const size = cellsIn(depth);
  const content = comb === 'drawn' ? EMPTY : FOUNDATION;
  const cells = new Uint8Array(PLANES * size).fill(content, 0, size);
  for (const cell of dronePatches(id, depth)) cells[cell]! |= DRONE_SIZED;
  const counts = noCounts();
  counts[content] = size;
  return {
    id,
    depth,
    cells,
    tendedOn: 0,
    queenCells: [],
    counts,
    taint: null,
    eggs: 0,
    larvae: 0,
    capped: 0,
    waterMg: 0,
    mites: 0,
  };
}

/** A copy that may be written to. `queenCells` is shared, and is only ever replaced whole. */
export const copyOf = (frame: Frame): Frame => ({
  id: frame.id,
  depth: frame.depth,
  cells: new Uint8Array(frame.cells),
  tendedOn: frame.tendedOn,
  queenCells: frame.queenCells,
  counts: [...frame.counts],
  eggs: frame.eggs,
  larvae: frame.larvae,
  capped: frame.capped,
  waterMg: frame.waterMg,
  mites: frame.mites,
  ...(frame.spoil && { spoil: frame.spoil }),
  taint: frame.taint,
});

export const broodCells = ({ counts }: Frame): number => counts[WORKER_BROOD]! + counts[DRONE_BROOD]!;
export const honeyCells = ({ counts }: Frame): number => counts[HONEY]! + counts[NECTAR]!;
export const drawnCells = ({ counts, depth }: Frame): number => cellsIn(depth) - counts[FOUNDATION]!;

export const hasBrood = (frame: Frame): boolean => broodCells(frame) > 0;
export const isDrawn = (frame: Frame): boolean => drawnCells(frame) > frame.counts[FOUNDATION]!;
