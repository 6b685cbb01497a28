import { deflateSync, inflateSync } from 'fflate/browser';
import { z } from 'zod';
import { COLUMNS, CellLook, DEPTHS, FRAMES_A_BOX, ROWS, type CombFace, type Side } from '#shared/domain/comb.ts';
import { sum } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import type { Nest } from '../comb/nest.ts';
import { faceOf } from '../keeper/face.ts';

const share = z.number().min(0).max(1);
const frameSchema = z.object({ id: z.string().max(80), moth: share, slime: share });

/** The look of every comb in a dead hive, kept so that it can be studied after the frames have gone to other bees. */
export const keptCombsSchema = z.object({
  boxes: z
    .array(z.object({ depth: z.enum(DEPTHS), frames: z.array(frameSchema.nullable()).length(FRAMES_A_BOX) }))
    .max(16),
  excluderAbove: z.int().min(0).nullable(),
  /** The three planes of each face in turn, deflated. */
  faces: z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Expected bytes'),
});
export type KeptCombs = z.infer<typeof keptCombsSchema>;

/** One side of a frame, where it hung. */
export interface Hanging {
  box: number;
  frame: number;
  side: Side;
  top: number;
  /** Its place across the box, in frames. */
  slot: number;
  face: CombFace;
}

const SIDES = [0, 1] as const;
const LAST_LOOK = Math.max(...Object.values(CellLook));

export function keepCombs({ boxes, excluderAbove }: Nest): KeptCombs {
  const planes = boxes
    .flatMap(({ frames }) => frames.filter((frame) => frame !== null))
    .flatMap((frame) => SIDES.map((side) => faceOf({ ...frame, spoil: undefined }, side, frame.tendedOn)))
    .flatMap(({ looks, details, wax }) => [looks, details, wax]);
  const bytes = new Uint8Array(sum(planes.map(({ length }) => length)));
  planes.reduce((at, plane) => (bytes.set(plane, at), at + plane.length), 0);
  return {
    boxes: boxes.map(({ depth, frames }) => ({
      depth,
      frames: frames.map(
        (frame) => frame && { id: frame.id, moth: frame.spoil?.webbing ?? 0, slime: frame.spoil?.slime ?? 0 },
      ),
    })),
    excluderAbove,
    faces: deflateSync(bytes, { level: 4 }),
  };
}

/** With what moths and beetles have done since to those frames that are still in the hive. */
export function withVerminOf(combs: KeptCombs, nest: Nest): KeptCombs {
  const now = new Map(nest.boxes.flatMap(({ frames }) => frames.map((frame) => [frame?.id, frame?.spoil])));
  const boxes = combs.boxes.map(({ depth, frames }) => ({
    depth,
    frames: frames.map((frame) => {
      const spoil = frame && now.get(frame.id);
      return spoil ? { id: frame.id, moth: spoil.webbing, slime: spoil.slime } : frame;
    }),
  }));
  return { ...combs, boxes };
}

/** Bytes that are damaged give empty comb. */
function unpack(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  try {
    inflateSync(packed, { out: bytes });
  } catch {
    bytes.fill(0);
  }
  return bytes;
}

/** Fresh faces, which may be written to. */
export function hangCombs({ boxes, faces }: KeptCombs): Hanging[] {
  const size = sum(boxes.map(({ depth, frames }) => frames.filter(Boolean).length * 6 * ROWS[depth] * COLUMNS));
  const bytes = unpack(faces, size);
  let [read, top] = [0, 0];
  return boxes.flatMap(({ depth, frames }, box) => {
    top += ROWS[depth];
    const plane = (last: number): Uint8Array =>
      bytes.subarray(read, (read += ROWS[depth] * COLUMNS)).map((byte) => (byte > last ? 0 : byte));
    return frames.flatMap((kept, frame) =>
      (kept ? SIDES : []).map((side) => {
        const face = { depth, looks: plane(LAST_LOOK), details: plane(SOURCES.length - 1), wax: plane(7) };
        return { box, frame, side, top, slot: frame + side / 2 - 0.25, face };
      }),
    );
  });
}
