import { DEMO_ENDS_ON } from '#shared/domain/edition.ts';
import { button, walkTo } from '../support/e2e-moves.ts';
import { withGame } from '../support/e2e.ts';
import { withYardSetUp } from '../support/situations.ts';

export async function shoot(fileFor: (picture: string) => string) {
  const save = withYardSetUp()
    .restTo(DEMO_ENDS_ON - 1)
    .wait(13 * 60)
    .game.snapshot();
  process.env.SMOKE_AND_HONEY_DEMO = '1';
  await withGame({ save, width: 1920, height: 1080 }, async ({ page, shot }) => {
    const take = await walkTo(page, 'Bed');
    await take('Sleep');
    await page.locator('.demo-glimpse').first().waitFor();
    await page.waitForTimeout(2500);
    await shot(fileFor('demo-closing'));
    await button(page, 'Back to title').click();
    await page.locator('.title-keeper').waitFor();
    await page.waitForTimeout(1000);
    await shot(fileFor('demo-title'));
  });
  delete process.env.SMOKE_AND_HONEY_DEMO;
}
