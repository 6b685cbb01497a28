import { withGame } from '../support/e2e.ts';
import { withKeptYear, withParts } from '../support/kept-books.ts';
import { Player } from '../support/player.ts';

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({ save: withKeptYear().use('desk', 'openBook').game.snapshot() }, async ({ page, shot }) => {
    await page.getByRole('list', { name: 'Entries' }).waitFor();
    await page.waitForTimeout(600);
    await shot(fileFor('record-book'));
    await page.getByRole('button', { name: 'Ledger' }).click();
    await page.getByText('Brought forward').waitFor();
    await page.waitForTimeout(600);
    await shot(fileFor('ledger'));
  });
  await withGame({ save: new Player().use('desk', 'openBook').game.snapshot() }, async ({ page, shot }) => {
    await page.getByText('Nothing written').waitFor();
    await page.waitForTimeout(600);
    await shot(fileFor('record-book-blank'));
  });
  await withGame({ save: withParts().use('chest', 'openChest').game.snapshot() }, async ({ page, shot }) => {
    await page.getByRole('button', { name: 'Put all away' }).click();
    await page.waitForTimeout(600);
    await shot(fileFor('chest'));
  });
  await withGame({ save: withParts().use('workbench', 'openStation').game.snapshot() }, async ({ page, shot }) => {
    await page.getByRole('button', { name: 'Complete hive' }).click();
    await page.waitForTimeout(600);
    await shot(fileFor('workbench'));
  });
}
