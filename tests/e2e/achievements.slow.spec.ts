import { aboutToEarn } from '../support/cabinet-saves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { holding } from '../tour/holding.ts';
import { keys } from '../tour/visit.ts';

test('a medal is cheered in the world, gives way to a prompt and a menu, and is then in the cabinet', async ({
  play,
}) => {
  const { page, changeSettings } = await play({ save: aboutToEarn().game.snapshot() });
  await page.getByRole('button', { name: /Close/ }).waitFor();
  await holding('.medal-cheer', keys('Escape'))(page);
  const cheer = page.locator('.medal-cheer-card');
  await expect(cheer).toContainText('Anybody Home?');
  await expect(cheer).toHaveCSS('pointer-events', 'none');

  // At this size the hive's prompt lies where the cheer goes.
  await changeSettings({ textSize: 200 });
  await expect(cheer).toBeHidden();
  await changeSettings({ textSize: 100 });
  await expect(cheer).toBeVisible();

  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(cheer).toBeHidden();
  await page.getByRole('button', { name: 'Achievements' }).click();
  const cabinet = page.getByRole('dialog', { name: 'Bob’s Cabinet' });
  await expect(cabinet.getByRole('button', { name: /^Anybody Home\?: Earned/ })).toBeFocused();
  await expect(cabinet.getByRole('button', { name: /^A Secret/ })).toHaveCount(2);
  await page.keyboard.press('ArrowRight');
  await expect(cabinet.getByRole('heading', { level: 3 })).toHaveText('An Audience with the Queen');
  await cabinet.getByRole('button', { name: /^Old Hand at Cold/ }).hover();
  await expect(cabinet.getByRole('heading', { level: 3 })).toHaveText('Old Hand at Cold');

  await page.keyboard.press('Escape');
  await expect(cabinet).toBeHidden();
  await expect(cheer).toBeVisible();
});
