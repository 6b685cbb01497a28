import { z } from 'zod';
import { message, type Message } from '../protocol/message.ts';
import { DIFFICULTY_IDS } from './difficulty.ts';
import { lengthOf, LONGEST_NAME, tidyName } from './names.ts';

export const PRONOUNS = ['he', 'she', 'they'] as const;
export const BACKSTORIES = ['screenNumbed', 'anxiousAchiever', 'quietLoner', 'own'] as const;
export const SKINS = ['fair', 'peach', 'olive', 'bronze', 'brown', 'deep'] as const;
export const HAIR_STYLES = ['tousled', 'parted', 'fade', 'afro', 'locs', 'bob', 'waves', 'braid'] as const;
export const HAIR_COLOURS = [
  'black',
  'brown',
  'chestnut',
  'copper',
  'golden',
  'flaxen',
  'silver',
  'rose',
  'plum',
  'teal',
] as const;
export const BUILDS = ['slight', 'middling', 'broad'] as const;

export const LONGEST_STORY = 120;

/** One character as a reader counts them may take many code units: a family of four takes eleven. */
export const MOST_NAME_UNITS = LONGEST_NAME * 16;
export const MOST_STORY_UNITS = LONGEST_STORY * 16;

export const looksSchema = z.strictObject({
  skin: z.enum(SKINS),
  hairStyle: z.enum(HAIR_STYLES),
  hairColour: z.enum(HAIR_COLOURS),
  build: z.enum(BUILDS),
});

export const keeperSchema = z.strictObject({
  name: z.string().max(MOST_NAME_UNITS),
  pronouns: z.enum(PRONOUNS),
  /** Who they were growing up. */
  backstory: z.enum(BACKSTORIES),
  /** Their own words, if the backstory is `own`. */
  story: z.string().max(MOST_STORY_UNITS),
  looks: looksSchema,
  difficulty: z.enum(DIFFICULTY_IDS),
});

export type Looks = z.infer<typeof looksSchema>;
export type Keeper = z.infer<typeof keeperSchema>;
export type Backstory = Keeper['backstory'];

export const ELI: Keeper = {
  name: 'Eli',
  pronouns: 'they',
  backstory: 'screenNumbed',
  story: '',
  looks: { skin: 'fair', hairStyle: 'tousled', hairColour: 'chestnut', build: 'middling' },
  difficulty: 'standard',
};

/** As it is kept. */
export const tidyKeeper = (keeper: Keeper): Keeper => ({
  ...keeper,
  name: tidyName(keeper.name),
  story: keeper.backstory === 'own' ? tidyName(keeper.story) : '',
});

export function nameFault({ name }: Keeper): Message | null {
  const length = lengthOf(tidyName(name));
  if (length === 0) return message('keeper.noName');
  return length > LONGEST_NAME ? message('keeper.longName', { most: LONGEST_NAME }) : null;
}

export function storyFault({ backstory, story }: Keeper): Message | null {
  if (backstory !== 'own') return null;
  const length = lengthOf(tidyName(story));
  if (length === 0) return message('keeper.noStory');
  return length > LONGEST_STORY ? message('keeper.longStory', { most: LONGEST_STORY }) : null;
}
