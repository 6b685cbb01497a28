import { message, type Message } from '#shared/protocol/message.ts';
import { defineSignal, type Writer } from '../../kernel/index.ts';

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

export const noteDeed = (game: Writer, hive: string, deed: Deed, values?: Message['values']): void =>
  game.emit(hiveTended, { hive, deed, text: message(`deed.${deed}`, values) });
