import type { Container } from 'pixi.js';
import { useLayoutEffect, useRef, useState } from 'react';
import type { CombFace } from '#shared/domain/comb.ts';
import { useAtlas } from '../stage/index.ts';
import { useCellSheet } from './cellSheet.ts';
import { buildFrame } from './frame.ts';
import { sameFace } from './lattice.ts';
import { layOut } from './layOut.ts';

interface CombProps {
  face: CombFace;
  /** Device pixels to each of the comb's units. It also picks the baked size, so animate a parent's scale instead. */
  scale: number;
  /** Faces with the same seed have their cells in the same places, so one can be masked over another. */
  seed?: number;
  x?: number;
  y?: number;
}

/** One side of a frame, wood and all, with the top left corner of its comb at (x, y). */
export function Comb({ face, scale, seed = 0, x = 0, y = 0 }: CombProps) {
  const cells = useCellSheet();
  const wood = useAtlas('frames');
  const holder = useRef<Container>(null);
  const [shown, setShown] = useState(face);
  if (!sameFace(shown, face)) setShown(face);

  useLayoutEffect(() => {
    const frame = buildFrame({ cells, wood }, shown, layOut(shown, seed), scale);
    holder.current?.addChild(frame);
    return () => frame.destroy({ children: true });
  }, [cells, wood, shown, seed, scale]);

  return <pixiContainer ref={holder} x={x} y={y} scale={scale} />;
}
