import { withGame } from '../support/e2e.ts';
import { heldStill } from '../support/inspecting.ts';
import { atLevel } from '../support/situations.ts';
import { afterVisits } from '../support/timelapse.ts';

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  const save = atLevel(afterVisits([20, 45, 62, 80, 88]), 4).game.snapshot();
  await withGame({ save, width: 1280, height: 720 }, async ({ page, shot }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name });
    const painted = () => page.getByRole('dialog').locator('canvas[aria-busy=false]').waitFor();
    await heldStill(page);
    await page.keyboard.press('KeyB');
    await button(/Since last visit/).waitFor();
    await shot(fileFor('timelapse-tray'));
    await button(/Since last visit/).click();
    await page.locator('.since-marks').waitFor();
    await page.waitForTimeout(600);
    await shot(fileFor('timelapse-since'));

    await page.keyboard.press('KeyB');
    await button(/Time-lapse/).click();
    await painted();
    for (let week = 0; week < 6; week++) await page.keyboard.press('KeyW');
    for (let step = 0; step < 6; step++) {
      for (let day = 0; day < 4; day++) await page.keyboard.press('KeyD');
      await page.waitForTimeout(100);
      await painted();
      await shot(fileFor(`timelapse-day-${step}`));
    }

    for (const name of [/^Back/, /^Lower$/, /^Close hive/]) await button(name).click();
    await page.getByRole('region', { name: /Inspecting/ }).waitFor({ state: 'detached' });
    await page.keyboard.press('KeyJ');
    await button('Time-lapse').waitFor();
    await page.waitForTimeout(500);
    await shot(fileFor('timelapse-book'));
    await button('Time-lapse').click();
    await painted();
    await shot(fileFor('timelapse-from-book'));
  });
}
