import { create } from 'zustand';

interface Point {
  x: number;
  y: number;
}

interface Pan extends Point {
  /** How many times its usual size the painted screen in front is drawn, or 1 if there is none. */
  zoom: number;
  /** False while a dialog is over it. */
  free: boolean;
}

/** `x` and `y` are how far the window's corner lies from the magnified screen's, in CSS pixels. */
export const usePan = create<Pan>(() => ({ zoom: 1, free: false, x: 0, y: 0 }));

/** The screen pans this far past its foot, so that nothing on it is stuck under the magnifier's own buttons. */
const FOOT_REM = 4.5;
/** What is brought into view keeps this share of the window clear around it. */
const CLEARANCE = 0.16;
/** Looking around moves by no more than this share of the window, so that each view overlaps the last. */
const STRIDE = 0.7;
/** A push of the stick moves by this share of the window's height. */
const PUSH = 0.15;

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

export function farthest(): Point {
  const { zoom } = usePan.getState();
  const foot = zoom > 1 ? FOOT_REM * Number.parseFloat(document.documentElement.style.fontSize) : 0;
  return { x: Math.round((zoom - 1) * innerWidth), y: Math.round((zoom - 1) * innerHeight + foot) };
}

/** False if it was as near to there as it can go. */
export function panTo({ x, y }: Point): boolean {
  const [from, most] = [usePan.getState(), farthest()];
  const to = { x: clamp(Math.round(x), most.x), y: clamp(Math.round(y), most.y) };
  if (to.x === from.x && to.y === from.y) return false;
  usePan.setState(to);
  return true;
}

export const panBy = (x: number, y: number): boolean =>
  panTo({ x: usePan.getState().x + x, y: usePan.getState().y + y });

function shortfall(start: number, end: number, room: number): number {
  const clear = clamp((room - (end - start)) / 2, room * CLEARANCE);
  if (start < clear && end > room - clear) return 0;
  return start < clear ? start - clear : clamp(end - room + clear, start - clear);
}

/** Pans as little as will bring an element into view. */
export function reveal(element: Element): void {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  panBy(shortfall(left, right, innerWidth), shortfall(top, bottom, innerHeight));
}

/** Steps over the whole screen in reading order, and round to its first corner. */
export function lookAround(): void {
  const [{ x, y }, most] = [usePan.getState(), farthest()];
  const after = (at: number, range: number, room: number): number => {
    const step = range / Math.ceil(range / (room * STRIDE));
    return (Math.floor((at + 1) / step) + 1) * step;
  };
  if (x < most.x) panTo({ x: after(x, most.x, innerWidth), y });
  else panTo({ x: 0, y: y < most.y ? after(y, most.y, innerHeight) : 0 });
}

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** One push of a stick. False if no magnified screen is in front, or it goes no farther that way. */
export function panStep(way: keyof typeof WAYS): boolean {
  const [across, down] = WAYS[way];
  return usePan.getState().free && panBy(across * PUSH * innerHeight, down * PUSH * innerHeight);
}

/** Where a point of the window would be if the painted screen under it were not magnified. */
export function unmagnified(clientX: number, clientY: number): Point {
  const { x, y, zoom } = usePan.getState();
  return { x: (clientX + x) / zoom, y: (clientY + y) / zoom };
}
