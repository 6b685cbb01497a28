import { isCaptured } from './capture.ts';
import { held, isSteering, press } from './intents.ts';
import { GROUND_LAYER, topLayer } from './layers.tsx';

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=button]), textarea, select, [contenteditable]';
const PRESSABLE = 'button, a[href], [role=button], [role=option], [role=menuitem], [role=row], [role=gridcell]';

/** One notch of a wheel. A touchpad sends many small moves, which add up to it. */
const NOTCH_PX = 50;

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
  return event.code !== 'Escape' && isIn(event, FIELDS);
}

function keyDown(event: KeyboardEvent): void {
  if (!event.repeat && isCaptured(event.code)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  if (belongsToPage(event)) return;
  held.add(event.code);
  if (!press(event.code, event.repeat)) return;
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
  press(wheelPx < 0 ? 'WheelUp' : 'WheelDown');
  wheelPx = 0;
}

addEventListener('keydown', keyDown, { capture: true });
addEventListener('keyup', keyUp, { capture: true });
addEventListener('wheel', wheel, { passive: true });
addEventListener('pointerdown', () => (movingFocus = false), { capture: true });
addEventListener('blur', () => held.clear());
