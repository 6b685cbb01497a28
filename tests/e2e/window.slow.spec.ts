import { loadSaveFile } from '#electron/cli/save.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

test('the clock follows real time, stands still while paused, and the game outlives a reload', async ({
  play,
}, info) => {
  const { page, catchExport } = await play({ save: new Player().game.snapshot() });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const exportedMinute = async (name: string) => {
    await catchExport(info.outputPath(name), () => button('Export to a file').click());
    return loadSaveFile(info.outputPath(name)).header.minute;
  };

  await button(/^Slot 2:/).click();
  await expect(page.getByRole('region', { name: 'Status' })).not.toContainText(/6:0[0-2]/);
  await button('Pause').click();
  const paused = await exportedMinute('first.smokehoney');
  expect(paused).toBeGreaterThan(362);
  await page.waitForTimeout(3000);
  expect(await exportedMinute('second.smokehoney')).toBe(paused);

  await page.reload();
  await expect(button(/^Slot 2:/)).toHaveAttribute('aria-pressed', 'true');
  await expect(button('Resume')).toBeHidden();
});
