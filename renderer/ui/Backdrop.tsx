import './backdrop.css';
import type { CSSProperties, ReactNode } from 'react';
import { useCoverWorld } from '../stage/cover.ts';
import { Menu } from './Menu.tsx';
import { spriteUrl } from './sprites.ts';

/** A length in the backdrop's own pixels. */
export const dots = (length: number): string => `calc(${length} * var(--dot))`;

/** Places something on the backdrop, whose top left corner is 0, 0. */
export const at = (x: number, y: number, width?: number, height?: number): CSSProperties => ({
  position: 'absolute',
  left: dots(x),
  top: dots(y),
  width: width && dots(width),
  height: height && dots(height),
});

/** A picture as large as the backdrop. */
export const Layer = ({ picture }: { picture: string }) => <img className="ui-layer" src={spriteUrl(picture)} alt="" />;

/** A painting of 720 by 400 that fills the window, as a menu. At least its middle 640 by 360 is in view. */
export function Backdrop({ label, children }: { label: string; children: ReactNode }) {
  useCoverWorld();
  return (
    <Menu className="ui-backdrop" role="region" aria-label={label}>
      <div className="ui-painting">{children}</div>
    </Menu>
  );
}
