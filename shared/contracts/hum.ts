import type { Tile } from '../maps/place.ts';
import { defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';

/** What an ear can tell of a colony, and no more. */
export interface Hum {
  /** From 0, nothing to be heard, to 4, a box full of bees. */
  size: 0 | 1 | 2 | 3 | 4;
  clustered: boolean;
  roaring: boolean;
  cross: boolean;
  smoke: 'none' | 'calmed' | 'tooMuch';
}

export interface HumView {
  /** Those in this place that have, or have had, bees. Only the one being worked on, while there is one. */
  hives: { id: string; name: Message; tile: Tile; hum: Hum }[];
  /** Whether the keeper is at work on that one hive, and whether its lid is off. */
  ear: 'yard' | 'beside' | 'inside';
}

export const humView = defineView<HumView>('hum');
