import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const money = (page: Page) => page.getByRole('status', { name: 'Money' });
export const go = (page: Page, way: string) => button(page, way).press('Enter');

/** Electron's window goes with the game, and may do so before Playwright has heard that the click was made. */
export async function leaveBy(page: Page, name: string) {
  await button(page, name)
    .click()
    .catch((error: Error) => {
      if (!error.message.includes('has been closed')) throw error;
    });
}

/** Walks up to something and gives its prompt. */
export async function walkTo(page: Page, name: string) {
  await go(page, `Walk to ${name}`);
  const prompt = page.getByRole('group', { name, exact: true });
  await expect(prompt).toBeVisible();
  return (offer: string) => prompt.getByRole('button', { name: offer }).click();
}

/** Rests, going back to bed for as long as it is other news that gets the player up. */
export async function restUntil(page: Page, choice: string, morning: RegExp) {
  for (let arrived = false; !arrived;) {
    await (
      await walkTo(page, 'Bed')
    )('Rest until');
    await button(page, choice).click();
    await expect(button(page, 'Begin the day')).toBeVisible({ timeout: 60_000 });
    arrived = (await page.getByText(morning).count()) > 0;
    await button(page, 'Begin the day').click();
  }
}
