import type { Container } from 'pixi.js';
import { useLayoutEffect, useRef } from 'react';
import { hash } from '#assets/art/paint/noise.ts';
import { REMAINS_VARIANTS, REMAINS_ZOOMS, type RemainsSize } from '#shared/domain/remainsArt.ts';
import { repaint } from '../../closeup/easel.ts';
import type { Atlas } from '../../stage/index.ts';
import type { Lying } from './strew.ts';

const HEADING = (Math.PI * 2) / REMAINS_VARIANTS;
const SHADOW = { tint: 0x33243a, alpha: 0.5 };
const BURIED_TINT = 0xa08c8c;

/** The dead and their litter, in the comb's units. */
export function Remains({ atlas, things, size }: { atlas: Atlas; things: readonly Lying[]; size: RemainsSize }) {
  const canvas = useRef<Container>(null);
  const zoom = REMAINS_ZOOMS[size];
  useLayoutEffect(() => {
    if (!canvas.current) return;
    repaint(canvas.current, [atlas], (draw) => {
      for (const { sprite, x, y, turn, buried } of things) {
        const variant = turn === undefined ? Math.floor(hash(x, y) * REMAINS_VARIANTS) : Math.round(turn / HEADING);
        const name = `${size}/${sprite}/${variant & (REMAINS_VARIANTS - 1)}`;
        const rotation = turn === undefined ? 0 : turn - variant * HEADING;
        if (turn !== undefined) draw(name, (x + 3) * zoom, (y + 4) * zoom, { ...SHADOW, rotation });
        draw(name, x * zoom, y * zoom, { rotation, tint: buried ? BURIED_TINT : undefined });
      }
    });
  }, [atlas, things, size, zoom]);
  return <pixiContainer ref={canvas} scale={1 / zoom} />;
}
