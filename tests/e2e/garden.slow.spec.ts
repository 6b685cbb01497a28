import { expect, test } from '../support/e2e-test.ts';
import { nudge, turnUntil, walkTo } from '../support/e2e-moves.ts';
import { saveAt } from '../support/world-saves.ts';

test('a row is harvested by walking it with the key held, and sown and watered by keys alone', async ({ play }) => {
  const { page } = await play({ save: saveAt({ at: { x: 19, y: 23 } }) });
  const bar = page.getByRole('group', { name: 'Garden work' });
  const hotbar = page.getByRole('group', { name: 'Hotbar' });
  await expect(bar).toBeVisible();

  await turnUntil(bar.getByRole('button', { name: 'Harvest', exact: true }), () => nudge(page, 'a'));
  await page.keyboard.down('KeyE');
  await page.keyboard.down('KeyA');
  await expect(hotbar.getByRole('button', { name: /Radishes.*3/ })).toBeVisible();
  await page.keyboard.up('KeyE');
  await page.keyboard.up('KeyA');

  await expect(bar.getByRole('button', { name: 'Take out: Radish seeds' })).toBeVisible();
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('status', { name: 'Mode' })).toHaveText('Planting');
  await page.keyboard.press('KeyR');
  await expect(page.getByRole('status', { name: 'Plant' })).toContainText('Needs water');
  await page.keyboard.press('KeyB');
  await expect(page.getByRole('status', { name: 'Plant' })).toContainText('Watered');
});

test('a drag of the mouse works every tile that it crosses', async ({ play }) => {
  const { page } = await play({ save: saveAt({ at: { x: 39, y: 7 } }), width: 1280, height: 720 });
  const bar = page.getByRole('group', { name: 'Garden work' });
  await expect(bar.getByRole('button', { name: /Till all ×80/ })).toBeVisible();

  // The camera is centred on the keeper, and stopped by the top of the map.
  await page.mouse.move(640 - 64, 5.5 * 32);
  await page.mouse.down();
  await page.mouse.move(640 + 64, 5.5 * 32);
  await page.mouse.up();
  await expect(page.getByRole('status', { name: 'Mode' })).toHaveText('Tilling');
  await bar.getByRole('button', { name: 'Take out: Phacelia seeds' }).click();
  await expect(bar.getByRole('button', { name: /Row ×5/ })).toBeVisible();
});

test('the sign’s prompt opens above the keeper, away from the beds', async ({ play }) => {
  const { page } = await play({ save: saveAt({ at: { x: 19, y: 23 } }), width: 1280, height: 720 });
  const prompt = page.getByRole('group', { name: 'Kitchen garden' });
  await walkTo(page, 'Kitchen garden');
  const box = (await prompt.boundingBox())!;
  expect(box.y + box.height).toBeLessThan(720 / 2);
});
