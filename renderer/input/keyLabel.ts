import { t } from '../text/index.ts';
import { type Intent, isControl } from './bindings.ts';
import { shownControl, useControls } from './controls.ts';

/** What is printed on a key in the player's layout, or what a pad's button is called. */
export function controlLabel(control: string): string {
  const { layout, family } = useControls.getState();
  if (isControl('pad', control)) return t(`pad.${control}`, { family });
  // The top row is known by its digits even where, as on AZERTY, they need Shift.
  const printed = /^Digit(\d)$/.exec(control)?.[1] ?? layout.get(control) ?? /^Key(.)$/.exec(control)?.[1];
  if (printed) return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
  const numpad = /^Numpad(\d)$/.exec(control)?.[1];
  if (numpad) return t('keys.Numpad', { digit: numpad });
  return /^F\d+$/.test(control) ? control : t(`keys.${control}`);
}

/** The name of the control for an intent, on the device that was used last. */
export function keyLabel(intent: Intent): string {
  const control = shownControl(intent);
  return control ? controlLabel(control) : t('keys.none');
}

export const intentLabel = (intent: Intent): string =>
  intent.startsWith('slot') ? t('intent.slot', { slot: Number(intent.slice(4)) }) : t(`intent.${intent}`);
