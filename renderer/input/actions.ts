import { create } from 'zustand';
import { type Intent, SLOT_INTENTS } from './bindings.ts';
import { useControls } from './controls.ts';
import { controlsIn, isTextField, pressControl } from './focus.ts';
import { type Listener, listening } from './intents.ts';
import { intentLabel } from './keyLabel.ts';

export interface Action {
  label: string;
  /** The pad's button for it, if it has one. */
  control?: string | undefined;
  refused: boolean;
  act: () => void;
}

export interface Actions {
  /** What the screen is listening for. */
  heard: Action[];
  /** Its other controls, apart from those in a menu, which the d-pad reaches. */
  others: Action[];
}

/** What could be done on the screen when the list was opened. */
export const useActions = create<{ open: Actions | null }>(() => ({ open: null }));

const STEERING = /^(?:up|down|left|right|aim[A-Z]\w+|use|previous|next)$/;

export function nameOf(element: HTMLElement): string {
  const given = element.ariaLabel ?? element.ariaLabelledByElements?.map((label) => label.textContent).join(' ');
  if (given) return given;
  const words = document.createTreeWalker(element.closest('label') ?? element, NodeFilter.SHOW_TEXT);
  const parts: string[] = [];
  while (words.nextNode()) {
    const { parentElement, textContent } = words.currentNode;
    const aside = parentElement?.closest('kbd, .ui-cost');
    if (!aside) parts.push(textContent ?? '');
  }
  return parts.join(' ').replaceAll(/\s+/g, ' ').trim();
}

function actionOf(listener: Listener): Action {
  const { intent, element, label, hear } = listener;
  const { pad, dealt } = useControls.getState();
  return {
    label: label() ?? ((element() && nameOf(element()!)) || intentLabel(intent)),
    control: pad[intent]?.[0] ?? dealt[intent]?.[0],
    refused: element()?.ariaDisabled === 'true',
    act: () => listening().includes(listener) && hear(),
  };
}

function gather(): Actions {
  const all = listening();
  // Only the newest listener for an intent is heard. Bare steering has a button of its own and nothing to call it by.
  const live = [...new Map(all.map((one) => [one.intent, one])).values()].filter(
    ({ intent, element }) => element() || !STEERING.test(intent) || !useControls.getState().pad[intent]?.length,
  );
  const isSlot = ({ intent }: Listener): boolean => (SLOT_INTENTS as readonly Intent[]).includes(intent);
  const listed = new Set(live.map(({ element }) => element()));
  const loose = controlsIn(document)
    .filter((control) => !listed.has(control) && !control.closest('.ui-menu'))
    .filter((control) => isTextField(control) || !control.matches('[type=range], [role=slider]'))
    .map((control) => ({
      label: nameOf(control),
      refused: control.ariaDisabled === 'true',
      act: () => pressControl(control),
    }));
  const heard = live.filter((one) => !isSlot(one)).map(actionOf);
  return {
    heard: heard
      .toSorted((a, b) => Number(!!a.control) - Number(!!b.control))
      .filter(({ label }, i, sorted) => sorted.findIndex((other) => other.label === label) === i),
    others: [...loose.filter(({ label }) => label), ...live.filter(isSlot).map(actionOf)],
  };
}

export const toggleActions = (): void => useActions.setState(({ open }) => ({ open: open ? null : gather() }));

/** What the top screen is listening for, each under the name of its button if it has one. */
export const liveIntents = (): { intent: Intent; label: string }[] =>
  [...new Map(listening().map((one) => [one.intent, one])).values()]
    .filter(({ intent }) => !/^(?:slot\d+|explain|developer)$/.test(intent))
    .map((one) => ({ intent: one.intent, label: actionOf(one).label }));
