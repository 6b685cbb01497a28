import { worldView, type WorldView } from '#shared/contracts/world.ts';
import { PLACES } from '#shared/maps/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { withGame } from '../support/e2e.ts';
import { timeFrames } from '../support/frame-times.ts';
import { saveAt } from '../support/world-saves.ts';

const FLYING = 500;

/** A summer evening, when the lighting is on, beside a colony that is swollen until enough of it flies. */
function crowdedYard() {
  const [stand] = PLACES.home.hiveStands;
  const save = structuredClone(saveAt({ at: { x: stand.x + 2, y: stand.y + 2 }, day: 70, hour: 18 }));
  const flying = () =>
    (restoreGame(save).view(worldView.id) as WorldView).things.reduce(
      (sum, { look }) => sum + (look.kind === 'hive' ? look.flying : 0),
      0,
    );
  while (flying() < FLYING) save.slices.hives.all[0].colony.sound.foragers[0] += 10_000;
  return save;
}

export const measure = () =>
  withGame({ save: crowdedYard(), drawAlways: true }, async ({ page }) => {
    await page.getByRole('button', { name: 'Go to Cedar Bend' }).waitFor({ state: 'attached' });
    // Walking moves the camera, and has everything culled and sorted afresh.
    const { ms, wallMs, drawCalls } = await timeFrames(page, (pace) =>
      page.keyboard.press(pace % 2 ? 'KeyA' : 'KeyD', { delay: 1000 }),
    );
    return { yardFrameMs: ms, yardFrameWallMs: wallMs, drawCalls };
  });
