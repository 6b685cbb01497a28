import { useEffect, useState } from 'react';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { session } from '../../client/index.ts';
import { refusedFor } from './refused.ts';

const nameOf = ({ id, savedAt }: SlotSummary): string => `${savedAt} ${id}`;

async function correctionTo(slot: string): Promise<Partial<SlotSummary>> {
  const result = await session.checkSlot(slot);
  if (result.ok) return {};
  const backups = await session.listBackups(slot);
  return refusedFor(result.reason, backups.ok ? backups.value : []);
}

/** A list is made from the start of each file. While it is on show, each is read through, one at a time. */
export function useChecked(slots: readonly SlotSummary[]): SlotSummary[] {
  const [found, setFound] = useState<ReadonlyMap<string, Partial<SlotSummary>>>(new Map());
  const next = slots.find((slot) => !slot.problem && !found.has(nameOf(slot)));
  useEffect(() => {
    if (!next) return;
    void correctionTo(next.id).then((correction) => setFound((all) => new Map(all).set(nameOf(next), correction)));
  }, [next]);
  return slots.map((slot) => ({ ...slot, ...found.get(nameOf(slot)) }));
}
