import { codeOf } from '#shared/domain/practice-code.ts';
import { withGame } from '../support/e2e.ts';
import { heldStill } from '../support/inspecting.ts';

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({}, async ({ page, shot }) => {
    page.setDefaultTimeout(90_000);
    const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
    async function both(picture: string) {
      await shot(fileFor(`practice-${picture}`));
      await page.setViewportSize({ width: 1920, height: 1080 });
      await shot(fileFor(`practice-${picture}-large`));
      await page.setViewportSize({ width: 1280, height: 720 });
    }
    await button('Practice yard').waitFor();
    await both('title');
    await button('Practice yard').click();
    await button('Surprise me').waitFor();
    await page.waitForLoadState('networkidle');
    await both('yard');
    await button('Study one kind').click();
    await shot(fileFor('practice-study'));
    await page.keyboard.press('Escape');
    const code = page.getByRole('textbox', { name: 'Case code' });
    await code.fill('ABCD-EFG');
    await button('Fetch it').click();
    await shot(fileFor('practice-mistyped'));
    await code.fill(codeOf({ kind: 'swarmCells', seed: 5_291_007 }));
    await button('Fetch it').click();
    await button('Watch the entrance').click();
    await button('Heft the boxes').click();
    await both('visit');
    await button('Open the hive').click();
    await button('Lift frame 5').click();
    await heldStill(page);
    await shot(fileFor('practice-inspection'));
    await button('Tools').click();
    await button(/sugar/i).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Sugar roll' }).click();
    await button('Stop').waitFor();
    await shot(fileFor('practice-sugar-roll'));
    await button('Stop').click();
    await button('Pause').click();
    await shot(fileFor('practice-pause'));
    await button('Resume').click();
    await button(/Lower$/).click();
    await heldStill(page);
    await shot(fileFor('practice-open-box'));
    await button('Close hive').click();
    await button('Diagnose').click();
    await both('diagnosis');
    await button('Supersedure').click();
    await page.locator('.practice-remedies button').nth(0).click();
    await page.locator('.practice-remedies button').nth(8).click();
    await both('remedies');
    await button(/wait a month/).click();
    await page.getByRole('heading', { name: 'Four weeks go by' }).waitFor();
    await shot(fileFor('practice-passing'));
    await page.getByRole('img', { name: /On the day/ }).waitFor();
    await both('signs');
    await button('The month').click();
    await both('month');
    await button('Next time').click();
    await both('remember');
  });
}
