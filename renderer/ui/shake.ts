import { isStill } from '../motion/index.ts';

/** A small shake of the head, for something that cannot be done. With reduced motion it dims for a moment. */
export function shake(element: Element | null): void {
  if (isStill()) element?.animate({ opacity: [1, 0.6, 1] }, 500);
  else element?.animate({ translate: ['0', '-0.375rem', '0.375rem', '-0.25rem', '0.125rem', '0'] }, 260);
}
