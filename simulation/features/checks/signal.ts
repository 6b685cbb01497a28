import type { Check, Findings } from '#shared/contracts/checks.ts';
import type { Message } from '#shared/protocol/message.ts';
import { defineSignal } from '../../kernel/index.ts';

/** `findings` holds this one check's. */
export const hiveChecked = defineSignal<{ hive: string; check: Check; words: Message[]; findings: Findings }>(
  'checks.hiveChecked',
);
