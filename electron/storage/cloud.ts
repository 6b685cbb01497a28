import type { CloudNews } from '#shared/protocol/cloud.ts';
import type { Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';
import { copiesIn, type Copy } from './cloud-copies.ts';
import { cloudFolder } from './cloud-folder.ts';
import { readLedger, writeLedger, type Ledger, type Link } from './cloud-ledger.ts';
import { lineage } from './cloud-lineage.ts';
import { collides, linksIn } from './cloud-links.ts';
import { digestOf } from './disk.ts';
import { shelveOutdated } from './shelf.ts';
import { newSlotId, slotIds, writeSlot } from './slots.ts';

export interface CloudOptions {
  dataDir: string;
  /** Why the game could not play this save, or null if it could. */
  faultOf: (bytes: Uint8Array) => Message | null;
  log: (error: unknown) => void;
}

/**
 * Keeps the slots and the cloud folder in step, if there is such a folder. Nothing here throws: whatever fails is logged,
 * and is tried again by the next `sync`. The rules are in docs/saves/cloud.md.
 */
export function createCloud({ dataDir, faultOf, log }: CloudOptions) {
  const folder = cloudFolder(dataDir);
  const ledger: Ledger = { links: [], marked: [], news: [] };
  const { inCloud, inSlot } = copiesIn(dataDir, folder, faultOf);
  const { linkOfSlot, unlinkedSlots, unlinkedFiles, followRespelledFiles, addLink, linkFor } = linksIn(
    dataDir,
    folder,
    ledger,
  );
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
    Object.assign(ledger, readLedger(dataDir));
    const before = JSON.stringify(ledger);
    attempt(() => {
      followRespelledFiles();
      work();
    });
    if (JSON.stringify(ledger) !== before) attempt(() => writeLedger(dataDir, ledger));
    busy = false;
  }

  const twinOf = ({ hash }: Copy): string | undefined => unlinkedSlots().find((slot) => inSlot(slot)?.hash === hash);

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
