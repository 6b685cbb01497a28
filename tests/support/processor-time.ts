/** Node 20 cannot time a thread, and Windows counts in ticks of 16 ms, so there the clock is used. */
function nowMs(): number {
  if (process.platform === 'win32' || typeof process.threadCpuUsage !== 'function') return performance.now();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** The processor time that this thread spends on some work, which leaves out any wait for a busy machine. */
export function timeMs(work: () => unknown): number {
  const start = nowMs();
  work();
  return nowMs() - start;
}
