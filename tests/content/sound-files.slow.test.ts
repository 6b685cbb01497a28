import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RATE } from '#assets/music/synth/filter.ts';
import { meanSquare, peakOf } from '#assets/music/synth/loudness.ts';
import list from '#assets/sound/baked/list.json';
import { LOOP_MARGIN } from '#assets/sound/baking.ts';
import { RECIPES } from '#assets/sound/index.ts';
import { samplesIn } from '#assets/sound/synth.ts';
import { decodeOgg } from '../../build/audio/ogg.ts';

const FOLDER = join(import.meta.dirname, '../../assets/sound/baked');
const decibels = (gain: number) => 20 * Math.log10(gain);
const levelOf = (wave: Float32Array) => decibels(Math.sqrt(meanSquare(wave)));

async function baked(name: string) {
  const { channels, rate } = await decodeOgg(readFileSync(join(FOLDER, `${name}.ogg`)));
  expect([channels.length, rate]).toEqual([1, RATE]);
  expect(decibels(peakOf(channels[0]!)), 'headroom').toBeLessThan(-3);
  return channels[0]!;
}

test('the files and their list are those of the recipes', () => {
  const files = readdirSync(FOLDER).filter((file) => file !== 'list.json');
  expect(files.toSorted()).toEqual(
    Object.keys(RECIPES)
      .map((name) => `${name}.ogg`)
      .toSorted(),
  );
  // Windows and macOS could not hold two that differ only in case.
  expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(files.length);
  const amounts = Object.entries(RECIPES).map(([name, one]) => [name, one.kind === 'shot' ? one.takes : one.seconds]);
  expect({ ...list.shots, ...list.loops }).toEqual(Object.fromEntries(amounts));
});

test.each(Object.entries(list.shots))(
  '%s: each take is at its level, and starts and ends in silence',
  async (name, takes) => {
    const wave = await baked(name);
    const slot = wave.length / takes;
    for (let take = 0; take < takes; take++) {
      const one = wave.subarray(take * slot, (take + 1) * slot);
      const peak = decibels(peakOf(one));
      expect(Math.abs(peak - RECIPES[name]!.db)).toBeLessThan(3);
      for (const edge of [one.subarray(0, 16), one.subarray(-16)])
        expect(decibels(peakOf(edge))).toBeLessThan(peak - 30);
    }
  },
);

test.each(Object.entries(list.loops))(
  '%s: the loop is at its level, with no click or lurch at its seam',
  async (name, seconds) => {
    const [wave, margin] = [await baked(name), samplesIn(LOOP_MARGIN)];
    expect(wave.length).toBe(samplesIn(seconds) + 2 * margin);
    const round = wave.subarray(margin, -margin);
    expect(Math.abs(levelOf(round) - RECIPES[name]!.db)).toBeLessThan(1);

    const steps = round.map((value, i) => Math.abs(value - round.at(i - 1)!));
    expect(steps[0]).toBeLessThan(steps.toSorted()[Math.floor(steps.length * 0.999)]!);
    // What lies past each end is the other end, but for the codec's own noise.
    const [head, pastEnd] = [round.subarray(0, margin / 2), wave.subarray(-margin)];
    expect(levelOf(head.map((value, i) => value - pastEnd[i]!))).toBeLessThan(
      Math.max(levelOf(head), levelOf(round)) - 6,
    );
  },
);
