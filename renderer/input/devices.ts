import { isCaptured } from './capture.ts';
import { noteUsed } from './controls.ts';
import { scroll } from './focus.ts';
import { held, isSteering, press } from './intents.ts';
import { GROUND_LAYER, topLayer } from './layers.tsx';
import { learnFrom } from './layout.ts';

const FIELDS =
  'input:not([type=checkbox], [type=radio], [type=button], [type=range]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a[href], [role=button], [role=option], [role=menuitem], [role=row], [role=gridcell]';

/** One notch of a wheel. A touchpad sends many small moves, which add up to it. */
const NOTCH_PX = 50;

/** A knock on the desk moves a mouse by less than this, and does not take the glyphs from a pad. */
const NUDGE_PX = 6;

let movingFocus = false;
let wheelPx = 0;

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether the page's own controls need this key more than the game does. */
function belongsToPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (event.code === 'Tab') {
    // In the open world, Shift+Tab starts a tour of the controls, unless Shift is down for running. Tab carries it on.
    movingFocus ||= event.shiftKey && !isSteering();
    return movingFocus || topLayer() !== GROUND_LAYER;
  }
  if (event.key === 'Enter') return isIn(event, `${PRESSABLE}, ${FIELDS}`);
  if (event.key !== 'Shift') movingFocus = false;
  if (isIn(event, '[type=range]')) return /^(?:Arrow(?:Left|Right)|Page|Home|End)/.test(event.key);
  return !/^(?:Escape|F\d+)$/.test(event.code) && isIn(event, FIELDS);
}

function keyDown(event: KeyboardEvent): void {
  // The pad speaks to the page's controls by making up keys, which have no place on a keyboard.
  if (!event.code) return;
  noteUsed('keys');
  learnFrom(event);
  if (!event.repeat && isCaptured(event.code)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  if (belongsToPage(event)) return;
  held.add(event.code);
  const pages = event.code.startsWith('Page') && (event.code === 'PageUp' ? 'up' : 'down');
  if (!press(event.code, event.repeat) && !(pages && scroll(pages))) return;
  event.preventDefault();
  event.stopPropagation();
}

function keyUp(event: KeyboardEvent): void {
  // macOS reports no release for a key that was let go while Command was down.
  if (event.key === 'Meta') held.clear();
  held.delete(event.code);
}

function wheel(event: WheelEvent): void {
  // Some systems turn the wheel sideways while Shift is down, as it is when running.
  wheelPx += event.deltaY || event.deltaX;
  if (Math.abs(wheelPx) < NOTCH_PX) return;
  const control = wheelPx < 0 ? 'WheelUp' : 'WheelDown';
  if (!isCaptured(control)) press(control);
  wheelPx = 0;
}

function pointerDown(): void {
  movingFocus = false;
  noteUsed('keys');
}

addEventListener('keydown', keyDown, { capture: true });
addEventListener('keyup', keyUp, { capture: true });
addEventListener('wheel', wheel, { passive: true });
addEventListener('pointerdown', pointerDown, { capture: true });
addEventListener(
  'pointermove',
  ({ movementX, movementY }) => Math.hypot(movementX, movementY) > NUDGE_PX && noteUsed('keys'),
);
addEventListener('blur', () => held.clear());
