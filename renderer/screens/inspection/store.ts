import { create } from 'zustand';
import type { DancesView } from '#shared/contracts/dances.ts';
import type { Point } from '../../comb/index.ts';
import type { Crawler } from './bees/crawl.ts';

/** What the controls and the scene share. None of it is the game's state. */
export interface Handling {
  /** The frame that would be lifted. */
  chosen: number;
  /** The place for which a frame is being picked from the bag. */
  hanging: number | null;
  /** The id of the act whose tool is in hand. */
  tool: string | null;
  loupe: boolean;
  notes: boolean;
  /** Where the pointer or the arrow keys are aiming, in the comb's units. */
  aim: Point | null;
  /** Whether the box on its grass fills the window, with no frame out. */
  atBox: boolean;
  /** The bees on the side in view, or null unless a frame is held flat and still. */
  bees: readonly Crawler[] | null;
  dances: DancesView | null;
}

export const useHandling = create<Handling>(() => ({
  chosen: 4,
  hanging: null,
  tool: null,
  loupe: false,
  notes: false,
  aim: null,
  atBox: false,
  bees: null,
  dances: null,
}));

export const hangAt = (hanging: number | null): void => useHandling.setState({ hanging });
