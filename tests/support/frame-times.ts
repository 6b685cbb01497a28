/** Runs in the window: the script time and the draw calls of each of the next frames. */
export function watchFrames(count: number) {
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

/** The 95th-percentile script time of some frames, and the most draw calls in any. */
export const worstOf = (frames: { ms: number; calls: number }[]) => ({
  ms: frames.map(({ ms }) => ms).toSorted((a, b) => a - b)[Math.floor(frames.length * 0.95)],
  drawCalls: Math.max(...frames.map(({ calls }) => calls)),
});
