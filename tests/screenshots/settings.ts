import { withGame } from '../support/e2e.ts';
import { heldStill, holdingTheQueen } from '../support/inspecting.ts';

const TABS = ['sound', 'display', 'game', 'access', 'controls'];

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({}, async ({ page, shot, changeSettings }) => {
    const take = (name: string) => shot(fileFor(`settings-${name}`));
    async function takeTabs(suffix: string) {
      for (const [place, tab] of TABS.entries()) {
        await page.getByRole('tab').nth(place).click();
        if (tab === 'access') await page.locator('.settings-sample canvas').waitFor();
        await take(tab + suffix);
      }
    }
    await page.getByRole('button', { name: 'Settings' }).waitFor();
    await take('title');
    await page.getByRole('button', { name: 'Settings' }).click();
    await takeTabs('');
    await page.getByRole('button', { name: 'Map: M' }).click();
    await take('capture');
    await page.keyboard.press('KeyJ');
    await take('conflict');
    await page.keyboard.press('Escape');
    await page.getByRole('radio', { name: 'Controller' }).click();
    await take('pad');
    await page.getByRole('tab', { name: 'Access' }).click();
    await page.getByRole('radio', { name: 'Green-weak' }).click();
    await take('green-weak');
    await page.getByRole('switch', { name: 'Soft comb' }).click();
    await take('soft-comb');
    await changeSettings({ textSize: 200, language: 'pseudo' });
    await takeTabs('-200');
  });
  await withGame({ settings: { music: 900 } }, async ({ page, shot }) => {
    await page.getByRole('button', { name: 'Settings' }).waitFor();
    await shot(fileFor('settings-damaged'));
  });
  await withGame({ save: holdingTheQueen().game.snapshot(), settings: { pointOutQueen: true } }, async (game) => {
    await heldStill(game.page);
    await game.shot(fileFor('settings-queen'));
  });
}
