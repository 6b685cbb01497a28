import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { writeBackup } from '#electron/storage/backups.ts';
import { listSlots, readSlot } from '#electron/storage/slots.ts';
import { writeJournal } from '#electron/storage/recovery-files.ts';
import { digestOf, readSaveBytes } from '#electron/storage/disk.ts';
import { fillAlbum } from '../../support/album.ts';
import { writeSaveFile } from '../../support/e2e-saves.ts';
import { withParts } from '../../support/kept-books.ts';
import { Player } from '../../support/player.ts';
import { inTurn, keys, press, seen, type Step, type Visit } from '../visit.ts';

const newestSlot = (dataDir: string) => listSlots(dataDir)[0]!.id;
const newestFile = (dataDir: string) => join(dataDir, 'saves', `${newestSlot(dataDir)}.smokehoney`);

/** Leaves the game with more backups than a small window shows, and with half of its save. */
const damageSave: Step = async (page, dataDir) => {
  await inTurn(press('Pause', 'Back to title'), seen('.title-keeper'))(page, dataDir);
  const [slot, player] = [newestSlot(dataDir), new Player()];
  for (const day of [1, 8, 15, 16, 17]) {
    const file = writeSaveFile(join(dataDir, '../backup.smokehoney'), player.restTo(day).game.snapshot());
    writeBackup(dataDir, slot, day, readSaveBytes(file));
  }
  truncateSync(newestFile(dataDir), Math.floor(readSlot(dataDir, slot).length / 2));
  await page.reload();
};

/** Leaves an open journal in the slot, as a killed game does. */
const leaveJournal: Step = async (page, dataDir) => {
  await inTurn(press('Pause', 'Back to title'), seen('.title-keeper'))(page, dataDir);
  const slot = newestSlot(dataDir);
  writeJournal(dataDir, slot, { follows: digestOf(readSlot(dataDir, slot)), developer: false, whole: false }, []);
};

/** A folder stands where the save would be written. */
const blockSaving: Step = async (_, dataDir) => mkdirSync(`${newestFile(dataDir)}.part`);

/** Makes whatever draws a view throw. React reports that one error, which is kept off the console. */
const breakView =
  (id: string): Step =>
  (page) =>
    page.evaluate((view) => {
      const planted = new Error('A fault planted by the tour');
      const report = console.error;
      console.error = (...parts) => parts.includes(planted) || report(...parts);
      const broken = new Proxy(
        {},
        {
          get() {
            throw planted;
          },
        },
      );
      (window as any).useClient.setState(({ views }) => ({ views: { ...views, [view]: broken } }));
    }, id);

/** Shows what the host would announce. The tour's host has to go on running. */
const announce =
  (phase: string, key: string | null): Step =>
  (page) =>
    page.evaluate(
      (news) => (window as any).useClient.setState(({ session }) => ({ session: { ...session, ...news } })),
      {
        phase,
        problem: key && { key },
      },
    );

/** What is shown when something has gone wrong. */
export const MISHAPS: Visit[] = [
  {
    save: () => new Player(),
    stops: {
      backups: inTurn(damageSave, press('Continue'), seen('.save-card')),
      'delete-save': inTurn(keys('Escape'), press('Saved games', 'Delete'), seen('.ui-confirm')),
    },
  },
  {
    save: () => new Player(),
    stops: {
      'save-as': inTurn(async (_, dataDir) => fillAlbum(dataDir), press('Pause', 'Save as…'), seen('.save-stamp')),
      'save-over': inTurn((page) => page.getByRole('button', { name: /Marisol/ }).click(), seen('.ui-confirm')),
      'saved-over': inTurn(press('Save over it'), seen('.saves-foot [role=status]')),
      'recently-deleted': inTurn((page) => page.locator('.saves-foot button').last().click(), seen('.save-corner')),
      'erase-save': inTurn(press('Erase'), seen('.ui-confirm')),
    },
  },
  {
    save: () => new Player(),
    stops: { unsaved: inTurn(blockSaving, keys('2'), press('Pause', 'Back to title'), seen('.pause-unsaved')) },
  },
  {
    save: () => new Player(),
    stops: {
      'welcome-back': inTurn(leaveJournal, press('Continue'), seen('.problem-back')),
      report: inTurn(press('Report a problem'), seen('.problem-report')),
      'report-made': inTurn(press('Write the file'), seen('.problem-made')),
    },
  },
  {
    activity: 'chest',
    save: () => withParts().use('chest', 'openChest'),
    stops: { fault: inTurn(breakView('chest'), seen('.app-fault')) },
  },
  {
    stops: {
      'title-problem': inTurn(announce('title', 'saves.crashed'), seen('.title-problem')),
      ended: inTurn(announce('ended', 'saves.hostLost'), seen('.title-ended button')),
      goodbye: inTurn(announce('ended', null), seen('.title-ended[role=status]')),
    },
  },
];
