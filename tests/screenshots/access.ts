import { inspectionView } from '#shared/contracts/inspection.ts';
import { withGame } from '../support/e2e.ts';
import { cutOpen } from '../support/honey-saves.ts';
import { lookThrough } from '../support/log-routes.ts';
import { heldStill, holdingTheQueen, pointAtCell } from '../support/inspecting.ts';
import { atLevel, withCappedSuper } from '../support/situations.ts';

/** Each mode, and the deficiency that the browser simulates for it. */
const VISIONS = { deutan: 'deuteranopia', protan: 'protanopia', tritan: 'tritanopia', mono: 'achromatopsia' } as const;

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  const spring = holdingTheQueen();
  await withGame({ save: spring.game.snapshot() }, async ({ page, shot, changeSettings }) => {
    const take = async (name: string) => {
      await heldStill(page);
      await page.waitForTimeout(600);
      await shot(fileFor(`access-${name}`));
    };
    const browser = await page.context().newCDPSession(page);
    await heldStill(page);
    await page.keyboard.press('KeyN');
    for (const [colourVision, type] of Object.entries(VISIONS)) {
      await changeSettings({ colourVision });
      await browser.send('Emulation.setEmulatedVisionDeficiency', { type });
      await take(colourVision);
    }
    await browser.send('Emulation.setEmulatedVisionDeficiency', { type: 'none' });
    await changeSettings({ colourVision: 'full', softComb: true });
    await take('soft');
    await page.keyboard.press('KeyL');
    await pointAtCell(page, spring.see(inspectionView).lifted!.queen!);
    await take('soft-loupe');
    await page.keyboard.press('F1');
    await page.getByRole('dialog').waitFor();
    await shot(fileFor('access-explain-cell'));
    await page.keyboard.press('KeyO');
    for (const plate of ['eggs', 'larvae', 'caps']) {
      await page.waitForTimeout(600);
      await shot(fileFor(`access-soft-plate-${plate}`));
      await page.keyboard.press('KeyR');
    }
  });

  const summer = lookThrough(atLevel(withCappedSuper(), 3), 'h1', [3, 4, 5]);
  await withGame({ save: summer.game.snapshot(), settings: { softComb: true } }, async ({ page, shot }) => {
    const explain = async (name: string) => {
      await page.keyboard.press('F1');
      await page.getByRole('dialog').waitFor();
      await shot(fileFor(`access-explain-${name}`));
    };
    await page.locator('.world-ground').waitFor();
    await explain('world');
    await page.keyboard.press('Escape');
    await page.locator('.hud-hotbar button').first().hover();
    await explain('item');
    await page.keyboard.press('Escape');
    await page.keyboard.press('KeyP');
    await shot(fileFor('access-pause'));
  });

  await withGame({ save: cutOpen(summer).game.snapshot(), settings: { softComb: true } }, async (game) => {
    await game.page.waitForLoadState('networkidle');
    await game.page.waitForTimeout(2500);
    await game.shot(fileFor('access-soft-cutaway'));
    await game.changeSettings({ softComb: false, colourVision: 'deutan' });
    await game.page.waitForTimeout(500);
    await game.shot(fileFor('access-deutan-cutaway'));
  });
}
