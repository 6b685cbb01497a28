import { atBobsHive, carrying } from '../support/closeup-saves.ts';
import { expect, test } from '../support/e2e-test.ts';

test('boxes go on, turn about and come off, by key and by mouse', async ({ play }) => {
  const { page } = await play({ save: carrying(atBobsHive(), { sugar: 1, feeder: 1 }).game.snapshot() });
  const screen = page.getByRole('region', { name: 'Hive management' });
  const parts = screen.getByRole('radio');
  const chosen = screen.getByRole('group', { name: 'Chosen part' }).getByRole('heading');
  await expect(parts).toHaveCount(2);

  await page.keyboard.press('d');
  await page.keyboard.press('e');
  await expect(chosen).toHaveText('Queen excluder');
  await screen.getByRole('button', { name: 'Add drawn super' }).click();
  await expect(chosen).toHaveText('Super');

  await page.mouse.click(540, 500);
  await expect(chosen).toHaveText('Lower deep');
  await page.keyboard.press('r');
  await expect(chosen).toHaveText('Upper deep');

  await page.keyboard.press('w');
  await page.keyboard.press('w');
  await page.keyboard.press('x');
  await expect(parts).toHaveCount(3);
  await expect(screen.getByRole('radio', { name: 'Super' })).toHaveCount(0);

  await screen.getByRole('button', { name: 'Fit feeder' }).click();
  await screen.getByRole('button', { name: 'Choose a feed' }).click();
  await page.getByRole('button', { name: 'Feed thin syrup' }).click();
  await expect(screen.getByRole('status')).toContainText('feed on');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('Escape');
  await expect(screen).toBeHidden();
});
