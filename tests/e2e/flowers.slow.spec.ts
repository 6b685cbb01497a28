import { expect, test } from '../support/e2e-test.ts';
import { saveAt } from '../support/world-saves.ts';

test('a patch in bloom tells its grade, and the weather card lists it', async ({ play }) => {
  const { page } = await play({ save: saveAt({ at: { x: 32, y: 21 }, day: 26, hour: 11 }) });
  await page.getByRole('button', { name: 'Walk to Dandelion' }).first().press('Enter');
  await page.getByRole('group', { name: 'Dandelion' }).getByRole('button', { name: 'Look' }).click();
  await expect(page.getByText(/Dandelion, in bloom\. Grade [SA-F] this year/)).toBeVisible();
  await page.getByRole('img', { name: /Sunny/ }).hover();
  await expect(page.getByRole('tooltip')).toContainText(/In bloom.*DandelionGrade [SA-F].*Fruit blossom/);
});
