import { aboutToEarn } from '../support/cabinet-saves.ts';
import { withGame } from '../support/e2e.ts';
import { holding } from '../tour/holding.ts';
import { keys } from '../tour/visit.ts';

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({ save: aboutToEarn().game.snapshot(), width: 1280, height: 720 }, async ({ page, shot }) => {
    await page.getByRole('button', { name: /Close/ }).waitFor();
    await holding('.medal-cheer', keys('Escape'))(page);
    await page.waitForTimeout(1500);
    await shot(fileFor('medal-cheer'));
  });
  const save = aboutToEarn().leave().walkTo('cabinet').game.snapshot();
  await withGame({ save, width: 1920, height: 1080 }, async ({ page, shot }) => {
    const open = page.getByRole('button', { name: /See your achievements/ });
    await open.waitFor();
    await page.waitForTimeout(500);
    await shot(fileFor('cabinet-in-parlor'));
    await open.click();
    await page.getByRole('button', { name: /The Other Side of Winter/ }).click();
    await page.waitForTimeout(600);
    await shot(fileFor('cabinet'));
  });
}
