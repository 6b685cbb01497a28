import type { Page } from '@playwright/test';

/** Runs in the page. It counts what WebGL holds, and skips the drawing itself, which is slow with no GPU. */
export function countGraphics() {
  const gl = WebGL2RenderingContext.prototype;
  const held = new Set();
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'VertexArray', 'Program']) {
    const [create, release] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const made = create.call(this);
      held.add(made);
      return made;
    };
    gl[`delete${kind}`] = function (made) {
      held.delete(made);
      release.call(this, made);
    };
  }
  for (const name of ['clear', 'drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'])
    gl[name] = () => {};
  Object.assign(window, { graphicsHeld: () => held.size });
}

const megabytes = (bytes: number) => Math.round(bytes / 1e4) / 100;

/** What the window holds once its garbage is collected. */
export async function readGauges(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  // What a finalizer lets go is freed by the second pass.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return {
    heapMb: megabytes(usedSize),
    buffersMb: megabytes(backingStorageSize),
    nodes,
    listeners: jsEventListeners,
    graphics: await page.evaluate(() => (window as any).graphicsHeld() as number),
  };
}

export type Gauges = Awaited<ReturnType<typeof readGauges>>;
