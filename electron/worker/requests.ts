import { readBackup } from '../storage/backups.ts';
import { readSaveBytes } from '../storage/disk.ts';
import { Failure } from '../storage/failure.ts';
import { deleteSlot, eraseDeleted, listDeleted, restoreDeleted } from '../storage/shelf.ts';
import { knownSlot, listSlots, readSlot } from '../storage/slots.ts';
import { followSlots } from './cloud.ts';
import type { Feed } from './feed.ts';
import type { Lobby } from './lobby.ts';
import type { WorkerRequest } from './messages.ts';
import type { Recoverer } from './recovery.ts';
import { exportOf, save } from './sitting.ts';
import { checkSlot, goodBackups, saveAs } from './slot-requests.ts';

/** Hands each request to the part of the worker that deals with it. */
export function routeRequests(dataDir: string, feed: Feed, lobby: Lobby, recovery: Recoverer) {
  const cloud = followSlots(dataDir, feed.logFault);

  const playInNewSlot = (bytes: Uint8Array): void => lobby.resume(() => bytes);

  function answer(request: WorkerRequest): unknown {
    switch (request.do) {
      case 'command':
        return lobby.command(request.command);
      case 'newGame':
        return lobby.newGame(request.keeper);
      case 'practice':
        return lobby.openPractice();
      case 'recover':
        return lobby.recover(request.crash);
      case 'evidence':
        return recovery.evidence();
      case 'listSaves':
        recovery.settleAll();
        if (!lobby.sitting()) cloud.sync();
        return listSlots(dataDir).map(cloud.mark);
      case 'cloudNews':
        if (request.read) cloud.dropNews();
        return cloud.news();
      case 'continueSlot':
        return lobby.resume(() => readSlot(dataDir, request.slot), request.slot);
      case 'deleteSlot':
        if (request.slot === lobby.sitting()?.slot) throw new Failure('saves.slotInUse');
        return deleteSlot(dataDir, request.slot);
      case 'listBackups':
        return goodBackups(dataDir, request.slot);
      case 'checkSlot':
        return checkSlot(dataDir, request.slot);
      case 'listDeleted':
        return listDeleted(dataDir);
      case 'restoreDeleted':
        return restoreDeleted(dataDir, request.id);
      case 'eraseDeleted':
        return eraseDeleted(dataDir, request.id);
      case 'restoreBackup':
        return playInNewSlot(readBackup(dataDir, knownSlot(dataDir, request.slot), request.day));
      case 'importSave':
        return playInNewSlot(request.bytes);
      case 'openFile':
        return playInNewSlot(readSaveBytes(request.file));
      case 'save':
        return save(lobby.playing(), feed, dataDir);
      case 'saveAs':
        return saveAs(lobby.playing(), feed, dataDir, request.slot);
      case 'autosave':
        return lobby.autosave();
      case 'exportSave':
        return exportOf(lobby.playing());
      case 'toTitle':
        return lobby.toTitle(request.discard);
      case 'quit':
        return lobby.quit(request.discard);
    }
  }

  return (request: WorkerRequest): unknown => {
    const before = lobby.sitting();
    const slot = before?.slot;
    try {
      return answer(request);
    } finally {
      // Saving can move the game to another slot, even where the request then fails.
      if (lobby.sitting() === before && before?.slot !== slot) lobby.announce();
    }
  };
}
