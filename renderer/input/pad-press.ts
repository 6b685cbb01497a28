import { panStep } from '../fitting/pan.ts';
import type { Direction } from '../ui/neighbour.ts';
import type { Intent } from './bindings.ts';
import { isCaptured } from './capture.ts';
import { controlsOf } from './controls.ts';
import { controlsIn, focused, moveFocus, pressControl, scroll, sendKey, slide } from './focus.ts';
import { held, listening, press } from './intents.ts';
import { GROUND_LAYER, topLayer } from './layers.tsx';
import { toggleActions } from './actions.ts';

const AIMS = { up: 'aimUp', down: 'aimDown', left: 'aimLeft', right: 'aimRight' } as const;
const DIRECTIONS: Direction[] = ['up', 'down', 'left', 'right'];

/** Where the pad last put the focus. While it is still there, the use button presses it whatever else is listening. */
let steered: { to: Element | null; touring: boolean } = { to: null, touring: false };

const isSteered = (): boolean => steered.to === document.activeElement && steered.to !== document.body;

/** Steps through every control in the page's order, as Tab does. */
function tour(by: number): void {
  const all = controlsIn(document, true);
  const from = all.findIndex((control) => control === document.activeElement);
  all.at(from < 0 ? 0 : (from + by) % all.length)?.focus();
  steered = { to: document.activeElement, touring: true };
}

function endTour(): void {
  focused()?.blur();
  steered = { to: null, touring: false };
}

const usesDirections = (): boolean =>
  topLayer() === GROUND_LAYER || listening().some(({ intent }) => Object.hasOwn(AIMS, intent));

/** Gives a pad's control to whatever wants it, and otherwise has it do what a keyboard would do on any page. */
export function pressPad(control: string, how: 'first' | 'again' | 'held'): void {
  const says = (intent: Intent): boolean => controlsOf(intent).includes(control);
  const direction = DIRECTIONS.find(says);
  const touring = isSteered() && steered.touring;
  const first = how === 'first';
  if (first && isCaptured(control)) return;
  if (!touring && how !== 'again') held.add(control);
  // A control that was swallowed, or let go by a blur, does not repeat.
  if (how === 'held' || (!first && !touring && !held.has(control))) return;
  // The page's controls show their focus ring and tips only after a key.
  if (first) sendKey('keyup', 'Unidentified');

  const once = (act: () => void): void => (first ? act() : undefined);
  if (says('actions')) return once(toggleActions);
  if (touring && (says('tour') || says('back'))) return once(endTour);
  if (says('tour')) return once(() => tour(0));
  const isAlongSlider = (direction === 'left' || direction === 'right') && focused()?.role === 'slider';
  if (touring && direction && !isAlongSlider) {
    if (!slide(direction)) tour(direction === 'up' || direction === 'left' ? -1 : 1);
    return;
  }
  if (says('use') && (isSteered() || focused()?.matches('[data-guided]'))) return once(() => pressControl(focused()));
  if (press(control, !first)) return;

  // A pad has no Enter, so a button that asks for it shows the use button unless it has been lent another.
  const confirm = says('use') && listening().findLast(({ intent }) => intent === 'confirm');
  if (confirm) return once(confirm.hear);

  const aim = DIRECTIONS.find((way) => says(AIMS[way]));
  if (aim) {
    if (!panStep(aim)) scroll(aim);
  } else if (direction && !usesDirections()) {
    moveFocus(direction, controlsIn(document, true));
    steered = { to: document.activeElement, touring: false };
  } else if (first && topLayer() !== GROUND_LAYER) {
    if (says('use')) pressControl(focused());
    if (says('back')) sendKey('keydown', 'Escape');
  }
}
