import { useLayoutEffect } from 'react';
import { create } from 'zustand';

export const useCovers = create(() => 0);

/** Says that the caller hides the whole world, which is then neither moved nor drawn. */
export function useCoverWorld(covers = true): void {
  useLayoutEffect(() => {
    if (!covers) return undefined;
    useCovers.setState((count) => count + 1);
    return () => useCovers.setState((count) => count - 1);
  }, [covers]);
}

export const useWorldCovered = (): boolean => useCovers((count) => count > 0);
