import type { Depth } from './comb.ts';

export const PAINTS = ['white', 'teal', 'yellow', 'blue', 'pine'] as const;
export type Paint = (typeof PAINTS)[number];

/** A piece of a hive between its bottom board and its lid. */
export type HivePart = { kind: Depth; paint: Paint } | { kind: 'excluder' };

/** How the winter stores stand: under 60 lb is low, and under 40 lb is critical. */
export type Reserve = 'enough' | 'low' | 'critical';
