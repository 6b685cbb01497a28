import type { Message } from '#shared/protocol/message.ts';
import { defineSignal } from '../../kernel/index.ts';

type Deed =
  | 'fed'
  | 'treated'
  | 'boxAdded'
  | 'boxTaken'
  | 'honeyTaken'
  | 'installed'
  | 'requeened'
  | 'framesMoved'
  | 'rotated'
  | 'fitted'
  | 'unfitted'
  | 'renamed';

/** Something done to a hive, with a line fit for the record book. */
export const hiveTended = defineSignal<{ hive: string; deed: Deed; text: Message }>('hives.tended');
