import type { ComponentType } from 'react';
import type { Activity } from '#shared/contracts/activity.ts';

/** What `renderer/screens/<activity>/index.tsx` exports as `screen`. */
export interface Screen {
  /** DOM, over the stage. */
  Overlay: ComponentType;
  /** Pixi content, over the world. */
  Scene?: ComponentType;
}

const modules = import.meta.glob<Screen>('../screens/*/index.tsx', { import: 'screen' });
const loading = new Map<Activity, Promise<Screen>>();

/** Always the same promise for the same activity, as React's `use` needs. */
export function loadScreen(activity: Activity): Promise<Screen> {
  const screen =
    loading.get(activity) ??
    modules[`../screens/${activity}/index.tsx`]?.() ??
    Promise.reject(new Error(`The activity "${activity}" has no screen`));
  loading.set(activity, screen);
  return screen;
}
