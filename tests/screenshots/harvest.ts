import type { Page } from '@playwright/test';
import { atTheTable, withASuperToExtract } from '../support/closeup-saves.ts';
import { withGame } from '../support/e2e.ts';

const SIZE = { width: 1920, height: 1080 };

async function workTo(page: Page, work: string, percent: number) {
  await page.getByRole('progressbar', { name: work }).waitFor();
  await page.locator('.closeup[aria-busy=false]').waitFor();
  await page.keyboard.down('e');
  await page.waitForFunction(
    ([name, least]) => Number(document.querySelector(`[aria-label="${name}"]`)?.ariaValueNow) >= Number(least),
    [work, percent],
  );
}

export async function shoot(fileFor: (picture: string) => string) {
  for (const [name, player] of [
    ['harvest', atTheTable()],
    ['harvest-summer', withASuperToExtract()],
  ] as const) {
    await withGame({ save: player.game.snapshot(), ...SIZE }, async ({ page, shot }) => {
      for (const [station, work, percent] of [
        ['uncap', 'Uncapping', 20],
        ['spin', 'Spinning', 30],
        ['bottle', 'Filling', 50],
      ] as const) {
        await workTo(page, work, percent);
        await shot(fileFor(`${name}-${station}`));
        await page.keyboard.up('e');
        await page.keyboard.press('q');
        await page.locator('.closeup[aria-busy=true]').waitFor();
      }
      await page.locator('.closeup[aria-busy=false]').waitFor();
      await shot(fileFor(`${name}-jars`));
    });
  }
}
