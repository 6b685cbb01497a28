import { expect, test } from '../support/e2e-test.ts';
import { atJunes, withEnergy, withParcelWaiting } from '../support/errands.ts';
import { Player } from '../support/player.ts';

test('dead bees are signed for and refunded, and others are ordered from the catalog', async ({ play }) => {
  const { page } = await play({ save: atJunes(withParcelWaiting({ dead: true })).game.snapshot() });
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await expect(button('Sign for it')).toBeFocused();
  await page.keyboard.press('KeyE');
  await button('Refund $155').click();
  await button('Feed & Supply').click();
  await button('Buckfast').click();
  await button('Nuc, $245').click();
  await button(/^Order/).click();
  await expect(page.getByRole('group', { name: 'Buckfast nuc' })).toContainText('Due');
  await expect(page.getByRole('region', { name: 'Post office' })).toContainText('$255');
});

test('a meal is served and eaten, and shows on the HUD', async ({ play }) => {
  const { page } = await play({ save: withEnergy(new Player(), 0).use('diner-counter', 'openDiner').game.snapshot() });
  await page.getByRole('button', { name: /^Pork tenderloin/ }).click();
  await expect(page.getByRole('button', { name: /^Order/ })).toBeFocused();
  await page.keyboard.press('KeyE');
  await expect(page.getByText('+60 energy')).toBeVisible({ timeout: 15_000 });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('img', { name: /^Steady hands/ })).toBeVisible();
});
