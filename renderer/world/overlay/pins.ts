import { type RefObject, useLayoutEffect, useRef } from 'react';
import { toWindow } from '../camera.ts';
import type { Point } from '../geometry.ts';

const followers = new Set<() => void>();

export function movePins(): void {
  for (const follow of followers) follow();
}

/** Runs at once, and then each frame when the camera has moved. */
export function useAfterCamera(follow: () => void): void {
  useLayoutEffect(() => {
    follow();
    followers.add(follow);
    return () => void followers.delete(follow);
  });
}

/** Keeps an element's `--x` and `--y` on a point in the world, without rendering it again. */
export function usePin(where: (element: HTMLElement) => Point): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useAfterCamera(() => {
    if (!element.current) return;
    const { x, y } = toWindow(where(element.current));
    element.current.style.setProperty('--x', `${x}px`);
    element.current.style.setProperty('--y', `${y}px`);
  });
  return element;
}
