import type { CombFace } from '#shared/domain/comb.ts';
import type { CombSize } from '#shared/domain/combArt.ts';
import type { CellSheet } from '../comb/index.ts';
import type { Order, Painted } from './painter.ts';

const SHARP_BYTES = 160 * 2 ** 20;

export interface Darkroom {
  /** The best picture so far of one of the faces. */
  picture(index: number): ImageBitmap | undefined;
  isSharp(index: number): boolean;
  /** Has this face painted next, and then those after it. */
  want(index: number): void;
  close(): void;
}

/** Paints a reel ahead of the day that is shown. It keeps the nearest days sharp, and a rough picture of every day. */
export function darkroom(
  sheet: CellSheet,
  faces: readonly CombFace[],
  look: { seed: number; size: CombSize },
  onFault: () => void,
): Darkroom {
  const worker = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });
  const order = (what: Order): void => worker.postMessage(what, []);
  const [sharps, roughs] = [new Map<number, ImageBitmap>(), new Map<number, ImageBitmap>()];
  let [wanted, room] = [0, 2];
  let painting: number | undefined;

  /** The days ahead count as nearer than those behind. */
  const distance = (index: number): number => (index >= wanted ? index - wanted : 3 * (wanted - index));
  const byNearness = (): number[] => [...faces.keys()].toSorted((a, b) => distance(a) - distance(b));

  function paintNext(): void {
    if (painting !== undefined) return;
    painting = byNearness().find((index, rank) => !(rank < room ? sharps : roughs).has(index));
    if (painting !== undefined) order({ face: faces[painting]!, ...look });
  }

  worker.addEventListener('error', onFault);
  worker.addEventListener('message', ({ data: { sharp, rough } }: MessageEvent<Painted>) => {
    room = Math.floor(SHARP_BYTES / (4 * sharp.width * sharp.height));
    roughs.get(painting!)?.close();
    roughs.set(painting!, rough);
    sharps.set(painting!, sharp);
    for (const index of byNearness().slice(room)) {
      sharps.get(index)?.close();
      sharps.delete(index);
    }
    painting = undefined;
    paintNext();
  });
  order({ sheet });

  return {
    picture: (index) => sharps.get(index) ?? roughs.get(index),
    isSharp: (index) => sharps.has(index),
    want(index) {
      if (index === wanted && sharps.has(index)) return;
      wanted = index;
      paintNext();
    },
    close() {
      worker.terminate();
      for (const picture of [...sharps.values(), ...roughs.values()]) picture.close();
    },
  };
}
