import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { perform } from '#assets/music/perform.ts';
import { contentCounts } from '#simulation/index.ts';
import { oggFile } from '../../build/audio/music-files.ts';
import { makeCapsules, makeLogos } from '../../build/press/art.ts';
import { barLines, cutList, FPS, HEIGHTS, LOOPS, MUSIC, SCREEN, stretches } from '../../build/press/cut.ts';
import { factSheet } from '../../build/press/facts.ts';
import { ffmpeg } from '../../build/press/ffmpeg.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { HEROES, SCENES } from './scenes.ts';

function read(file: string) {
  const { width, height, data } = PNG.sync.read(readFileSync(file));
  expect(basename(file)).toContain(`${width}x${height}`);
  const isClear = (x: number, y: number) => data[(y * width + x) * 4 + 3] === 0;
  return { width, height, isClear, isSolid: data.every((byte, i) => i % 4 < 3 || byte === 255) };
}

describe('the painted art', () => {
  test('the capsules are the store’s three sizes, with no hole in them', () => {
    expect(makeCapsules(tempFolder()).map(read)).toMatchObject([
      { width: 460, height: 215, isSolid: true },
      { width: 231, height: 87, isSolid: true },
      { width: 315, height: 250, isSolid: true },
    ]);
  });

  test('the logo is 1200 square, on a clear ground that it does not run off', () => {
    const { width, height, isClear } = read(makeLogos(tempFolder())[0]);
    expect([width, height, isClear(600, 600)]).toEqual([1200, 1200, false]);
    const along = Array.from({ length: 1200 }, (_, i) => i);
    expect(along.filter((i) => !(isClear(i, 0) && isClear(i, 1199) && isClear(0, i) && isClear(1199, i)))).toEqual([]);
  });
});

describe('the trailer', () => {
  const shots = cutList();

  test('lasts 60 to 90 seconds, as its music does, and ends on the logo', () => {
    const seconds = shots.reduce((sum, { frames }) => sum + frames, 0) / FPS;
    expect(seconds).toBeGreaterThan(60);
    expect(seconds).toBeLessThan(90);
    expect(seconds).toBeCloseTo(
      stretches().reduce((sum, { from, to }) => sum + to - from, 0),
      1,
    );
    expect(shots.at(-1)!.scene).toBe('title');
  });

  test('is cut where the game’s recording has a downbeat', () => {
    expect(existsSync(oggFile(MUSIC.month))).toBe(true);
    const bass = perform(MUSIC.score).parts.flatMap(({ role, notes }) => (role === 'bass' ? notes : []));
    let played = 0;
    const heard = stretches().flatMap(({ from, to }) => {
      const shift = (played += to - from) - to;
      return bass.flatMap(({ start }) => (start >= from && start < to ? [start + shift] : []));
    });
    const offBy = (line: number) => Math.min(...heard.map((start) => Math.abs(start - line)));
    expect(
      barLines()
        .slice(0, -1)
        .filter((line) => offBy(line) > 0.06),
    ).toEqual([]);
  });

  test('every shot and loop has its scene, and every crop lies inside the film and scales by a whole number', () => {
    const uses = [...shots, ...Object.values(LOOPS)];
    expect(new Set(uses.map(({ scene }) => scene))).toEqual(new Set(Object.keys(SCENES)));
    for (const { scene, crop } of uses.filter((use) => use.crop)) {
      const [left, top, width, height] = crop!;
      expect(left + width, scene).toBeLessThanOrEqual((HEIGHTS[scene] * 16) / 9);
      expect(top + height, scene).toBeLessThanOrEqual(HEIGHTS[scene]);
      expect([SCREEN.width % width, SCREEN.height % height], scene).toEqual([0, 0]);
    }
  });
});

test('there are six screenshots', () => {
  expect(Object.keys(HEROES)).toEqual(['frame', 'harvest', 'town', 'market', 'hive-yard', 'home']);
});

test('the fact sheet counts what is in the game', () => {
  const { people, recipes } = contentCounts();
  expect(factSheet()).toContain(`${people} townspeople`);
  expect(factSheet()).toContain(`${recipes} recipes`);
});

afterEach(() => void vi.unstubAllEnvs());

test('without ffmpeg, the error says what needs it', () => {
  vi.stubEnv('PATH', tempFolder());
  expect(() => ffmpeg('-version')).toThrow('The loops and the trailer need ffmpeg');
});
