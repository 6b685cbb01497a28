import type { Page } from '@playwright/test';

const WARM_UP_FRAMES = 40;
const FRAMES = 120;

/** Runs in the window: the script time and the draw calls of each of the next frames. */
function watchFrames(count: number) {
  const frames = new Map<number, { ms: number; calls: number }>();
  let calls = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
    gl[name] = new Proxy(gl[name], { apply: (draw, self, args) => (calls++, Reflect.apply(draw, self, args)) });
  }
  const request = requestAnimationFrame;
  return new Promise<{ ms: number; calls: number }[]>((resolve) => {
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const before = frames.get(time) ?? { ms: 0, calls: 0 };
        calls = 0;
        const start = performance.now();
        callback(time);
        frames.set(time, { ms: before.ms + performance.now() - start, calls: before.calls + calls });
        if (frames.size > count) resolve([...frames.values()].slice(0, count));
      });
  });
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

const slowest5Percent = (times: number[]) => times.toSorted((a, b) => b - a)[Math.floor(FRAMES * 0.05)];

/**
 * The 95th-percentile script time of a frame, and the most draw calls in any. With no GPU, drawing takes the cores from
 * the script, so its time is given both by the processor and by the clock.
 */
export async function timeFrames(page: Page, meanwhile: (turn: number) => Promise<unknown>) {
  await page.evaluate(watchFrames, WARM_UP_FRAMES);
  const endTrace = await traceCallbacks(page);
  const watching = page.evaluate(watchFrames, FRAMES);
  let frames: Awaited<typeof watching> | undefined;
  for (let turn = 0; !frames; turn++) {
    await meanwhile(turn);
    frames = await Promise.race([watching, Promise.resolve(undefined)]);
  }
  return {
    // Each frame has one long callback, the ticker's, beside a few that do next to nothing.
    ms: slowest5Percent(await endTrace()),
    wallMs: slowest5Percent(frames.map(({ ms }) => ms)),
    drawCalls: Math.max(...frames.map(({ calls }) => calls)),
  };
}
