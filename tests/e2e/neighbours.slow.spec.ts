import { whereabouts } from '#simulation/content/people.ts';
import { expect, test } from '../support/e2e-test.ts';
import { saveAt } from '../support/world-saves.ts';

/** Darlene is on her way to Friday's coffee, and will pass the player after so many minutes. */
function inDarlenesWay(minutes: number) {
  const { place, tile } = whereabouts('darlene', { day: 11, minute: 7.5 * 60 + minutes, sky: 'sunny' })!;
  return saveAt({ place, at: tile, day: 11, hour: 7.5 });
}

/** Checked on every frame, since her prompt is up for only a few seconds and a locator may look once a second. */
const promptIsUp = () => document.querySelector('[role="group"][aria-label="Darlene"]');

test('a passer-by stops long enough to be spoken to', async ({ play }) => {
  const { page } = await play({ save: inDarlenesWay(8) });
  await page.waitForFunction(promptIsUp);
  await page.waitForTimeout(1500);
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('dialog', { name: /Darlene/ })).toBeVisible();
});

test('someone who is walking away waits to be caught up with', async ({ play }) => {
  const { page } = await play({ save: inDarlenesWay(-3) });
  await page.getByRole('button', { name: 'Walk to Darlene' }).press('Enter');
  await page.waitForFunction(promptIsUp);
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('dialog', { name: /Darlene/ })).toBeVisible();
});
