import { useEffect, useState } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';

const nameOf = ({ id, savedAt }: SlotSummary): string => `${savedAt} ${id}`;

/** A list is made from the start of each file. While it is on show, each is read through, one at a time. */
export function useChecked(slots: readonly SlotSummary[]): SlotSummary[] {
  const [found, setFound] = useState<ReadonlyMap<string, Message | null>>(new Map());
  const next = slots.find((slot) => !slot.problem && !found.has(nameOf(slot)));
  useEffect(() => {
    if (!next) return;
    void session
      .checkSlot(next.id)
      .then((result) => setFound((all) => new Map(all).set(nameOf(next), result.ok ? null : result.reason)));
  }, [next]);
  return slots.map((slot) => ({ ...slot, problem: slot.problem ?? found.get(nameOf(slot)) ?? null }));
}
