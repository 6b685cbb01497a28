import './closeup.css';
import type { CSSProperties, ReactNode } from 'react';
import { usePainted } from './painted.ts';

/** A length in the painted scene's pixels. */
export const dots = (count: number): string => `calc(${count} * var(--painted))`;

export const pinnedAt = (x: number, y: number, width?: number, height?: number): CSSProperties => ({
  position: 'absolute',
  left: dots(x),
  top: dots(y),
  width: width && dots(width),
  height: height && dots(height),
});

/** Lies exactly over the painted scene, so that controls can be pinned to the things in it. */
export function Pinboard({ children }: { children: ReactNode }) {
  return (
    <div className="closeup-pinboard" style={{ opacity: Number(usePainted()) }}>
      {children}
    </div>
  );
}
