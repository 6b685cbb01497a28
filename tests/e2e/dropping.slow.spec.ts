import { writeFileSync } from 'node:fs';
import { listSlots } from '#electron/storage/slots.ts';
import { dragOver } from '../support/e2e-drag.ts';
import { button } from '../support/e2e-moves.ts';
import { writeSaveFile } from '../support/e2e-saves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

test('a dropped save opens, a wrong drop says why, and a game in play is asked about', async ({ play }, info) => {
  const { page, dataDir } = await play();
  const save = writeSaveFile(info.outputPath('Bob’s yard.smokehoney'), new Player().game.snapshot());
  const [list, fake] = ['shopping.txt', 'shopping.smokehoney'].map((name) => info.outputPath(name));
  for (const file of [list, fake]) writeFileSync(file, 'Buy sugar.');
  const drop = async (...files: string[]) => (await dragOver(page, ...files)).drop();
  const notices = page.getByRole('log', { name: 'Notices' });
  const hint = page.getByText('Drop your save here');
  await expect(button(page, 'New Game')).toBeVisible();

  const held = await dragOver(page, save);
  await expect(hint).toBeVisible();
  await held.takeAway();
  await expect(hint).toBeHidden();

  await drop(save, list);
  await expect(notices).toContainText('That was 2 files.');
  await drop(list);
  await expect(notices).toContainText('shopping.txt is not a Smoke & Honey save.');
  await drop(fake);
  await expect(notices).toContainText('That file is not a Smoke & Honey save.');
  expect(listSlots(dataDir)).toEqual([]);

  await drop(save);
  await button(page, /^Slot 3:/).click();
  await button(page, 'Pause').click();
  await drop(save);
  await expect(page.getByRole('alertdialog', { name: 'Open this save?' })).toContainText('Bob’s yard.smokehoney');
  await button(page, 'Keep playing').click();
  expect(listSlots(dataDir)).toHaveLength(1);

  await drop(save);
  await button(page, 'Save and open').click();
  await expect(button(page, /^Slot 1:/)).toHaveAttribute('aria-pressed', 'true');
  expect(listSlots(dataDir)).toHaveLength(2);

  await page.evaluate(`hearShell({ is: 'menu', choice: 'settings' })`);
  await page.evaluate(`hearShell({ is: 'menu', choice: 'save' })`);
  await expect(notices).toContainText('Game saved.');
  await expect(page.getByRole('tab', { name: 'Sound' })).toBeVisible();
  await page.evaluate(`hearShell({ is: 'menu', choice: 'report' })`);
  await expect(page.getByRole('dialog', { name: 'Report a problem' })).toBeVisible();
});
