import type { Page } from '@playwright/test';
import { perform } from '#assets/music/perform.ts';
import { SCORES } from '#assets/music/scores/index.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';
import { skipTo } from '../support/winter.ts';

/** Taps every recording of 90 seconds or more where it joins its bus, and then gives the gesture that starts sound. */
async function listen(page: Page) {
  const tap = await page.evaluateHandle(() => {
    const pieces: any[] = [];
    const moments: number[][] = [];
    const targets = new WeakMap();
    const { connect } = AudioNode.prototype as any;
    const { start, stop } = AudioBufferSourceNode.prototype as any;
    AudioNode.prototype.connect = function (this: AudioNode, ...args: any[]) {
      if (!targets.has(this)) targets.set(this, args[0]);
      return connect.apply(this, args);
    };
    AudioBufferSourceNode.prototype.start = function (...args) {
      start.apply(this, args);
      if (this.buffer!.duration < 90) return;
      const arriving = targets.get(this);
      const leaving = targets.get(arriving);
      const analyser = leaving.connect(new AnalyserNode(this.context));
      const resting = document.querySelector('[class*=resting]') !== null;
      const facts = { seconds: this.buffer!.duration, loop: this.loop, start: args[0], resting, peak: 0 };
      pieces.push({ source: this, arriving, leaving, analyser, facts });
    };
    AudioBufferSourceNode.prototype.stop = function (when) {
      stop.call(this, when);
      Object.assign(pieces.find(({ source }) => source === this)?.facts ?? {}, { stop: when });
    };
    const samples = new Float32Array(2048);
    setInterval(() => {
      for (const { analyser, facts, source } of pieces) {
        analyser.getFloatTimeDomainData(samples);
        Object.assign(facts, { peak: Math.max(facts.peak, ...samples), held: source.buffer !== null });
      }
      moments.push(pieces.map(({ arriving, leaving }) => arriving.gain.value * leaving.gain.value));
    }, 25);
    return () => ({ pieces: pieces.map(({ facts }) => facts), moments });
  });
  await page.keyboard.press('Pause');
  return () => tap.evaluate((read) => read());
}

const SOON = { timeout: 60_000 };

test('the title has its piece, served as Ogg, which is let go when the music is turned off', async ({ play }) => {
  const { page, changeSettings } = await play({ sound: true });
  const served = page.waitForResponse(/quickening.*\.ogg$/);
  const heard = await listen(page);
  expect((await served).headers()['content-type']).toBe('audio/ogg');
  await expect.poll(async () => (await heard()).pieces[0]?.peak, SOON).toBeGreaterThan(0.1);
  await changeSettings({ music: 0 });
  await expect.poll(async () => (await heard()).pieces[0].held, SOON).toBe(false);
});

test('a rest into a new month crossfades for two seconds, on waking', async ({ play }) => {
  const { page } = await play({ sound: true, save: skipTo(new Player(), 27).use('bed', 'openBed').game.snapshot() });
  const heard = await listen(page);
  await expect.poll(async () => (await heard()).moments.at(-1), SOON).toEqual([1]);
  await page.getByRole('button', { name: 'Rest until Fri, Greening 5' }).click();
  await expect.poll(async () => (await heard()).pieces.map(({ held }) => held), SOON).toEqual([false, true]);
  await expect.poll(async () => (await heard()).pieces[1].peak, SOON).toBeGreaterThan(0.1);

  const { pieces, moments } = await heard();
  const [old, fresh] = pieces;
  // A decoder that added or dropped a block would put a gap in the loop.
  expect(old.seconds).toBeCloseTo(perform(SCORES.quickening).seconds, 3);
  expect(fresh.seconds).toBeCloseTo(perform(SCORES.greening).seconds, 3);
  expect(fresh).toMatchObject({ loop: true, resting: false });
  expect(old.stop - fresh.start).toBeCloseTo(2);
  const together = moments.filter(([out, into]) => out! > 0.1 && into! > 0.1 && out! < 1);
  expect(together).not.toEqual([]);
  for (const gains of together) expect(Math.hypot(...gains)).toBeCloseTo(1, 1);
});
