import type { ItemLook } from '../domain/items.ts';
import { defineEvent } from '../protocol/contract.ts';
import type { Message } from '../protocol/message.ts';

export interface Notice {
  tone: 'info' | 'good' | 'warning' | 'bad';
  text: Message;
  icon?: ItemLook;
}

/** Shown as a toast. */
export const noticed = defineEvent<Notice>('notices.noticed');

/** Shown as a speech bubble over a thing in the world, or over the player if `thing` is null. */
export const remarked = defineEvent<{ thing: string | null; text: Message }>('notices.remarked');
