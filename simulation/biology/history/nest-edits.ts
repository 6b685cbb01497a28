// What was done to the boxes, frames and fittings between two bee days.
import { z } from 'zod';
import { DEPTHS, FRAMES_A_BOX, MOST_BOXES } from '#shared/domain/comb.ts';
import { framesOf } from '../comb/census.ts';
import { frameSchema, type Frame } from '../comb/frame.ts';
import type { Box, Nest } from '../comb/nest.ts';
import { isSame } from './colony-edits.ts';
import { cutsCells, frameEdit, frameEditSchema, isAsItWas, withFrameEdit } from './frame-edits.ts';

const boxesOf = <Held extends z.ZodType>(held: Held) =>
  z
    .array(z.object({ depth: z.enum(DEPTHS), frames: z.array(held.nullable()).length(FRAMES_A_BOX) }))
    .min(1)
    .max(MOST_BOXES);

const fittings = {
  excluderAbove: z.int().min(0).max(MOST_BOXES).nullable(),
  reduced: z.boolean().optional(),
  wrapped: z.boolean().optional(),
};

/** A nest with the ids of its frames in place of the frames. */
export const layoutSchema = z.object({ boxes: boxesOf(z.string().max(80)), ...fittings });
export type Layout = z.infer<typeof layoutSchema>;

export const nestSchema = z
  .object({ boxes: boxesOf(frameSchema), ...fittings })
  .refine(({ boxes }) => boxes.every(({ depth, frames }) => frames.every((each) => !each || each.depth === depth)));

export const nestEditSchema = z.object({
  was: layoutSchema,
  is: layoutSchema,
  /** Frames that came from elsewhere, whole. */
  arrivals: z.array(frameSchema).max(MOST_BOXES * FRAMES_A_BOX),
  frames: z.array(frameEditSchema).max(MOST_BOXES * FRAMES_A_BOX),
});
export type NestEdit = z.infer<typeof nestEditSchema>;

export const layoutOf = ({ boxes, excluderAbove, reduced = false, wrapped = false }: Nest): Layout => ({
  boxes: boxes.map(({ depth, frames }) => ({ depth, frames: frames.map((frame) => frame?.id ?? null) })),
  excluderAbove,
  reduced,
  wrapped,
});

export const nestFrom = (layout: Layout, frameOf: (id: string) => Frame | undefined): Nest => ({
  ...layout,
  boxes: layout.boxes.map(({ depth, frames }) => ({
    depth,
    frames: frames.map((id) => (id === null ? null : (frameOf(id) ?? null))),
  })),
});

export const idsIn = ({ boxes }: Pick<Layout, 'boxes'>): Set<string> =>
  new Set(boxes.flatMap(({ frames }) => frames.filter((id) => id !== null)));

export const framesById = (nest: Nest): Map<string, Frame> =>
  new Map(framesOf(nest).map(({ frame }) => [frame.id, frame]));

/** Null if the two are alike. */
export function nestEdit(before: Nest, after: Nest): NestEdit | null {
  if (before === after) return null;
  const held = framesById(before);
  const hanging = framesOf(after).map(({ frame }) => frame);
  const arrivals = hanging.filter(({ id, depth }) => held.get(id)?.depth !== depth);
  const frames = hanging.flatMap((frame) => (!arrivals.includes(frame) && frameEdit(held.get(frame.id)!, frame)) || []);
  const [was, is] = [layoutOf(before), layoutOf(after)];
  return frames.length + arrivals.length === 0 && isSame(was, is) ? null : { was, is, arrivals, frames };
}

const isBare = ({ frames }: { frames: unknown[] }): boolean => frames.every((frame) => frame === null);

/** Frames that history's hive did not have stay on: in their own box, or where they hung, or in any gap. */
function keepExtras(boxes: Box[], from: readonly Box[], isExtra: (frame: Frame) => boolean, isNew: Set<Frame>): void {
  from.forEach((box, level) => {
    if (isBare(box)) return;
    if (box.frames.every((frame) => !frame || isExtra(frame))) {
      boxes.splice(box.depth === 'deep' ? level : boxes.length, 0, { ...box, frames: [...box.frames] });
      return;
    }
    box.frames.forEach((frame, slot) => {
      if (!frame || !isExtra(frame)) return;
      const own = boxes[level]?.depth === frame.depth ? boxes[level].frames : undefined;
      const gap = boxes.find(({ depth, frames }) => depth === frame.depth && frames.includes(null))?.frames;
      if (own && (!own[slot] || isNew.has(own[slot]))) own[slot] = frame;
      else if (gap) gap[gap.indexOf(null)] = frame;
    });
  });
}

function restacked(nest: Nest, { was, is, arrivals }: NestEdit): Box[] {
  if (arrivals.length === 0 && isSame(was.boxes, is.boxes)) return nest.boxes;
  const held = framesById(nest);
  const frameOf = (id: string): Frame | undefined => held.get(id) ?? arrivals.find((frame) => frame.id === id);
  const boxes = nestFrom(is, frameOf).boxes.filter(
    (box, level) => level === 0 || !isBare(box) || isBare(is.boxes[level]!),
  );
  if (boxes.some(({ depth, frames }) => frames.some((frame) => frame && frame.depth !== depth)))
    throw new RangeError('A frame does not fit its box');
  const known = new Set([...idsIn(was), ...idsIn(is)]);
  keepExtras(boxes, nest.boxes, ({ id }) => !known.has(id), new Set(arrivals));
  return boxes.slice(0, MOST_BOXES);
}

export const withBoxes = (nest: Nest, boxes: Box[]): Nest => ({
  ...nest,
  boxes,
  excluderAbove: nest.excluderAbove !== null && nest.excluderAbove < boxes.length ? nest.excluderAbove : null,
});

export const withEachFrame = (nest: Nest, change: (frame: Frame) => Frame | null): Nest => ({
  ...nest,
  boxes: nest.boxes.map(({ depth, frames }) => ({ depth, frames: frames.map((frame) => frame && change(frame)) })),
});

const withoutSwarmCells = (frame: Frame): Frame => ({
  ...frame,
  queenCells: frame.queenCells.map((cell) => (cell.purpose === 'swarm' ? { ...cell, opened: true } : cell)),
});

export function withNestEdit(nest: Nest, edit: NestEdit): Nest {
  const { was, is } = edit;
  const held = framesById(nest);
  // A keeper who cut cells would have cut them wherever else they hung.
  const cutsElsewhere = edit.frames.some(
    (each) => cutsCells(each) && !(held.has(each.id) && isAsItWas(held.get(each.id)!, each)),
  );
  const edited = withEachFrame(nest, (frame) => {
    const own = edit.frames.find(({ id }) => id === frame.id);
    const after = own ? withFrameEdit(frame, own) : frame;
    return cutsElsewhere && after.queenCells.length > 0 ? withoutSwarmCells(after) : after;
  });
  const excluderStays =
    was.excluderAbove === is.excluderAbove || (was.excluderAbove !== null && nest.excluderAbove === null);
  const fitted = {
    ...edited,
    excluderAbove: excluderStays ? nest.excluderAbove : is.excluderAbove,
    reduced: (was.reduced === is.reduced ? nest.reduced : is.reduced) ?? false,
    wrapped: (was.wrapped === is.wrapped ? nest.wrapped : is.wrapped) ?? false,
  };
  return withBoxes(fitted, restacked(edited, edit));
}
