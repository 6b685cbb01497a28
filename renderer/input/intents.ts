import { type RefObject, use, useLayoutEffect, useRef } from 'react';
import type { Intent } from './bindings.ts';
import { controlsOf, useControls } from './controls.ts';
import { deal } from './dealing.ts';
import { GROUND_LAYER, LayerContext, topLayer, useOpenLayers } from './layers.tsx';

export interface Listener {
  intent: Intent;
  /** Null if it is heard on every layer. */
  layer: number | null;
  repeat: boolean;
  hear: () => void;
  label: () => string | undefined;
  element: () => HTMLElement | undefined;
}

export interface IntentOptions {
  enabled?: boolean;
  /** Whether holding the key says it again and again. */
  repeat?: boolean;
  /** What the pad's list of actions calls it. Otherwise it goes by its element's name, or else the intent's. */
  label?: string;
  /** Whether it is heard whatever is open. */
  everywhere?: boolean;
  element?: RefObject<HTMLElement | null>;
}

const listeners = new Set<Listener>();

/** The top layer's listeners, oldest first. */
export function listening(): Listener[] {
  const layer = topLayer();
  return [...listeners].filter((one) => (one.layer ?? layer) === layer);
}

let dealDue = false;

/** In the world, offers come and go with each step, so no button is lent there. */
function dealSoon(): void {
  if (dealDue) return;
  dealDue = true;
  queueMicrotask(() => {
    dealDue = false;
    const { pad, dealt: before } = useControls.getState();
    const dealt = topLayer() === GROUND_LAYER ? {} : deal(new Set(listening().map(({ intent }) => intent)), pad);
    if (JSON.stringify(dealt) !== JSON.stringify(before)) useControls.setState({ dealt });
  });
}
useOpenLayers.subscribe(dealSoon);
useControls.subscribe(dealSoon);

/** The controls that are down, whichever device they are on. */
export const held = new Set<string>();

export const isHeld = (intent: Intent): boolean => controlsOf(intent).some((control) => held.has(control));

export const isSteering = (): boolean => isHeld('up') || isHeld('down') || isHeld('left') || isHeld('right');

/** Tells the top layer's newest listener for a control, so that one press does one thing. False if it has none. */
export function press(control: string, repeated = false): boolean {
  const listener = listening().findLast(({ intent }) => controlsOf(intent).includes(control));
  if (listener && (listener.repeat || !repeated)) listener.hear();
  return listener !== undefined;
}

/** Hears an intent while the caller's layer is the top one. The key then does nothing else. */
export function useIntent(
  intent: Intent,
  handler: () => unknown,
  { enabled = true, repeat = false, everywhere = false, label, element }: IntentOptions = {},
): void {
  const own = use(LayerContext);
  const layer = everywhere ? null : own;
  const latest = useRef({ handler, label, element });
  useLayoutEffect(() => {
    latest.current = { handler, label, element };
  });
  useLayoutEffect(() => {
    if (!enabled) return undefined;
    const listener = {
      intent,
      layer,
      repeat,
      hear: () => void latest.current.handler(),
      label: () => latest.current.label,
      element: () => latest.current.element?.current ?? undefined,
    };
    listeners.add(listener);
    dealSoon();
    return () => {
      listeners.delete(listener);
      dealSoon();
    };
  }, [intent, layer, enabled, repeat]);
}
