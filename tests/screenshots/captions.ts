import { withGame } from '../support/e2e.ts';
import { cutOpen, lookedAt } from '../support/honey-saves.ts';
import { Player } from '../support/player.ts';
import { changeQueen } from '../support/queens.ts';

export async function shoot(fileFor: (picture: string) => string) {
  const player = changeQueen(new Player().wait(240).walkTo('h1'), null);
  await withGame(
    { save: player.game.snapshot(), settings: { captions: true } },
    async ({ page, shot, changeSettings }) => {
      const captions = page.getByRole('group', { name: 'Captions' });
      await page.getByRole('button', { name: /Open/ }).first().waitFor();
      await page.keyboard.down('a');
      await captions.getByText('to the').waitFor();
      await page.keyboard.up('a');
      await shot(fileFor('yard'));
      await changeSettings({ textSize: 200 });
      await shot(fileFor('yard-large'));
    },
  );
  const cut = cutOpen(lookedAt(new Player().wait(300), 4, 0, 1));
  await withGame({ save: cut.game.snapshot(), settings: { captions: true } }, async ({ page, shot }) => {
    await page.locator('.caption').waitFor();
    await page.locator('.closeup[aria-busy=false]').waitFor();
    await shot(fileFor('cutaway'));
  });
  player.use('h1', 'openHive');
  await withGame({ save: player.game.snapshot(), settings: { captions: true } }, async ({ page, shot }) => {
    await page.getByRole('button', { name: /Smoke/ }).first().click();
    await page.getByText('The hum swells').waitFor();
    await shot(fileFor('inspection'));
  });
}
