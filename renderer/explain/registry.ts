import { type ReactNode, useId, useLayoutEffect } from 'react';
import type { EntryId } from '#shared/domain/knowledge.ts';

export interface Explanation {
  /** Otherwise it goes by its element's name. */
  title?: string | undefined;
  lines: ReactNode[];
  /** A page of the Field Notes, which is offered only if the player has found it. */
  entry?: EntryId | undefined;
}

/** `pointer` is in the window, and is left out when the player is using keys or a pad. */
type Explainer = (pointer?: { x: number; y: number }) => Explanation | undefined;

export const explainers = new Map<string, Explainer>();

/** Gives an element something to say to the explain key. Put the result in its `data-explained`. */
export function useExplained(explainer: Explainer): string {
  const id = useId();
  useLayoutEffect(() => {
    explainers.set(id, explainer);
    return () => void explainers.delete(id);
  });
  return id;
}
