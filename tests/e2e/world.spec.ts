import type { Page } from '@playwright/test';
import { PLACES } from '#shared/maps/index.ts';
import { expect, test } from '../support/e2e-test.ts';
import { saveAt } from '../support/world-saves.ts';

const [BOBS_HIVE] = PLACES.home.hiveStands;
const BELOW_THE_HIVE = { x: BOBS_HIVE.x, y: BOBS_HIVE.y + 2 };

const inReach = (page: Page) => page.getByRole('status', { name: 'Within reach' });
const hivePrompt = (page: Page) => page.getByRole('group', { name: 'Bob’s hive' });

test('keys walk up to a hive, which stops the player, and a menu holds them still', async ({ play }) => {
  const { page } = await play({ save: saveAt({ at: BELOW_THE_HIVE }) });
  await expect(inReach(page)).not.toContainText('Bob’s hive');

  await page.keyboard.down('KeyW');
  await expect(hivePrompt(page)).toBeVisible();
  // Long enough to have walked out of reach on the far side.
  await page.waitForTimeout(1200);
  await page.keyboard.up('KeyW');
  await expect(inReach(page)).toContainText('Bob’s hive');

  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('ArrowDown', { delay: 600 });
  await page.keyboard.press('Escape');
  await expect(hivePrompt(page)).toBeVisible();

  await page.keyboard.down('ArrowDown');
  await expect(hivePrompt(page)).toBeHidden();
});

test('a door leads in, and the list of the place leads back out and over to Bob', async ({ play }) => {
  const { page } = await play({ save: saveAt({ at: 'from-farmhouse' }) });
  await expect(page.getByRole('region', { name: 'Bob’s farm' })).toBeAttached();
  await page.keyboard.down('KeyW');
  const farmhouse = page.getByRole('region', { name: 'The farmhouse' });
  await expect(farmhouse).toBeAttached();
  await page.keyboard.up('KeyW');

  await farmhouse.getByRole('button', { name: 'Go to the yard' }).press('Enter');
  await page.getByRole('button', { name: 'Walk to Uncle Bob' }).press('Enter');
  await expect(page.getByRole('group', { name: 'Uncle Bob' }).getByRole('button', { name: 'Talk' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Walk to Uncle Bob' })).not.toBeFocused();
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('region', { name: 'Bob’s farm' })).toBeHidden();
});

test('with every frame drawn, pointing at a thing names it, and a click walks there and offers its uses', async ({
  play,
}) => {
  const boxes = PLACES.home.fixtures['dead-hives'];
  const at = { x: boxes.x, y: boxes.y + boxes.h + 1 };
  const { page } = await play({
    save: saveAt({ at, hour: 22, sky: 'rainy' }),
    drawAlways: true,
    width: 640,
    height: 360,
  });
  await expect(inReach(page)).toBeAttached();

  // The window is small, as no GPU may be drawing it. The player is in its middle, with the boxes above them.
  await page.mouse.move(320, 116);
  await expect(page.getByText('Dead hives', { exact: true })).toBeVisible();
  await page.mouse.click(320, 116);
  await expect(page.getByRole('button', { name: /^Open one up/ })).toBeAttached();
});
