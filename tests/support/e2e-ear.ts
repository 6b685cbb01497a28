import type { Page } from '@playwright/test';

/** Runs in the page before the game does, and listens in on whatever is connected to the speakers. */
export function tapSpeakers(): void {
  const page = globalThis as any;
  const { connect } = page.AudioNode.prototype;
  page.AudioNode.prototype.connect = function (to: unknown, ...rest: unknown[]) {
    if (to instanceof page.AudioDestinationNode) {
      page.speakers = new page.AnalyserNode(this.context, { fftSize: 16_384, smoothingTimeConstant: 0 });
      connect.call(this, page.speakers);
    }
    return connect.call(this, to, ...rest);
  };
}

/** The level and the strongest pitch of the last third of a second. Silence is -120 dB. */
export const listen = (page: Page): Promise<{ running: boolean; db: number; hz: number }> =>
  page.evaluate(() => {
    const { speakers } = globalThis as any;
    if (speakers?.context.state !== 'running') return { running: false, db: -120, hz: 0 };
    const [wave, bins] = [new Float32Array(speakers.fftSize), new Float32Array(speakers.frequencyBinCount)];
    speakers.getFloatTimeDomainData(wave);
    speakers.getFloatFrequencyData(bins);
    const power = wave.reduce((sum, value) => sum + value * value, 0) / wave.length;
    const hz = (bins.indexOf(Math.max(...bins)) * speakers.context.sampleRate) / speakers.fftSize;
    return { running: true, db: Math.max(-120, 10 * Math.log10(power)), hz };
  });
