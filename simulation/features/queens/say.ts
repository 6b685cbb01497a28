import { noticed } from '#shared/contracts/notices.ts';
import { message } from '#shared/protocol/message.ts';
import type { Writer } from '../../kernel/index.ts';

/** A notice with a queen for its picture. */
export const say = (game: Writer, tone: 'good' | 'warning' | 'bad', key: string): void =>
  game.emit(noticed, { tone, text: message(key), icon: { item: 'queen-bee' } });
