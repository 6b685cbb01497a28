export type Direction = 'up' | 'down' | 'left' | 'right';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Something straight ahead wins over something nearer but off to one side. */
const SIDEWAYS_WEIGHT = 4;

function distance(from: Box, to: Box, direction: Direction): number {
  const vertical = direction === 'up' || direction === 'down';
  const [start, end, near, far] = vertical
    ? (['top', 'bottom', 'left', 'right'] as const)
    : (['left', 'right', 'top', 'bottom'] as const);
  const middle = (to[start] + to[end]) / 2;
  const ahead = direction === 'up' || direction === 'left' ? from[start] - middle : middle - from[end];
  // A wide button above two narrow ones is not beside either of them, though its middle is.
  const spans = to[start] <= from[start] + 1 && to[end] >= from[end] - 1;
  if (ahead <= 0 || spans) return Infinity;
  const gap = Math.max(0, to[near] - from[far], from[near] - to[far]);
  const offCentre = Math.abs(to[near] + to[far] - from[near] - from[far]) / 2;
  return ahead + gap * SIDEWAYS_WEIGHT + offCentre / SIDEWAYS_WEIGHT;
}

/** The control that lies next to another on the screen, if there is one that way. */
export function neighbour(from: Element, others: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  return others
    .map((other) => ({ other, away: distance(origin, other.getBoundingClientRect(), direction) }))
    .filter(({ away }) => away < Infinity)
    .toSorted((a, b) => a.away - b.away)[0]?.other;
}
