import type { StackPartView } from '#shared/contracts/hives.ts';
import { HIVE_SIZES, type HiveSize } from '#shared/domain/closeup.ts';
import { sumOf } from '#shared/domain/numbers.ts';

export type Stacked = Pick<StackPartView, 'id' | 'part'>;

/** The middle of the lowest box's front edge. */
export const HIVE = { x: 268, y: 280 } as const;
export const CART = { x: 392, y: 112, decks: [76, 132], inset: 14, width: 212 } as const;

/** The tallest stack that still leaves the lid and its brick in sight. */
const HEADROOM = 238;

export const heightOf = (parts: readonly Stacked[], size: HiveSize): number =>
  sumOf(parts, ({ part }) => size[part.kind]);

/** Where a feeder stands on the landing board, from the middle of the lowest box's front edge. */
export const feederOf = ({ width }: HiveSize): { x: number; y: number; jarHeight: number } => ({
  x: Math.round(width * 0.27),
  y: Math.round(width / 8 + 5),
  jarHeight: Math.round(width / 9) * 3,
});

export interface Fit {
  size: HiveSize;
  /** Below 1 only for a tower of deeps that even the smallest painting cannot hold. */
  zoom: number;
}

export function fitOf(parts: readonly Stacked[]): Fit {
  const size = HIVE_SIZES.find((one) => heightOf(parts, one) <= HEADROOM) ?? HIVE_SIZES.at(-1)!;
  return { size, zoom: Math.min(1, HEADROOM / heightOf(parts, size)) };
}
