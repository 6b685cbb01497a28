import type { Page } from '@playwright/test';
import { worldView, type WorldView } from '#shared/contracts/world.ts';
import { PLACES } from '#shared/maps/index.ts';
import { restoreGame } from '#simulation/index.ts';
import { withGame } from '../support/e2e.ts';
import { watchFrames, worstOf } from '../support/frame-times.ts';
import { saveAt } from '../support/world-saves.ts';

const FLYING = 500;
const WARM_UP_FRAMES = 30;
const FRAMES = 100;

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

/** Starts a trace. Calling the result ends it, and gives the processor time of each animation callback. */
async function traceCallbacks(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const events = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await devtools.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  return async () => {
    const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
    await devtools.send('Tracing.end');
    await complete;
    return events.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur).map(({ tdur }) => tdur / 1000);
  };
}

/** With no GPU, drawing takes the cores from the script, so its time is given by the processor and by the clock. */
export const measure = () =>
  withGame({ save: crowdedYard(), drawAlways: true }, async ({ page }) => {
    await page.getByRole('button', { name: 'Go to Cedar Bend' }).waitFor({ state: 'attached' });
    await page.evaluate(watchFrames, WARM_UP_FRAMES);
    const endTrace = await traceCallbacks(page);
    // Walking moves the camera, and has everything culled and sorted afresh.
    const watching = page.evaluate(watchFrames, FRAMES);
    let frames: Awaited<typeof watching> | undefined;
    for (let pace = 0; !frames; pace++) {
      await page.keyboard.press(pace % 2 ? 'KeyA' : 'KeyD', { delay: 1000 });
      frames = await Promise.race([watching, Promise.resolve(undefined)]);
    }
    // Each frame has one long callback, the ticker's, beside a few that do next to nothing.
    const ticks = (await endTrace()).toSorted((a, b) => b - a).slice(0, FRAMES);
    const { ms, drawCalls } = worstOf(frames);
    return { yardFrameMs: ticks[Math.floor(FRAMES * 0.05)], yardFrameWallMs: ms, drawCalls };
  });
