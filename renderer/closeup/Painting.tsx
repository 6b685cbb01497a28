import { useTick } from '@pixi/react';
import type { Container } from 'pixi.js';
import { useRef } from 'react';
import { livelyPace } from '../motion/index.ts';
import { type Draw, repaint, type Sprites } from './easel.ts';
import { secondsNow } from './timing.ts';

interface PaintingProps {
  atlases: readonly Sprites[];
  /** Reduced motion slows these `seconds`, so time a change with `actedSince`. */
  paint: (draw: Draw, seconds: number) => void;
}

/** One layer of a close-up, painted afresh on every tick. */
export function Painting({ atlases, paint }: PaintingProps) {
  const canvas = useRef<Container>(null);
  useTick(() => canvas.current && repaint(canvas.current, atlases, (draw) => paint(draw, secondsNow() * livelyPace())));
  return <pixiContainer ref={canvas} />;
}
