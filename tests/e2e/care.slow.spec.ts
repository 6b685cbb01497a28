import { inWinter } from '../support/care-saves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

test('a hive is named, and then checked from outside, by key and by mouse', async ({ play }) => {
  const { page } = await play({ save: inWinter().use('h1', 'openStack').game.snapshot() });
  const name = "{wasd} '{' <b>蜂</b>";
  await page.getByRole('button', { name: 'Rename' }).waitFor();
  await page.keyboard.press('n');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A name needs at least one letter.')).toBeVisible();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('c');
  const card = page.getByRole('group', { name });
  await expect(card.getByRole('heading', { level: 2 })).toHaveText(name);
  await page.keyboard.press('1');
  await expect(card).toContainText('lb of stores');
  await card.getByRole('button', { name: 'Pull the tray' }).click();
  await expect(card).toContainText('cappings');
  await card.getByRole('button', { name: 'To feed' }).click();
  await page.getByRole('button', { name: 'Sugar for one hive' }).click();
  await expect(page.getByText('One hive fed.')).toBeVisible();
});

test('a frame is taken out and hung again', async ({ play }) => {
  const { page } = await play({ save: new Player().use('h1', 'openHive').game.snapshot() });
  await page.getByRole('button', { name: 'Lift frame 5' }).click();
  await page.getByRole('button', { name: 'Take out' }).waitFor();
  await page.keyboard.press('x');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Take out' }).click();
  await page.getByRole('button', { name: 'Hang' }).waitFor();
  await page.keyboard.press('e');
  await expect(page.getByRole('button', { name: /Frame of brood/ })).toBeFocused();
  await page.keyboard.press('e');
  await expect(page.getByRole('button', { name: 'Lift frame 5' })).toBeEnabled();
});
