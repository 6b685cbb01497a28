import { expect, test } from '../support/e2e-test.ts';
import { heldStill } from '../support/inspecting.ts';
import { atLevel } from '../support/situations.ts';
import { afterVisits } from '../support/timelapse.ts';

test('a keeper marks what has changed, plays a frame’s past, and finds it again in the book', async ({ play }) => {
  const player = atLevel(afterVisits([0, 6, 14]), 4);
  const today = player.status.day;
  const { page } = await play({ save: player.game.snapshot() });
  const lapse = page.getByRole('dialog', { name: 'Time-lapse' });
  const slider = lapse.getByRole('slider');
  const fromTray = async (key: string) => {
    await page.keyboard.press('KeyB');
    await page.getByRole('dialog', { name: 'Tools' }).waitFor();
    await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'Tools' }).waitFor({ state: 'detached' });
  };
  const comb = async () => {
    await expect(lapse.locator('canvas')).toHaveAttribute('aria-busy', 'false');
    return lapse.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };

  await heldStill(page);
  await fromTray('KeyM');
  await expect(page.getByRole('region', { name: 'Since last visit' })).toContainText(/Newly laid about \d/);

  await fromTray('KeyV');
  await expect(slider).toHaveValue(String(today), { timeout: 30_000 });
  await expect(lapse).toContainText('Your last look');
  await expect(lapse.getByRole('img', { name: /^Seen on/ })).toHaveCount(3);
  const last = await comb();
  await page.keyboard.press('KeyA');
  await expect(lapse).toContainText('Yesterday');
  await expect.poll(async () => (await comb()) === last).toBe(false);
  await page.keyboard.press('KeyF');
  await expect(lapse).toContainText('side B');
  await expect(slider).toHaveValue(String(today - 1));

  for (const name of [/^Back/, /^Lower$/, /^Close hive/]) await page.getByRole('button', { name }).click();
  await page.getByRole('region', { name: /Inspecting/ }).waitFor({ state: 'detached' });
  await page.keyboard.press('KeyJ');
  await page.getByRole('button', { name: 'Time-lapse' }).click();
  await expect(lapse).toContainText('Upper deep, frame 5');
  await expect(lapse.getByRole('button', { name: 'Upper deep, frame 1', exact: true })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(lapse).toBeHidden();
});
