import { create } from 'zustand';
import { type Direction, neighbour } from '../ui/neighbour.ts';
import { topLayer } from './layers.tsx';

const CONTROLS =
  'button:not([tabindex="-1"]), input:not([type=hidden], [type=file]), textarea, [role=tab], [role=slider]';
/** These have something to tell, such as a tip, but nothing to press. */
const TELLERS = 'a[href], [tabindex="0"]';
const TEXT_FIELDS = 'input:is([type=text], [type=search], :not([type])), textarea';
/** How much of a scrolling box goes by at a step. */
const SCROLL_SHARE = 0.4;

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export const isTextField = (element: unknown): element is TextField =>
  element instanceof Element && element.matches(`:is(${TEXT_FIELDS}):read-write`);

/** The field that the on-screen keyboard is open for. */
export const useTyping = create<{ field: TextField | null }>(() => ({ field: null }));

/** A screen that is not a dialog leaves what it covers alive, so buttons also say which layer they are in. */
const isLive = (element: Element): boolean =>
  !element.closest(`[inert], :disabled, [data-layer]:not([data-layer='${topLayer()}'])`) &&
  element.checkVisibility({ visibilityProperty: true });

/** The controls that are on show and not under a dialog, in the page's order. */
export const controlsIn = (root: ParentNode, withTellers = false): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(withTellers ? `${CONTROLS}, ${TELLERS}` : CONTROLS)].filter(
    (control) => isLive(control) && !control.matches('[role=tablist], [role=tabpanel]'),
  );

export const focused = (): HTMLElement | undefined =>
  controlsIn(document, true).find((control) => control === document.activeElement);

export function sendKey(type: 'keydown' | 'keyup', key: string): void {
  (document.activeElement ?? document.body).dispatchEvent(
    new KeyboardEvent(type, { key, bubbles: true, cancelable: true }),
  );
}

/** Changes a field as typing would. React ignores a value that is set through the element's own property. */
export function writeInto(field: TextField, value: string): void {
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

export function pressControl(control: HTMLElement | undefined): void {
  if (isTextField(control)) useTyping.setState({ field: control });
  else control?.click();
}

/** Moves the slider that has the focus. False if none has, or if the way is not along it. */
export function slide(direction: Direction): boolean {
  const slider = document.activeElement;
  if (!(slider instanceof HTMLInputElement) || slider.type !== 'range' || direction === 'up' || direction === 'down')
    return false;
  writeInto(slider, String(slider.valueAsNumber + (Number(slider.step) || 1) * (direction === 'left' ? -1 : 1)));
  return true;
}

function canScroll(box: Element, direction: Direction): boolean {
  const across = direction === 'left' || direction === 'right';
  const [gone, whole, shown] = across
    ? [box.scrollLeft, box.scrollWidth, box.clientWidth]
    : [box.scrollTop, box.scrollHeight, box.clientHeight];
  const room = direction === 'up' || direction === 'left' ? gone : whole - shown - gone;
  return room > 1 && /auto|scroll/.test(getComputedStyle(box)[across ? 'overflowX' : 'overflowY']);
}

/** The boxes that can scroll that way: first those round the focus, from the innermost, and then the rest. */
function scrollers(direction: Direction): Element[] {
  const hasFocus = (box: Element): number => Number(box.contains(document.activeElement));
  return [...document.body.querySelectorAll('*')]
    .filter((box) => canScroll(box, direction) && isLive(box))
    .toReversed()
    .toSorted((a, b) => hasFocus(b) - hasFocus(a));
}

/** False if nothing on the screen can scroll that way. */
export function scroll(direction: Direction, box = scrollers(direction)[0]): boolean {
  const by = SCROLL_SHARE * (direction === 'up' || direction === 'left' ? -1 : 1);
  box?.scrollBy(
    direction === 'up' || direction === 'down' ? { top: by * box.clientHeight } : { left: by * box.clientWidth },
  );
  return box !== undefined;
}

function isFarOutside(control: Element, box: Element): boolean {
  const [{ top, bottom }, frame] = [control.getBoundingClientRect(), box.getBoundingClientRect()];
  return top > frame.bottom + frame.height / 2 || bottom < frame.top - frame.height / 2;
}

/**
 * Moves the focus to the next control that way, trying each set of controls in turn. It scrolls instead where that
 * would skip words, or where there is no control.
 */
export function moveFocus(direction: Direction, ...sets: HTMLElement[][]): void {
  if (slide(direction)) return;
  const from = sets.flat().find((control) => control === document.activeElement);
  const alongScroll = direction === 'up' || direction === 'down';
  // Left and right keep to a `data-row`, however wide its gaps.
  const row = alongScroll ? [] : sets.flat().filter((control) => from?.closest('[data-row]')?.contains(control));
  const to = from ? [row, ...sets].map((set) => neighbour(from, set, direction)).find(Boolean) : sets.flat()[0];
  const box = scrollers(direction)[0];
  const skipsWords = from && to && box?.contains(from) && (!box.contains(to) || isFarOutside(to, box));
  if (!to || (skipsWords && alongScroll)) scroll(direction, box);
  else to.focus();
}
