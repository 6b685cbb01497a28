import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCloud } from '#electron/storage/cloud.ts';
import { failureOf } from '#electron/storage/failure.ts';
import { chunksOf, entriesIn, lineOf } from '#electron/storage/journal.ts';
import { decodeSave, encodeSave } from '#electron/storage/save-file.ts';
import { deleteSlot } from '#electron/storage/shelf.ts';
import { listSlots, readSlot, writeSlot } from '#electron/storage/slots.ts';
import { smallSave } from '../saves/small-save.ts';
import { tempFolder } from '../support/temp-folder.ts';

/** A game whose story is a letter for each thing done in it. Its clock runs backwards, which must not matter. */
export function saveOf(story: string): Uint8Array {
  const lines = story.split('').map((deed) => lineOf({ id: deed, input: {} }, 'player'));
  return encodeSave({ ...smallSave(0), savedAt: 1000 - story.length, journal: chunksOf({ sealed: [], lines }) });
}

export const storyOf = (bytes: Uint8Array): string =>
  decodeSave(bytes)
    .journal.flatMap((chunk) => entriesIn(chunk).map(([, id]) => id))
    .join('');

/** A computer with the Steam build on it. */
export function machine() {
  const dataDir = tempFolder();
  const folder = join(dataDir, 'cloud');
  mkdirSync(folder);
  const logged: unknown[] = [];
  const open = () =>
    createCloud({
      dataDir,
      log: (error) => logged.push(error),
      faultOf: (bytes) => failureOf(() => decodeSave(bytes)) ?? null,
    });
  const story = (slot: string) => storyOf(readSlot(dataDir, slot));
  const self = {
    dataDir,
    folder,
    logged,
    story,
    cloud: open(),
    fileOf: (name: string) => join(folder, `${name}.smokehoney`),
    slots: () => listSlots(dataDir).map(self.cloud.mark),
    stories: () =>
      self
        .slots()
        .flatMap(({ id, problem }) => (problem ? [] : [story(id)]))
        .toSorted(),
    files: () => new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
    launch() {
      self.cloud = open();
      self.cloud.sync();
    },
    play(slot: string, deeds: string) {
      const before = existsSync(join(dataDir, 'saves', `${slot}.smokehoney`)) ? story(slot) : '';
      const bytes = saveOf(before + deeds);
      writeSlot(dataDir, slot, bytes);
      self.cloud.slotChanged(slot, bytes);
    },
    remove(slot: string) {
      deleteSlot(dataDir, slot);
      self.cloud.slotChanged(slot, null);
    },
  };
  return self;
}

export type Machine = ReturnType<typeof machine>;

/** Auto-Cloud. It carries whole files and deletions, and where both ends changed a file, one of them is dropped. */
export function autoCloud() {
  const held = new Map<string, Buffer>();
  const lastSeen = new Map<Machine, Map<string, Buffer>>();
  const same = (a?: Buffer, b?: Buffer) => (a && b ? a.equals(b) : a === b);
  return (computer: Machine, keep: 'local' | 'remote' = 'local'): void => {
    const [local, seen] = [computer.files(), lastSeen.get(computer)];
    for (const name of new Set([...held.keys(), ...local.keys()])) {
      const [here, there, before] = [local.get(name), held.get(name), seen?.get(name)];
      const winner = !same(here, before) && (same(there, before) || keep === 'local') ? here : there;
      if (winner) held.set(name, winner);
      else held.delete(name);
      if (!winner) rmSync(join(computer.folder, name), { force: true });
      else if (!same(winner, here)) writeFileSync(join(computer.folder, name), winner);
    }
    lastSeen.set(computer, new Map(held));
  };
}
