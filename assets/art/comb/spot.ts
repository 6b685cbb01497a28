import { CELL } from '#shared/domain/combArt.ts';
import { hash, noise } from '../paint/noise.ts';
import { length, type Pixel } from './trace.ts';

/** A point within a cell, whose walls are at a distance of 1 from its middle. */
export interface Spot {
  u: number;
  v: number;
  /** Distance from the middle of a hexagon with rounded corners. */
  out: number;
  /** How far towards the light the point lies. */
  sun: number;
  /** Fine noise, -0.5 to 0.5. */
  grain: number;
  /** 0 to 1, and different for each variant. */
  luck: number;
  variant: number;
  /** Whether there are pixels enough for the loupe's detail. */
  fine: boolean;
  /** The width of a pixel. */
  pixel: number;
}

/**
 * Two materials are left for the renderer to choose: `wall`, painted as new wax and darkened with age, and `fill`,
 * which is the cap, honey or pollen. `shade` darkens whatever lies under it.
 */
export type CellPainter = (spot: Spot) => Pixel | null;

export function spotAt(x: number, y: number, zoom: number, variant: number, widening = 1): Spot {
  const u = x / (CELL.width / 2) / widening;
  const v = y / (CELL.height * 0.577) / widening;
  const hexagon = Math.max(Math.abs(u), Math.abs(u) * 0.5 + Math.abs(v) * 0.866);
  const wobble = (noise(u * 2 + 9, v * 2 + 9, variant + 20) - 0.5) * 0.07;
  return {
    u,
    v,
    out: hexagon * 0.7 + length(u, v) * 0.3 + wobble,
    sun: -(u * 0.6 + v * 0.8),
    grain: noise(x / 1.2 + 50, y / 1.2 + 50, variant) - 0.5,
    luck: (variant * 0.382 + hash(variant, 3) * 0.1) % 1,
    variant,
    fine: zoom >= 2,
    pixel: 2 / CELL.width / zoom,
  };
}
