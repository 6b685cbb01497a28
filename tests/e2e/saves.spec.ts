import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { loadSaveFile } from '#electron/cli/save.ts';
import { listSlots } from '#electron/storage/slots.ts';
import { leaveBy } from '../support/e2e-moves.ts';
import { startNewGame } from '../support/e2e-new-game.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const notices = (page: Page) => page.getByRole('log', { name: 'Notices' });
const slotFile = (dataDir: string) => join(dataDir, 'saves', `${listSlots(dataDir)[0].id}.smokehoney`);

const expectHeld = (page: Page, slot: number) =>
  expect(button(page, new RegExp(`^Slot ${slot}:`))).toHaveAttribute('aria-pressed', 'true');

async function holdAndPause(page: Page, slot: number) {
  await button(page, new RegExp(`^Slot ${slot}:`)).click();
  await expectHeld(page, slot);
  await button(page, 'Pause').click();
}

async function loadFrom(page: Page, file: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Load from file').click()]);
  await chooser.setFiles(file);
}

test('an export loads into a new slot, and bad files are explained and make none', async ({ play }, info) => {
  const { page, dataDir, catchExport } = await play();
  await startNewGame(page);
  await holdAndPause(page, 3);
  const exported = info.outputPath('exported.smokehoney');
  await catchExport(exported, () => button(page, 'Export to a file').click());
  await button(page, 'Resume').click();
  await holdAndPause(page, 5);
  await button(page, 'Back to title').click();

  const bad = [
    ['Buy sugar.', 'That file is not a Smoke & Honey save.'],
    [readFileSync(exported).subarray(0, 20_000), 'That save is damaged: the file was cut short.'],
  ] as const;
  for (const [contents, told] of bad) {
    writeFileSync(info.outputPath('bad.smokehoney'), contents);
    await loadFrom(page, info.outputPath('bad.smokehoney'));
    await expect(notices(page)).toContainText(`bad.smokehoney was not opened. ${told}`);
  }
  expect(listSlots(dataDir)).toHaveLength(1);

  const later = slotFile(dataDir);
  await loadFrom(page, exported);
  await expectHeld(page, 3);
  expect(listSlots(dataDir)).toHaveLength(2);
  expect(loadSaveFile(later).game.view('inventory')).toMatchObject({ held: 4 });
});

test('quitting saves, and if that save is then damaged its backup brings the game back', async ({ play }) => {
  const first = await play({ save: new Player().restTo(1).game.snapshot() });
  await holdAndPause(first.page, 4);
  await leaveBy(first.page, 'Quit');
  await first.exited;
  writeFileSync(slotFile(first.dataDir), readFileSync(slotFile(first.dataDir)).subarray(0, 20_000));

  const { page } = await play({ dataDir: first.dataDir });
  await button(page, 'Continue').click();
  await expect(page.getByRole('dialog', { name: 'That save would not open' })).toContainText('damaged');
  await expect(button(page, /^Eli.*Tue, Quickening 2.*Newest backup/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expectHeld(page, 4);
});

test('a quit that cannot save says so, and the game can still be exported', async ({ play }, info) => {
  const { page, dataDir, catchExport, exited } = await play({ save: new Player().game.snapshot() });
  mkdirSync(`${slotFile(dataDir)}.part`);
  await holdAndPause(page, 2);
  await button(page, 'Quit').click();
  const warning = page.getByRole('alertdialog', { name: 'Your game is not saved' });
  await expect(warning).toContainText('Your earlier saves are unharmed.');

  const exported = info.outputPath('rescued.smokehoney');
  await catchExport(exported, () => warning.getByRole('button', { name: 'Export to a file' }).click());
  await leaveBy(page, 'Leave without saving');
  await exited;
  expect(loadSaveFile(exported).game.view('inventory')).toMatchObject({ held: 1 });
  expect(loadSaveFile(slotFile(dataDir)).game.view('inventory')).toMatchObject({ held: 0 });
});
