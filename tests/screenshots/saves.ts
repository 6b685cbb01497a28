import { fillAlbum } from '../support/album.ts';
import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({ save: new Player().game.snapshot() }, async ({ page, shot, dataDir }) => {
    const press = async (...names: (string | RegExp)[]) => {
      for (const name of names) await page.getByRole('dialog').last().getByRole('button', { name }).first().click();
    };
    const take = async (name: string) => {
      await page.waitForTimeout(600);
      await shot(fileFor(name));
    };
    fillAlbum(dataDir);
    await page.getByRole('button', { name: 'Pause' }).click();
    await press('Save as…');
    await take('save-as');
    await press(/^June/);
    await take('save-over');
    await page.getByRole('button', { name: 'Save over it' }).click();
    await take('saved-over');
    await press('Recently deleted');
    await take('recently-deleted');
    await press(/^June/, 'Close', 'Close', 'Back to title');
    await page.getByRole('button', { name: 'Saved games' }).click();
    await take('album');
    await page.getByRole('button', { name: /^June/ }).scrollIntoViewIfNeeded();
    await take('album-end');
    await press(/^Ash/);
    await take('backups');
  });
}
