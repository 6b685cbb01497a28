import { useTick } from '@pixi/react';
import type { Container } from 'pixi.js';
import { useRef } from 'react';
import type { Atlas } from '../stage/index.ts';
import { type Draw, repaint } from './easel.ts';
import { secondsNow } from './timing.ts';

interface PaintingProps {
  atlases: readonly Atlas[];
  paint: (draw: Draw, seconds: number) => void;
}

/** One layer of a close-up, painted afresh on every tick. */
export function Painting({ atlases, paint }: PaintingProps) {
  const canvas = useRef<Container>(null);
  useTick(() => canvas.current && repaint(canvas.current, atlases, (draw) => paint(draw, secondsNow())));
  return <pixiContainer ref={canvas} />;
}
