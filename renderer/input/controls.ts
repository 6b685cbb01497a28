import { create } from 'zustand';
import { useSettings } from '../settings/index.ts';
import type { Bindings, Device, Intent } from './bindings.ts';
import type { PadFamily } from './pad-state.ts';
import { resolve } from './rebinding.ts';

interface Controls extends Record<Device, Bindings> {
  /** The spare pad buttons, as they are dealt on the top screen. */
  dealt: Bindings;
  /** The mouse counts as keys. */
  lastUsed: Device;
  family: PadFamily;
  /** What the player's layout prints on each key, where that is known. */
  layout: ReadonlyMap<string, string>;
}

const chosen = ({ keys, pad } = useSettings.getState()) => ({ keys: resolve('keys', keys), pad: resolve('pad', pad) });

/** The controls in force. A component that calls this is drawn again when any label or glyph changes. */
export const useControls = create<Controls>(() => ({
  ...chosen(),
  dealt: {},
  lastUsed: 'keys',
  family: 'xbox',
  layout: new Map(),
}));

useSettings.subscribe((now, before) => {
  if (now.keys !== before.keys || now.pad !== before.pad) useControls.setState(chosen(now));
});

export function noteUsed(lastUsed: Device): void {
  if (useControls.getState().lastUsed === lastUsed) return;
  document.documentElement.dataset.device = lastUsed;
  useControls.setState({ lastUsed });
}

/** Every control that says an intent now, on either device. */
export function controlsOf(intent: Intent): string[] {
  const { keys, pad, dealt } = useControls.getState();
  return [keys, pad, dealt].flatMap((bindings) => bindings[intent] ?? []);
}

/** The control to show for an intent. On the pad, one with no button shows the button that lists the actions. */
export function shownControl(
  intent: Intent,
  { keys, pad, dealt, lastUsed } = useControls.getState(),
): string | undefined {
  if (lastUsed !== 'pad') return keys[intent]?.[0];
  return pad[intent]?.[0] ?? dealt[intent]?.[0] ?? pad[intent === 'confirm' ? 'use' : 'actions']?.[0];
}
