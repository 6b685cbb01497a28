import { createContext, type ReactNode, use, useLayoutEffect, useState } from 'react';
import { create } from 'zustand';

/** The world and its HUD, which hear intents while nothing is open over them. */
export const GROUND_LAYER = 0;

export const LayerContext = createContext(GROUND_LAYER);

export const useOpenLayers = create<{ open: number[] }>(() => ({ open: [] }));
let layersMade = 0;

export const topLayer = (): number => Math.max(GROUND_LAYER, ...useOpenLayers.getState().open);

/** Wraps a screen or menu. While it is the latest one open, only what is inside it hears intents. */
export function InputLayer({ children }: { children?: ReactNode }) {
  // Numbered while rendering, because parents render before their children, whereas their effects run after.
  const [layer] = useState(() => ++layersMade);
  useLayoutEffect(() => {
    useOpenLayers.setState(({ open }) => ({ open: [...open, layer] }));
    return () => useOpenLayers.setState(({ open }) => ({ open: open.filter((other) => other !== layer) }));
  }, [layer]);
  return <LayerContext value={layer}>{children}</LayerContext>;
}

export const useLayer = (): number => use(LayerContext);

/** Whether nothing is open over the caller's layer. */
export function useIsTopLayer(): boolean {
  const layer = use(LayerContext);
  return useOpenLayers(() => topLayer() === layer);
}
