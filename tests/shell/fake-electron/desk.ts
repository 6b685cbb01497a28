import type { Rectangle } from 'electron';

/** A 1920 x 1080 screen with a task bar, and a larger one to its left. */
export const MAIN_SCREEN = { x: 0, y: 0, width: 1920, height: 1040 };
export const SIDE_SCREEN = { x: -2560, y: -200, width: 2560, height: 1440 };

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The screen that holds most of the bounds, or else the first. */
export const screenOf = (screens: Rectangle[], bounds: Rectangle): Rectangle =>
  screens.toSorted((a, b) => overlap(b, bounds) - overlap(a, bounds))[0];
