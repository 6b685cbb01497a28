import type { CloudNews } from '#shared/protocol/cloud.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { cloudFolder } from './cloud-folder.ts';
import { readLedger, writeLedger, type Ledger, type Link } from './cloud-ledger.ts';
import { lineage } from './cloud-lineage.ts';
import { slotFolder } from './data-folder.ts';
import { digestOf, isSameName, savesIn } from './disk.ts';
import { Failure, isHeld } from './failure.ts';
import { shelveOutdated } from './shelf.ts';
import { newSlotId, readSlot, writeSlot } from './slots.ts';

export interface CloudOptions {
  dataDir: string;
  /** Why the game could not play this save, or null if it could. */
  faultOf: (bytes: Uint8Array) => Message | null;
  log: (error: unknown) => void;
}

/** A slot or a cloud file, as it was found. */
interface Copy {
  bytes: Uint8Array;
  hash: string;
  /** Costs a whole load, so it is asked only when something is about to be written. */
  fault(): Message | null;
}

const slotIds = (dataDir: string): string[] => savesIn(slotFolder(dataDir));

/** Whether writing `name` would replace a file that is spelled otherwise, on any computer that shares the folder. */
const collides = (name: string, others: string[]): boolean =>
  others.some((other) => other !== name && isSameName(other, name));

/**
 * Keeps the slots and the cloud folder in step, if there is such a folder. Nothing here throws: whatever fails is logged,
 * and is tried again by the next `sync`. The rules are in docs/saves/cloud.md.
 */
export function createCloud({ dataDir, faultOf, log }: CloudOptions) {
  const folder = cloudFolder(dataDir);
  let ledger: Ledger = { links: [], marked: [], news: [] };
  let busy = false;

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      log(error);
    }
  }

  /** The slots that this writes are announced like any others, and must not set it off again. */
  function withLedger(work: () => void): void {
    if (busy || !folder.exists()) return;
    busy = true;
    ledger = readLedger(dataDir);
    const before = JSON.stringify(ledger);
    attempt(() => {
      followRespelledFiles();
      work();
    });
    if (JSON.stringify(ledger) !== before) attempt(() => writeLedger(dataDir, ledger));
    busy = false;
  }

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

  const linkOfSlot = (slot: string): Link | undefined => ledger.links.find((link) => link.slot === slot);
  const linkOfFile = (name: string): Link | undefined => ledger.links.find((link) => link.name === name);
  const unlinkedSlots = (): string[] => slotIds(dataDir).filter((slot) => !linkOfSlot(slot));
  const unlinkedFiles = (): string[] => folder.names().filter((name) => !linkOfFile(name));
  const twinOf = ({ hash }: Copy): string | undefined => unlinkedSlots().find((slot) => inSlot(slot)?.hash === hash);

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

  function publish(link: Link, ours: Copy): void {
    if (ours.fault()) return;
    folder.write(link.name, ours.bytes);
    link.agreed = ours.hash;
  }

  /** The file keeps its name in the cloud and gets a slot of its own here, so neither game is written over. */
  function bringIn(link: Link, theirs: Copy, wanted = newSlotId()): string {
    const slot = collides(wanted, slotIds(dataDir)) ? newSlotId() : wanted;
    const twin = twinOf(theirs);
    if (!twin) writeSlot(dataDir, slot, theirs.bytes);
    Object.assign(link, { slot: twin ?? slot, agreed: theirs.hash });
    return twin ?? slot;
  }

  function keepBeside(link: Link, theirs: Copy, kind: 'forked' | 'rescued'): void {
    const ours = link.slot!;
    const slot = bringIn(link, theirs);
    ledger.marked.push(slot);
    ledger.news.push({ kind, ours, theirs: slot });
  }

  function update(link: Link, ours: Copy, theirs: Copy): void {
    shelveOutdated(dataDir, ours.bytes);
    writeSlot(dataDir, link.slot!, theirs.bytes);
    link.agreed = theirs.hash;
  }

  /** If ours has moved on, it lets go of the file and will be mirrored under another name. */
  function leaveAlone(link: Link, theirs: Copy, ours: Copy | null, reason: Message): void {
    if (link.refused !== theirs.hash) ledger.news.push({ kind: 'unreadable', file: link.name, reason });
    link.refused = theirs.hash;
    if (ours && ours.hash !== link.agreed) Object.assign(link, { slot: newSlotId(), agreed: null });
  }

  /** Compares ours, theirs, and what both held last. `saved` is a slot's content, just written by the game in play. */
  function reconcile(link: Link, saved?: Copy): void {
    const [ours, theirs] = [saved ?? inSlot(link.slot), inCloud(link.name)];
    // What was deleted there is sent again only if it is played on here.
    if (!theirs) return ours && ours.hash !== link.agreed ? publish(link, ours) : undefined;
    if (ours?.hash === theirs.hash) return void (link.agreed = ours.hash);
    const changedThere = theirs.hash !== link.agreed;
    if (!changedThere && link.slot === null) return folder.remove(link.name);
    if (!changedThere && ours && !ours.fault()) return publish(link, { ...ours, fault: () => null });
    const reason = theirs.fault();
    if (reason) return leaveAlone(link, theirs, ours, reason);
    if (!ours) return void bringIn(link, theirs, link.slot ?? undefined);
    if (ours.fault()) return keepBeside(link, theirs, 'rescued');
    // Steam settles its own conflicts by dropping a file, so theirs may lack play of ours that we did mirror.
    const standing = lineage(theirs.bytes, ours.bytes);
    if (standing === 'behind') return publish(link, ours);
    if (standing === 'forked' || saved) return keepBeside(link, theirs, 'forked');
    update(link, ours, theirs);
  }

  function linkNewFiles(): void {
    for (const name of unlinkedFiles()) {
      const twin = twinOf(inCloud(name)!);
      if (twin) addLink(name, twin);
    }
    for (const name of unlinkedFiles()) addLink(name, linkOfSlot(name) ? newSlotId() : name);
  }

  function mirror(slot: string, bytes: Uint8Array): void {
    const saved: Copy = { bytes, hash: digestOf(bytes), fault: () => null };
    reconcile(linkFor(slot), saved);
    if (!linkOfSlot(slot)) reconcile(linkFor(slot), saved);
  }

  function forget(slot: string): void {
    const link = linkOfSlot(slot);
    if (!link) return;
    link.slot = null;
    reconcile(link);
  }

  return {
    /** May replace any slot, so no game must be in play. */
    sync: (): void =>
      withLedger(() => {
        linkNewFiles();
        for (const link of ledger.links) attempt(() => reconcile(link));
        for (const slot of unlinkedSlots()) attempt(() => reconcile(linkFor(slot)));
      }),
    /** A slot has been written, or with null, deleted. A slot that merely goes missing is fetched again. */
    slotChanged: (slot: string, bytes: Uint8Array | null): void =>
      withLedger(() => {
        ledger.marked = ledger.marked.filter((other) => other !== slot);
        if (bytes) mirror(slot, bytes);
        else forget(slot);
      }),
    mark: (slot: SlotSummary): SlotSummary => (ledger.marked.includes(slot.id) ? { ...slot, fromCloud: true } : slot),
    news: (): CloudNews[] => ledger.news,
    /** The player has read the oldest piece of news. */
    dropNews: (): void => withLedger(() => void ledger.news.shift()),
  };
}
