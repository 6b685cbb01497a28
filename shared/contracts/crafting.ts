import { z } from 'zod';
import type { ItemLook } from '../domain/items.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';
import type { Offer } from '../protocol/offer.ts';

/** The places at which things are made. Each is named as its fixture is. */
export const STATIONS = ['workbench'] as const;
export type Station = (typeof STATIONS)[number];

export interface RecipeView {
  id: string;
  look: ItemLook;
  name: Message;
  about: Message;
  owned: number;
  /** `have` counts the bag and the chest. */
  ingredients: { look: ItemLook; name: Message; need: number; have: number }[];
  makeOne: Offer;
  /** As many as the parts, the energy and the day allow, if that is more than one. */
  makeSeveral: Offer | null;
}

export const craftingView = defineView<{ station: Station; recipes: RecipeView[] } | null>('crafting');

export const MOST_AT_ONCE = 10;

export const openStation = defineCommand('crafting.open', z.object({ station: z.enum(STATIONS) }));
export const craft = defineCommand(
  'crafting.make',
  z.object({ recipe: z.string(), times: z.int().min(1).max(MOST_AT_ONCE) }),
);

export const crafted = defineEvent<{ look: ItemLook; count: number }>('crafting.made');
