import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const money = (page: Page) => page.getByRole('status', { name: 'Money' });

/** Waits until the worker has answered all that the window has asked. The answers' views are then on the page. */
export const answered = (page: Page) => page.waitForFunction(() => (window as any).isAnswered?.());

/** Presses keys in turn, each on the screen that the one before has left. */
export async function keys(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.keyboard.press(name);
    await answered(page);
  }
}

/** Holds a letter key for exactly one frame, which turns the keeper and takes them less than a tile. */
export async function nudge(page: Page, key: string) {
  await page.evaluate(
    async (named) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', named));
      await new Promise(requestAnimationFrame);
      document.body.dispatchEvent(new KeyboardEvent('keyup', named));
    },
    { key, code: `Key${key.toUpperCase()}` },
  );
  await answered(page);
}

/** A nudge lasts only one of the page's frames, and the world now and then misses it. */
export const turnUntil = (shown: Locator, turn: () => Promise<unknown>) =>
  expect(async () => {
    await turn();
    await expect(shown).toBeVisible({ timeout: 3000 });
  }).toPass({ timeout: 20_000 });

/** For words that pass: notes each text that an element has from now on, and gives a way to read the list. */
export async function textsOf(shown: Locator): Promise<() => Promise<string[]>> {
  const texts = await shown.evaluateHandle((element) => {
    const seen = new Set([element.textContent]);
    const watcher = new MutationObserver(() => seen.add(element.textContent));
    watcher.observe(element, { childList: true, characterData: true, subtree: true });
    return seen;
  });
  return () => texts.evaluate((seen) => [...seen]);
}

export async function go(page: Page, way: string) {
  await answered(page);
  await button(page, way).press('Enter');
}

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
  return async (offer: string) => {
    await prompt.getByRole('button', { name: offer }).click();
    await answered(page);
  };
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
