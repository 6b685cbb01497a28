import { put, remPx, roomTakenBy, roomTakenByWords, sizeOf, windowBounds } from '../fitting/placing.ts';
import { placeCaptions } from '../fitting/room.ts';
import type { Box } from '../world/geometry.ts';

/** When there is no room for all the captions, another comes to the front this often. */
const TURN_MS = 5000;
const UNHEEDED = '[inert] *, .caption, .caption *, [role=tooltip], [role=tooltip] *';
const WOODWORK = `:is(.ui-panel, .ui-button, .ui-paper, .ui-tag, .ui-key):not(${UNHEEDED})`;

export const isInTheWorld = (): boolean => Boolean(document.querySelector('.hud-corner:not([inert] *)'));

/** Piles the captions up from the lower right, clear of what is taken. False if none has room. */
export function arrangeCaptions(taken: readonly Box[]): boolean {
  const captions = [...document.querySelectorAll<HTMLElement>('.caption')];
  const rem = remPx();
  const corner = { x: innerWidth - 0.75 * rem, y: innerHeight - 6 * rem };
  const place = (order: HTMLElement[]) => placeCaptions(order.map(sizeOf), corner, windowBounds(), taken, rem / 8);
  const passing = captions.filter((one) => one.hasAttribute('data-passing'));
  const lasting = captions.filter((one) => !passing.includes(one));
  let order = [...lasting, ...passing];
  let boxes = place(order);
  if (boxes.includes(undefined)) {
    const first = Math.floor(performance.now() / TURN_MS) % lasting.length;
    order = [...passing, ...lasting.slice(first), ...lasting.slice(0, first)];
    boxes = place(order);
  }
  for (const [i, one] of order.entries()) put(one, boxes[i]);
  return boxes.some(Boolean);
}

/** Where woodwork fills the window a caption lies on it, and covers words only if it would otherwise go unsaid. */
function arrangeOnAScreen(): void {
  const words = roomTakenByWords(UNHEEDED, remPx() / 8);
  [[...roomTakenBy(WOODWORK, remPx() / 4), ...words], words, []].some(arrangeCaptions);
}

/** The world places captions itself. */
export function arrangeCaptionsOnScreens(): () => void {
  let frame = 0;
  const arrange = () => {
    if (!isInTheWorld()) arrangeOnAScreen();
    frame = requestAnimationFrame(arrange);
  };
  arrange();
  return () => cancelAnimationFrame(frame);
}
