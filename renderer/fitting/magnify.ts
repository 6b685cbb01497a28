import { clamp } from '#shared/domain/numbers.ts';
import { echoReplies } from './echo.ts';
import { farthest, panBy, panTo, reveal, usePan } from './pan.ts';
import { watchPage } from './watch.ts';

const PAINTED = '.ui-painted, .ui-backdrop';
/** The pointer pushes the view along from within this share of the window's height of an edge. */
const EDGE = 0.1;
const WINDOWS_A_SECOND = 1.4;

/** Marks each outermost painted screen, and the stage under an activity that is one. Gives those screens. */
function mark(zoom: number): Element[] {
  const screens = [...document.querySelectorAll(PAINTED)].filter(
    (screen) => zoom > 1 && !screen.parentElement?.closest(PAINTED) && !screen.querySelector('.ui-flowing'),
  );
  const stage = screens.some((screen) => screen.matches('.ui-painted')) ? document.querySelectorAll('.stage') : [];
  const marked = new Set([...screens, ...stage]);
  for (const element of [...document.querySelectorAll('[data-magnified]'), ...marked])
    element.toggleAttribute('data-magnified', marked.has(element));
  return screens;
}

function followPointer(signal: AbortSignal): void {
  let push = { x: 0, y: 0 };
  let lastMs: number | undefined;
  const glide = (ms: number): void => {
    const far = (clamp(ms - lastMs!, 8, 50) * WINDOWS_A_SECOND * innerHeight) / 1000;
    lastMs = !signal.aborted && usePan.getState().free && panBy(push.x * far, push.y * far) ? ms : undefined;
    if (lastMs !== undefined) requestAnimationFrame(glide);
  };
  const stop = (): void => void (push = { x: 0, y: 0 });
  const pushed = (at: number, room: number): number => {
    const band = EDGE * innerHeight;
    return Math.max(0, at - room + band) / band - Math.max(0, band - at) / band;
  };
  const aim = ({ clientX, clientY, target }: PointerEvent): void => {
    // The view holds still under a pointer that has come to a button.
    if (target instanceof Element && target.closest('.magnifier, .ui-button')) return stop();
    push = { x: pushed(clientX, innerWidth), y: pushed(clientY, innerHeight) };
    if (lastMs !== undefined || (!push.x && !push.y)) return;
    lastMs = performance.now();
    requestAnimationFrame(glide);
  };
  addEventListener('pointermove', aim, { signal, capture: true });
  addEventListener('keydown', stop, { signal, capture: true });
  addEventListener('blur', stop, { signal });
}

/** Hovering focuses too, and a view that moved for that would slide from under the pointer. */
function followFocus(signal: AbortSignal): void {
  let pointedAtMs = -Infinity;
  const pointed = (): void => void (pointedAtMs = performance.now());
  const show = (element: unknown): void => {
    if (element instanceof Element && element.closest('[data-magnified]') && usePan.getState().free) reveal(element);
  };
  for (const type of ['pointermove', 'pointerdown']) addEventListener(type, pointed, { signal, capture: true });
  addEventListener('focusin', ({ target }) => performance.now() - pointedAtMs > 100 && show(target), { signal });
  // Some screens are worked with a cursor that the keys or the pad move, and that never has the focus.
  const cursors = new MutationObserver((records) => {
    const moved = records.find(({ target }) => target instanceof Element && target.matches('[data-cursor-mark]'));
    if (moved && performance.now() - pointedAtMs > 500) show(moved.target);
  });
  cursors.observe(document.body, { attributeFilter: ['data-cursor-mark'], subtree: true });
  signal.addEventListener('abort', () => cursors.disconnect());
}

usePan.subscribe(({ x, y }) => {
  document.documentElement.style.setProperty('--pan-x', `${-x}px`);
  document.documentElement.style.setProperty('--pan-y', `${-y}px`);
});

/** Draws painted screens at `zoom` times their size, lettering and all, and pans over them, until the signal. */
export function magnify(zoom: number, signal: AbortSignal): void {
  let front: Element | undefined;
  const refresh = (): void => {
    const before = front;
    front = mark(zoom).at(-1);
    const dialog = [...document.querySelectorAll('.ui-shade')].at(-1);
    const under = front && dialog && front.compareDocumentPosition(dialog) & Node.DOCUMENT_POSITION_FOLLOWING;
    usePan.setState({ zoom: front ? zoom : 1, free: Boolean(front) && !under });
    if (front === before && front) return;
    panTo({ x: farthest().x / 2, y: ((zoom - 1) * innerHeight) / 2 });
    if (front?.contains(document.activeElement)) reveal(document.activeElement!);
  };
  refresh();
  if (zoom === 1) return;
  signal.addEventListener('abort', watchPage(refresh));
  followPointer(signal);
  followFocus(signal);
  echoReplies(signal);
}
