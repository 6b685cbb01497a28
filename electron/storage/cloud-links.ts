import type { CloudFolder } from './cloud-folder.ts';
import type { Ledger, Link } from './cloud-ledger.ts';
import { isSameName } from './disk.ts';
import { newSlotId, slotIds } from './slots.ts';

/** Whether writing `name` would replace a file that is spelled otherwise, on any computer that shares the folder. */
export const collides = (name: string, others: string[]): boolean =>
  others.some((other) => other !== name && isSameName(other, name));

/** Which cloud file goes with which slot, and the name under which a slot is mirrored. */
export function linksIn(dataDir: string, folder: CloudFolder, ledger: Ledger) {
  const linkOfSlot = (slot: string): Link | undefined => ledger.links.find((link) => link.slot === slot);
  const linkOfFile = (name: string): Link | undefined => ledger.links.find((link) => link.name === name);
  const unlinkedSlots = (): string[] => slotIds(dataDir).filter((slot) => !linkOfSlot(slot));
  const unlinkedFiles = (): string[] => folder.names().filter((name) => !linkOfFile(name));

  /** Where case is ignored, Steam can put `farm` in the place of `Farm`. To write `Farm` would then replace it. */
  function followRespelledFiles(): void {
    const names = folder.names();
    for (const name of unlinkedFiles()) {
      const link = ledger.links.find((each) => isSameName(each.name, name) && !names.includes(each.name));
      if (link) link.name = name;
    }
  }

  function addLink(name: string, slot: string): Link {
    const link = { name, slot, agreed: null };
    ledger.links = [...ledger.links.filter((other) => other.name !== name), link];
    return link;
  }

  /** A slot that was deleted and brought back has its old name again, so the other computer knows it. */
  function linkFor(slot: string): Link {
    const namesake = linkOfFile(slot);
    const isFree = !namesake || (namesake.slot === null && !folder.names().includes(slot));
    const taken = [...folder.names(), ...ledger.links.map(({ name }) => name)];
    return linkOfSlot(slot) ?? addLink(isFree && !collides(slot, taken) ? slot : newSlotId(), slot);
  }

  return { linkOfSlot, unlinkedSlots, unlinkedFiles, followRespelledFiles, addLink, linkFor };
}
