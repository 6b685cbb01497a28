import { codeOf } from '#shared/domain/practice-code.ts';
import { expectAccessible } from '../support/e2e-axe.ts';
import { expect, test } from '../support/e2e-test.ts';

test('a shared case is played from the title to its debrief, and leaves no save', async ({ play }) => {
  const { page } = await play();
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const code = codeOf({ kind: 'starving', seed: 7 });
  const mistyped = `${code[0] === 'A' ? 'B' : 'A'}${code.slice(1)}`;
  await button('Practice yard').click();

  const field = page.getByRole('textbox', { name: 'Case code' });
  await field.pressSequentially(mistyped);
  await field.press('Enter');
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(field).toHaveValue(mistyped);
  await expect(page.getByRole('status')).toContainText(/code/);
  await expectAccessible(page);
  await field.fill(code.toLowerCase());
  await field.press('Enter');

  await button('Copy code').click();
  await expect(page.getByText(`Copied ${code}.`)).toBeVisible();
  await button('Heft the boxes').click();
  await expect(page.getByRole('region', { name: 'What you’ve found' })).toContainText(/deep/i);
  await expectAccessible(page);
  await button('Open the hive').click();
  await button('Lift frame 5').click();
  await expect(page.getByRole('region', { name: 'Field notes' })).toContainText(/honey/i);
  await button(/Lower$/).click();
  await button('Close hive').click();
  await expect(page.getByText('You’ve looked at one side of one frame.')).toBeVisible();

  await button('Diagnose').click();
  await button(/starving/i).click();
  await button(/syrup/i).click();
  await expectAccessible(page);
  await button('Do this, and wait a month').click();
  await expect(page.getByRole('heading', { name: /^Right!/ })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('img', { name: /On the day/ })).toBeVisible();
  await expect(page.getByText('1 of 1 right')).toBeVisible();
  await expectAccessible(page);
  await button('The month').click();
  await expect(page.getByRole('heading', { name: /syrup.*helped/i })).toBeVisible();
  await expectAccessible(page);

  await button('Back to the yard').click();
  await button('Back to title').click();
  await expect(button('Continue')).toHaveAttribute('aria-disabled', 'true');
});
