import { use, useLayoutEffect, useRef } from 'react';
import type { Intent } from './bindings.ts';
import { controlsOf } from './controls.ts';
import { LayerContext, topLayer } from './layers.tsx';

interface Listener {
  intent: Intent;
  layer: number;
  repeat: boolean;
  hear: () => void;
}

export interface IntentOptions {
  enabled?: boolean;
  /** Whether holding the key says it again and again. */
  repeat?: boolean;
}

const listeners = new Set<Listener>();

/** The controls that are down, whichever device they are on. */
export const held = new Set<string>();

export const isHeld = (intent: Intent): boolean => controlsOf(intent).some((control) => held.has(control));

export const isSteering = (): boolean => isHeld('up') || isHeld('down') || isHeld('left') || isHeld('right');

/** Tells the top layer's newest listener for a control, so that one press does one thing. False if it has none. */
export function press(control: string, repeated = false): boolean {
  const layer = topLayer();
  const listener = [...listeners].findLast((one) => one.layer === layer && controlsOf(one.intent).includes(control));
  if (listener && (listener.repeat || !repeated)) listener.hear();
  return listener !== undefined;
}

/** Hears an intent while the caller's layer is the top one. The key then does nothing else. */
export function useIntent(
  intent: Intent,
  handler: () => unknown,
  { enabled = true, repeat = false }: IntentOptions = {},
): void {
  const layer = use(LayerContext);
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(() => {
    if (!enabled) return undefined;
    const listener = { intent, layer, repeat, hear: () => void latest.current() };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [intent, layer, enabled, repeat]);
}
