/** Whether a loop leaps farther from its last sample to its first than between any two within 20 ms of there. */
export function clicksAtSeam(samples: Float32Array, rate: number): boolean {
  const largestStep = (run: Float32Array): number =>
    Math.max(...run.subarray(1).map((sample, i) => Math.abs(sample - run[i]!)));
  const nearby = Math.max(largestStep(samples.subarray(0, rate / 50)), largestStep(samples.subarray(-rate / 50)));
  return Math.abs(samples[0]! - samples.at(-1)!) > nearby;
}
