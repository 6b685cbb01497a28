import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { perform } from '#assets/music/perform.ts';
import { SCORES } from '#assets/music/scores/index.ts';
import { hertz, RATE } from '#assets/music/synth/filter.ts';
import { playPart } from '#assets/music/synth/mix.ts';
import { VOICES, type VoiceName } from '#assets/music/synth/voices.ts';
import { MONTHS, type Month } from '#shared/domain/calendar.ts';
import { oggFile } from '../../build/audio/music-files.ts';
import { decodeOgg } from '../../build/audio/ogg.ts';
import { centsOff, recordingFaults, strengthAt } from './listening.ts';

const CLEAR = 0.9;

const decode = (month: Month) => decodeOgg(readFileSync(oggFile(month)));

/** The share of the tune's notes that stand 6 dB above the semitones on either side. */
function tuneHeard(samples: Float32Array, month: Month): number {
  const tune = perform(SCORES[month]).parts.flatMap(({ role, notes }) => (role === 'tune' ? notes : []));
  const notes = tune.filter(({ seconds, start }) => seconds > 0.25 && (start + 0.25) * RATE < samples.length);
  const heard = notes.filter(({ start, pitch }) => {
    const during = samples.subarray((start + 0.05) * RATE, (start + 0.25) * RATE);
    const [below, on, above] = [-1, 0, 1].map((step) => strengthAt(during, hertz(pitch + step)));
    return on! > 2 * Math.max(below!, above!);
  });
  return heard.length / notes.length;
}

test.each(MONTHS)('%s is a clean loop in which its tune can be heard', async (month) => {
  const { channels, rate } = await decode(month);
  expect([channels.length, rate]).toEqual([2, RATE]);
  expect(recordingFaults(channels, perform(SCORES[month]).seconds)).toEqual([]);
  const both = channels[0]!.map((sample, i) => sample + channels[1]![i]!);
  expect(tuneHeard(both, month)).toBeGreaterThan(CLEAR);
  expect(tuneHeard(both, month === 'reaping' ? 'deepcold' : 'reaping')).not.toBeGreaterThan(CLEAR);
});

describe('a spoiled recording is caught', () => {
  let channels: Float32Array[];
  beforeAll(async () => ({ channels } = await decode('greening')));

  test.each<[string, (samples: Float32Array) => Float32Array]>([
    ['is the wrong length', (samples) => samples.subarray(128)],
    ['is at the wrong level', (samples) => samples.map((sample) => sample * 0.8)],
    ['clips', (samples) => samples.with(RATE, 1)],
    ['has DC', (samples) => samples.map((sample) => sample + 0.005)],
    ['falls silent', (samples) => samples.slice().fill(0, 10 * RATE, 11 * RATE)],
    ['clicks at the seam', (samples) => samples.map((sample, i) => sample + Math.max(0, 0.1 - i / RATE))],
    ['changes level at the seam', (samples) => samples.slice().fill(0, 0, RATE / 20)],
  ])('one that %s', (fault, spoil) => {
    expect(recordingFaults(channels.map(spoil), perform(SCORES.greening).seconds)).toContain(fault);
  });
});

const PITCHED = (Object.keys(VOICES) as VoiceName[]).filter((voice) => voice !== 'brushes');
const sound = (voice: VoiceName, pitch: number) =>
  playPart({ player: { voice, pan: 0 }, notes: [{ start: 0, seconds: 2, pitch, force: 0.8 }] }, 2 * RATE);

test.each(PITCHED)('the %s is within 4 cents of true at both ends of its range', (voice) => {
  for (const pitch of VOICES[voice].range) expect(Math.abs(centsOff(sound(voice, pitch), pitch))).toBeLessThan(4);
});

test('a sharp note is caught', () => {
  expect(centsOff(sound('flute', 69.1), 69)).toBeGreaterThan(4);
});
