import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { scrub } from '#electron/host/report.ts';
import { openLog } from '#electron/storage/log.ts';
import { decodeReport, encodeReport, type Report } from '#electron/storage/report-file.ts';
import { tempFolder } from '../support/temp-folder.ts';

const LINE = '["host","clock.tick",{}]';
const scene = { start: { save: Uint8Array.of(1, 2, 3) }, lines: [LINE], stateHash: 'a'.repeat(64) };
const REPORT: Report = {
  note: '</b> "ñ"\n',
  versions: { game: '1' },
  scene,
  fault: { kind: 'threw', line: LINE, error: 'Error: no veil', at: 5, scene: { ...scene, lines: [] } },
};

const changed = (files: Record<string, Uint8Array>) => zipSync({ ...unzipSync(encodeReport(REPORT)), ...files });

test('a report reads back as it was written, and holds a shared save once', () => {
  const bytes = encodeReport(REPORT, { 'game.log': 'quiet' });
  expect(decodeReport(bytes)).toEqual(REPORT);
  expect(Object.keys(unzipSync(bytes)).filter((name) => name.endsWith('.smokehoney'))).toHaveLength(1);
});

test.each([
  ['not a problem report', () => strToU8('hello')],
  ['cut short', () => encodeReport(REPORT).slice(0, 100)],
  ['it has no report.json', () => zipSync({ 'photo.png': Uint8Array.of(1) })],
  ['report.json is damaged', () => changed({ 'report.json': strToU8('{"format":2}') })],
  ['the limit is 1 MB', () => changed({ 'report.json': new Uint8Array(2 ** 20 + 1) })],
  ['Line 2 of its game/commands.jsonl', () => changed({ 'game/commands.jsonl': strToU8(`${LINE}\n{}\n`) })],
  ['at most 32 files', () => changed(Object.fromEntries(Array.from({ length: 32 }, (_, i) => [i, Uint8Array.of(1)])))],
])('a bad report is refused: %s', (cause, make) => {
  expect(() => decodeReport(make())).toThrow(cause);
});

test.each([
  ['/home/ann', 'at /home/ann/bees and /home/annie, /media/ann/disk', 'at ~/bees and /home/annie, /media/~/disk'],
  ['C:\\Users\\José M', 'c:\\users\\josé m\\a "C:\\\\Users\\\\José M\\\\b"', '~\\a "~\\\\b"'],
  ['C:\\Users\\José M', 'file:///C:/Users/Jos%C3%A9%20M/c.js', 'file:///~/c.js'],
  ['C:\\Users\\José M', 'C:\\Users\\JOSM~1\\AppData C:\\PROGRA~1\\a', '~\\AppData C:\\PROGRA~1\\a'],
  ['/Users/a.b (1)', '/Users/a.b (1)/x /Users/axb (1)', '~/x /Users/axb (1)'],
  ['/', 'at /?token=abc-_9:1', 'at /?token=…:1'],
])('the home folder %s is scrubbed', (home, text, scrubbed) => {
  expect(scrub(text, home)).toBe(scrubbed);
});

test('the log rations each source, drops repeats, and lets no text pass for an entry', () => {
  const log = openLog(tempFolder());
  const kept = Array.from({ length: 100 }, (_, i) => log.write('window', `error ${Math.floor(i / 2)}`));
  expect(kept.filter(Boolean)).toHaveLength(20);
  log.write('worker', 'one\n2030-01-01 [host] \u001b[2Jtwo %s');
  expect(log.read()).toContain('[worker] one\n  2030-01-01 [host]  [2Jtwo %s');
});

test('the log rotates into two files of bounded size, and keeps the newest', () => {
  const [dataDir, clock] = [tempFolder(), vi.spyOn(performance, 'now')];
  const log = openLog(dataDir);
  for (let minute = 0; minute < 400; minute++) {
    clock.mockReturnValue(minute * 60_000);
    log.write('host', `minute ${minute} `.padEnd(100_000, 'z'));
  }
  clock.mockRestore();
  const files = readdirSync(join(dataDir, 'logs')).toSorted();
  expect(files).toEqual(['game.log', 'game.old.log']);
  for (const file of files) expect(statSync(join(dataDir, 'logs', file)).size).toBeLessThan(520 * 1024);
  expect([0, 399].map((minute) => log.read().includes(`minute ${minute} `))).toEqual([false, true]);
});

test('a log that cannot be written is done without', () => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'logs'), '');
  const log = openLog(dataDir);
  log.write('host', 'lost');
  expect(log.read()).toBe('');
});
