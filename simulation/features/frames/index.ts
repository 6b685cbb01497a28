import { freeze } from 'immer';
import { z } from 'zod';
import { frameSchema, type Frame } from '../../biology/index.ts';
import { definePoint, defineSignal, defineSlice, type Feature, type Reader, type Writer } from '../../kernel/index.ts';

/** Every frame in the game, wherever it is. Hives, the bag and the harvest table hold only ids. */
const slice = defineSlice('frames', z.object({ made: z.int().min(0), byId: z.record(z.string(), frameSchema) }), {
  made: 0,
  byId: {},
});

/** The ids that each feature is holding. Every frame is held exactly once. */
export const heldFrames = definePoint<string>('frames.held');

/** A frame that has just been made has no `before`. */
export interface Replacement {
  before: Frame | undefined;
  after: Frame;
}

export const framesReplaced = defineSignal<readonly Replacement[]>('frames.replaced');
/** Its listeners can still find the frames. */
export const framesDiscarded = defineSignal<readonly string[]>('frames.discarded');

export function frameFinder(game: Reader): (id: string) => Frame {
  const { byId } = game.read(slice);
  return (id) => byId[id]!;
}

export function putFrames(game: Writer, frames: readonly Frame[]): void {
  const stored = game.read(slice).byId;
  const replaced = frames.flatMap((after) => (stored[after.id] === after ? [] : [{ before: stored[after.id], after }]));
  if (replaced.length === 0) return;
  const { byId } = game.edit(slice);
  // Frozen first, so that immer neither drafts nor copies them.
  for (const { after } of replaced) byId[after.id] = freeze(after, true);
  game.emit(framesReplaced, replaced);
}

export function makeFrames(game: Writer, count: number, make: (id: string) => Frame): string[] {
  const frames = Array.from({ length: count }, () => make(`f${++game.edit(slice).made}`));
  putFrames(game, frames);
  return frames.map((frame) => frame.id);
}

/** For frames that have left the game. Nothing may still hold them. */
export function discardFrames(game: Writer, ids: readonly string[]): void {
  game.emit(framesDiscarded, ids);
  for (const id of ids) delete game.edit(slice).byId[id];
}

export const frames: Feature = {
  slices: [slice],
  faults(game) {
    const { made, byId } = game.read(slice);
    const stored = Object.entries(byId);
    return [
      stored.some(([id, frame]) => frame.id !== id || !(Number(id.slice(1)) <= made)) &&
        'a frame is filed under the wrong id',
      game.gather(heldFrames).toSorted().join() !== Object.keys(byId).toSorted().join() &&
        'a frame is missing, or is in two places',
    ];
  },
};
