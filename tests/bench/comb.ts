import { BEES_TO_EACH_SHOWN } from '#renderer/screens/inspection/bees/populate.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { withGame } from '../support/e2e.ts';
import { watchFrames, worstOf } from '../support/frame-times.ts';
import { heldStill, holdingTheQueen } from '../support/inspecting.ts';
import { edited } from '../support/situations.ts';

const CRAWLING = 1500;
const WARM_UP_FRAMES = 40;
const FRAMES = 160;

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
    const frames = await page.evaluate(watchFrames, WARM_UP_FRAMES + FRAMES);
    const { ms, drawCalls } = worstOf(frames.slice(WARM_UP_FRAMES));
    return { combFrameMs: ms, drawCalls };
  });
