import { useShallow } from 'zustand/shallow';
import { nameControls, t } from '../text/index.ts';
import { type Intent, isControl, PAD_AXES, PAD_BUTTONS } from './bindings.ts';
import { shownControl, useControls } from './controls.ts';

/** Unseen and unspoken, so a text that is shown without glyphs still reads well. */
const FENCE = '\u2063';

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
  if (!control) return t('keys.none');
  return isControl('pad', control) ? FENCE + controlLabel(control) + FENCE : controlLabel(control);
}

/** Cuts a text at the pad's buttons that `keyLabel` named in it. */
export const splitAtButtons = (text: string): { words: string; control: string | undefined }[] =>
  text.split(FENCE).map((words, i) => ({
    words,
    control:
      i % 2 ? [...PAD_BUTTONS, ...PAD_AXES.flat()].find((control) => controlLabel(control) === words) : undefined,
  }));

/** For the page's root. It draws the page again whenever a text that names a control would read differently. */
export function useKeyNames(): void {
  const [device] = useControls(
    useShallow(({ lastUsed, family, keys, pad, layout }) => [lastUsed, family, keys, pad, layout] as const),
  );
  nameControls({
    device,
    useKey: keyLabel('use'),
    journalKey: keyLabel('journal'),
    logKey: keyLabel('log'),
    bookKey: keyLabel('book'),
    waitKey: keyLabel('wait'),
  });
}

export const intentLabel = (intent: Intent): string =>
  intent.startsWith('slot') ? t('intent.slot', { slot: Number(intent.slice(4)) }) : t(`intent.${intent}`);
