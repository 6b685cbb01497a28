import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';
import { KINDLEMONTH } from '../support/winter.ts';

test('the annual review opens a colony’s year, and a what-if is played and moved', async ({ play }) => {
  const { page } = await play({ save: new Player(1).restTo(KINDLEMONTH).use('desk', 'writeAnnual').game.snapshot() });
  await page.getByRole('button', { name: 'See what really happened' }).click();
  await expect(page.getByText('Sample to find out')).toBeVisible();
  await page.getByRole('group', { name: 'Signs' }).getByRole('button').first().focus();
  await expect(page.getByText(/^From \w+, /)).toBeVisible();

  await page.keyboard.press('r');
  await page.getByRole('button', { name: 'Feed thick syrup' }).click();
  const change = page.getByRole('heading', { name: /Feed thick syrup in the week of/ });
  await expect(page.getByText(/It goes into winter with about/)).toBeVisible();
  const week = await change.textContent();
  await page.keyboard.press('-');
  await expect(change).not.toHaveText(week!);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Year 1 in Review' })).toBeVisible();
});
