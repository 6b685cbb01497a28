import type { Box, Point } from '../world/geometry.ts';
import { grown, type Size } from './room.ts';

export function whole(left: number, top: number, right: number, bottom: number): Box {
  const [x, y] = [Math.floor(left), Math.floor(top)];
  return { x, y, w: Math.ceil(right) - x, h: Math.ceil(bottom) - y };
}

export const remPx = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

export const windowBounds = (): Box => grown({ x: 0, y: 0, w: innerWidth, h: innerHeight }, -remPx() / 2);

const roomOf = (things: (Element | Range)[], marginPx: number): Box[] =>
  things
    .map((thing) => thing.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ left, top, right, bottom }) => grown(whole(left, top, right, bottom), marginPx));

/** The room that these elements take, with a margin. */
export const roomTakenBy = (selector: string, marginPx: number): Box[] =>
  roomOf([...document.querySelectorAll(selector)], marginPx);

/** The room that the page's words take, but for those within `except`. */
export function roomTakenByWords(except: string, marginPx: number): Box[] {
  const runs: Range[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    if (text.parentElement!.closest(except)) continue;
    runs.push(new Range());
    runs.at(-1)!.selectNode(text);
  }
  return roomOf(runs, marginPx);
}

export const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement): Size => ({ w: offsetWidth, h: offsetHeight });

/** Moves an element from the window's top left corner, and marks it `data-placed` if it has a place. */
export function put(element: HTMLElement, at: Point | undefined): void {
  element.toggleAttribute('data-placed', Boolean(at));
  if (at) element.style.translate = `${at.x}px ${at.y}px`;
}
