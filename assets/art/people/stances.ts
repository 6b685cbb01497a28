/**
 * Degrees forward at the shoulder and degrees of bend at the elbow; then, in pixels, how far the elbow sticks out and
 * how far the hand comes in.
 */
export type Arm = readonly [swing: number, bend: number, flare?: number, tuck?: number];

const LOOSE: Arm = [-6, 16];
const ON_HIP: Arm = [-18, 52, 4, 3];
const FOLDED: Arm = [8, 88, 0.6, 6];
const CLASPED: Arm = [6, 44, 0.4, 7];
const BEHIND: Arm = [-26, 10, 1, 5];

/** How each kind of person holds their arms at rest: right, then left. */
export const STANCES = {
  easy: [LOOSE, ON_HIP],
  akimbo: [ON_HIP, ON_HIP],
  folded: [FOLDED, FOLDED],
  clasped: [CLASPED, CLASPED],
  strolling: [BEHIND, BEHIND],
  /** A thumb hooked under a strap. */
  braces: [LOOSE, [4, 128, 2, 2]],
} as const satisfies Record<string, readonly [Arm, Arm]>;
