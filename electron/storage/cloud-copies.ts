import { message, type Message } from '#shared/protocol/message.ts';
import type { CloudFolder } from './cloud-folder.ts';
import { digestOf } from './disk.ts';
import { Failure, isHeld } from './failure.ts';
import { readSlot, slotIds } from './slots.ts';

/** A slot or a cloud file, as it was found. */
export interface Copy {
  bytes: Uint8Array;
  hash: string;
  /** Costs a whole load, so it is asked only when something is about to be written. */
  fault(): Message | null;
}

/** Reads either side. What is not there is null, and what cannot be read is a copy with a fault. */
export function copiesIn(dataDir: string, folder: CloudFolder, faultOf: (bytes: Uint8Array) => Message | null) {
  function copyOf(read: () => Uint8Array): Copy {
    try {
      const bytes = read();
      return { bytes, hash: digestOf(bytes), fault: () => faultOf(bytes) };
    } catch (error) {
      if (isHeld(error)) throw error;
      const reason = error instanceof Failure ? error.reason : message('saves.damaged');
      return { bytes: new Uint8Array(), hash: reason.key, fault: () => reason };
    }
  }

  const inCloud = (name: string): Copy | null =>
    folder.names().includes(name) ? copyOf(() => folder.read(name)) : null;
  const inSlot = (slot: string | null): Copy | null =>
    slot !== null && slotIds(dataDir).includes(slot) ? copyOf(() => readSlot(dataDir, slot)) : null;

  return { inCloud, inSlot };
}
