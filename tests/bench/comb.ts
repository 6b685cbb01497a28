import { BEES_TO_EACH_SHOWN } from '#renderer/screens/inspection/bees/populate.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { withGame } from '../support/e2e.ts';
import { timeFrames } from '../support/frame-times.ts';
import { heldStill, holdingTheQueen } from '../support/inspecting.ts';
import { edited } from '../support/situations.ts';

const CRAWLING = 1500;

/** A brood frame of a colony that is swollen until enough bees are drawn on it. */
function crowdedFrame() {
  let player = holdingTheQueen();
  while (player.see(inspectionView).lifted!.workers < CRAWLING * BEES_TO_EACH_SHOWN) {
    player = edited(player, ({ hives }) => (hives.all[0].colony.sound.foragers[0] += 5000));
  }
  return player.game.snapshot();
}

export const measure = () =>
  withGame({ save: crowdedFrame(), drawAlways: true }, async ({ page }) => {
    await heldStill(page);
    const { ms, wallMs, drawCalls } = await timeFrames(page, () => page.waitForTimeout(500));
    return { combFrameMs: ms, combFrameWallMs: wallMs, drawCalls };
  });
