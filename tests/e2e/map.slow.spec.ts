import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';
import { goByMap, waitUntilHour } from '../support/touring.ts';

test('a shut door says why once, and the map leads home by keys and back by mouse', async ({ play }) => {
  const player = waitUntilHour(waitUntilHour(new Player(), 9).travelTo('post-office'), 18).travelTo('cedar-bend');
  const { page } = await play({ save: player.game.snapshot() });
  await expect(page.getByRole('button', { name: 'Go into the post office (shut)' })).toBeAttached();

  await page.keyboard.down('w');
  const notice = page.getByText('The post office is shut. It’s open 7:00 am to 5:00 pm, except Sundays.');
  await expect(notice).toBeVisible();
  // The key is still held, so a notice that was being repeated would never go.
  await expect(notice).toBeHidden({ timeout: 15_000 });
  await page.keyboard.up('w');

  await goByMap(page, 'home');
  await page.getByRole('button', { name: 'Map', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Bob’s farm' })).toBeFocused();
  await page.keyboard.press('a');
  await expect(page.getByRole('group', { name: 'About this place' })).toContainText('Find your way there on foot');
  await page.getByRole('button', { name: 'Cedar Bend', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Cedar Bend', exact: true })).toBeAttached();
});
