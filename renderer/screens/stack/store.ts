import { create } from 'zustand';
import type { ItemId } from '#shared/domain/items.ts';
import type { Feed } from '#shared/domain/woodenware.ts';
import { secondsNow } from '../../closeup/timing.ts';

export type Care = ItemId | Feed;

interface StackState {
  /** The id of the chosen part. Null means the highest ripe super, or else the top part. */
  chosen: string | null;
  /** The last thing put in from the cart, and when. */
  care: { item: Care; at: number } | null;
}

export const useStack = create<StackState>(() => ({ chosen: null, care: null }));

export const choose = (chosen: string): void => useStack.setState({ chosen });
export const showCare = (item: Care): void => useStack.setState({ care: { item, at: secondsNow() } });

export const chosenOf = <Part extends { id: string; ripe?: boolean }>(
  parts: readonly Part[],
  chosen: string | null,
): Part | undefined => parts.find(({ id }) => id === chosen) ?? parts.findLast(({ ripe }) => ripe) ?? parts.at(-1);
