import { button, money } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';

const NAME = `<b>Wes</b> {they} "R'"`;

test('a keeper is made by keys, is written to, and is known again on the title', async ({ play }) => {
  const { page } = await play();
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const portrait = page.getByRole('img', { name: /^Your portrait/ });
  const name = page.getByRole('textbox', { name: 'Name' });
  await button(page, 'New Game').press('Enter');
  await expect(name).toBeFocused();

  await keys('Backspace');
  await expect(button(page, 'That’s me')).toHaveAttribute('aria-disabled', 'true');
  await expect(page.getByText('Type a name.')).toBeVisible();

  // These letters also walk, press and shuffle, and the mouse is nudged across the buttons meanwhile.
  await button(page, 'Afro').hover();
  await button(page, 'Locs').hover();
  await page.keyboard.type(NAME);
  await expect(name).toHaveValue(NAME);
  await expect(portrait).toHaveAccessibleName(/Fair. Hair: Tousled, Chestnut/);
  await page.mouse.move(0, 0);

  await keys('Tab', 'KeyD', 'KeyE');
  await expect(button(page, 'She/her')).toHaveAttribute('aria-pressed', 'true');
  await keys('KeyR');
  await expect(portrait).not.toHaveAccessibleName(/Tousled/);
  await keys('KeyS', 'KeyS', 'KeyS', 'KeyS', 'KeyD', 'KeyE', 'KeyS');
  await expect(page.getByRole('textbox', { name: 'Your own story' })).toBeFocused();
  await page.keyboard.type('Raised by herons.');
  // The way out of the story leads to the difficulty, which is beside the way on.
  await keys('Enter', 'KeyD', 'Enter');

  await expect(page.getByText(`Dear ${NAME},`)).toBeVisible();
  await keys('KeyE', 'Space', 'Enter');
  await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
  await keys('KeyE');
  await expect(money(page)).toHaveText('$500');

  await keys('KeyP');
  await button(page, 'Back to title').click();
  await expect(button(page, 'Continue')).toContainText(NAME);
  await button(page, 'Saved games').click();
  await expect(page.getByRole('listitem')).toContainText([NAME]);
});
