import { findStrains } from './strain.ts';
import { watchPage } from './watch.ts';

const REMEDIES = ['wrap', 'wrap small', 'wrap small scroll'];
/** One box's remedy can strain another, so there are more rounds than remedies. */
const ROUNDS = 5;
/** A box that would show less than this many lines is no better for scrolling. */
const FEWEST_LINES = 2.5;
const REST_MS = 120;

const fitted = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-fit]')];

function canScroll(box: HTMLElement, room: number | undefined): boolean {
  const height = room ?? (box.scrollHeight > box.clientHeight ? box.clientHeight : 0);
  return !box.closest('button') && height >= FEWEST_LINES * Number.parseFloat(getComputedStyle(box).fontSize);
}

/** Whatever has come to scroll can be reached by the keys, and keeps its focus while it is fitted again. */
function offerToKeys(): void {
  for (const box of document.querySelectorAll<HTMLElement>('[data-fit~=scroll]:not([tabindex]), [data-scrolls]')) {
    const scrolls = box.matches('[data-fit~=scroll]:not([aria-hidden=true], [aria-hidden=true] *)');
    box.toggleAttribute('data-scrolls', scrolls);
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  }
}

function release(boxes: HTMLElement[]): void {
  for (const box of boxes) {
    delete box.dataset.fit;
    box.style.removeProperty('--room');
  }
}

function fitOnce(): void {
  const root = document.documentElement;
  const boxes = fitted().filter((box) => !box.closest('[inert]'));
  const scrolled = boxes.map((box) => [box, box.scrollTop] as const);
  release(boxes);
  root.toggleAttribute('data-measuring', true);
  for (let round = 0; round < ROUNDS; round++) {
    const steps = [...findStrains()].flatMap(([box, room]) => {
      const remedy = REMEDIES[REMEDIES.indexOf(box.dataset.fit ?? '') + 1];
      return remedy && (!remedy.endsWith('scroll') || canScroll(box, room)) ? [{ box, room, remedy }] : [];
    });
    if (steps.length === 0) break;
    for (const { box, room, remedy } of steps) {
      box.dataset.fit = remedy;
      if (room && remedy.endsWith('scroll')) box.style.setProperty('--room', `${Math.floor(room)}px`);
    }
  }
  root.toggleAttribute('data-measuring', false);
  for (const [box, top] of scrolled) if (top > 0) box.scrollTop = top;
  offerToKeys();
}

/**
 * Until the signal, lettering that outgrows its box wraps, then steps down one face, and at last scrolls. The page is
 * measured only after it has changed, and `data-fitting` is on the root while that is due.
 */
export function keepFitted(signal: AbortSignal): void {
  const root = document.documentElement;
  let [due, lastMs] = [false, -Infinity];
  const fitWhenRested = (): void => {
    if (signal.aborted) return;
    if (performance.now() - lastMs < REST_MS) return void requestAnimationFrame(fitWhenRested);
    fitOnce();
    [due, lastMs] = [false, performance.now()];
    root.toggleAttribute('data-fitting', false);
  };
  const fitSoon = (): void => {
    if (!due) requestAnimationFrame(fitWhenRested);
    due = root.toggleAttribute('data-fitting', true);
  };
  const stopWatching = watchPage(fitSoon);
  document.fonts.addEventListener('loadingdone', fitSoon, { signal });
  // What was measured while it slid in was not yet in its place.
  addEventListener('animationend', fitSoon, { signal });
  signal.addEventListener('abort', () => {
    stopWatching();
    release(fitted());
    offerToKeys();
    root.toggleAttribute('data-fitting', false);
  });
  fitSoon();
}
