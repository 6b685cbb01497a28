import type { Page } from '@playwright/test';
import { atTheTable, carrying, withHoneyInTheTank } from '../support/closeup-saves.ts';
import { textsOf } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';

const OFTEN = { intervals: [100] };

const status = (page: Page, name: string) => page.getByRole('status', { name, exact: true });
const station = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Stations' }).getByRole('button', { name });

test('a frame goes from knife to jar by hand, and the table leads from each station to the next', async ({ play }) => {
  const { page } = await play({ save: atTheTable().game.snapshot() });
  await expect(status(page, 'Uncap')).toContainText('3 frames to uncap');

  await page.keyboard.press('d');
  await page.keyboard.press('e');
  await expect(page.getByText('Uncap a frame first.')).toHaveCount(2);
  await expect(page.getByRole('progressbar', { name: 'Spinning' })).toHaveAttribute('aria-valuenow', '0');
  await station(page, 'Uncap').click();

  await page.mouse.move(300, 260);
  await page.mouse.down();
  await expect(async () => {
    await page.mouse.move(300, 260);
    await page.mouse.move(1000, 260, { steps: 2 });
    await expect(status(page, 'Uncap')).toContainText('2 frames to uncap', { timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.mouse.up();
  await page.getByRole('button', { name: 'Uncap all' }).click();

  await expect(station(page, 'Spin')).toHaveAttribute('aria-current', 'step');
  // A hand that stays goes on to the next load, so the counts on the way are noted as they come.
  const counts = await textsOf(page.locator('.harvest-bar').getByRole('status'));
  await page.keyboard.down('e');
  await expect.poll(counts, OFTEN).toContain('1 frame to spin, 2 emptied');
  await page.keyboard.up('e');

  await page.keyboard.press('d');
  await expect(page.getByRole('note')).toContainText('Frank will grade it');
  await page.mouse.move(540, 400);
  await page.mouse.down();
  await expect.poll(counts, OFTEN).toContain('1 jar filled, 11 empty');
  await page.mouse.up();

  await page.keyboard.press('b');
  await expect(page.getByRole('heading', { name: 'Ready for market' })).toBeVisible();
  await page.keyboard.press('a');
  await page.keyboard.press('a');
  await expect(page.getByRole('heading', { name: 'No frames to work' })).toBeVisible();
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page.getByRole('region', { name: 'Harvest table' })).toBeHidden();
});

test('it opens on a full tank, which a refractometer grades, and a bucket needs a second thought', async ({ play }) => {
  const { page } = await play({ save: carrying(withHoneyInTheTank(), { refractometer: 1 }).game.snapshot() });
  await expect(page.getByRole('note', { name: 'Refractometer' })).toHaveText(/(Premium|Standard)1\d\.\d% water/);
  await page.keyboard.press('r');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Fill bucket' }).click();
  await expect(page.getByRole('note', { name: 'Refractometer' })).toBeHidden();
  await expect(status(page, 'Bottle')).toHaveText('0 jars filled, 12 empty');
});
