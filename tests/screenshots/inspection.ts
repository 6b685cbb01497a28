import type { Page } from '@playwright/test';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { withGame } from '../support/e2e.ts';
import { heldStill, holdingTheQueen, pointAtCell } from '../support/inspecting.ts';
import { atLevel, withCappedSuper } from '../support/situations.ts';

const FULL_HD = { width: 1920, height: 1080 };

/** A game that opens on a frame has it in hand before the yard behind has loaded. */
async function overTheYard(page: Page) {
  await heldStill(page);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1000);
}

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  const spring = holdingTheQueen();
  await withGame({ save: spring.game.snapshot(), ...FULL_HD }, async ({ page, shot }) => {
    await overTheYard(page);
    await shot(fileFor('inspection-frame'));
    await page.keyboard.press('KeyL');
    await pointAtCell(page, spring.see(inspectionView).lifted!.queen!);
    await page.waitForTimeout(500);
    await shot(fileFor('inspection-loupe'));
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Close hive' }).waitFor();
    await heldStill(page);
    await shot(fileFor('inspection-box'));
  });

  const summer = atLevel(withCappedSuper(), 5).use('h1', 'openHive');
  const seen = () => summer.see(inspectionView);
  for (const [picture, box] of [
    ['inspection-super', 2],
    ['inspection-notes', 1],
  ] as const) {
    if (seen().box !== box) summer.do(seen().boxes[box].choose);
    summer.do(seen().frames[4].lift);
    await withGame({ save: summer.game.snapshot(), ...FULL_HD }, async ({ page, shot }) => {
      await overTheYard(page);
      await shot(fileFor(picture));
    });
  }
}
