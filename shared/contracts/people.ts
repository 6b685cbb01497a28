import { z } from 'zod';
import { PERSON_IDS, type Expression, type PersonId } from '../domain/people.ts';
import { defineCommand, defineView } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';

export const talk = defineCommand('people.talk', z.object({ person: z.enum(PERSON_IDS) }));

export interface DialogueView {
  person: PersonId;
  name: Message;
  /** Shown one after another. The player leaves after the last. */
  pages: { text: Message; expression: Expression }[];
}

/** Null outside the `dialogue` activity. */
export const dialogueView = defineView<DialogueView | null>('people.dialogue');

/** Picks up something that Bob has left out for the player. */
export const pickUp = defineCommand('people.pickUp', z.object({ fixture: z.string().max(40) }));
