import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepSettings } from '#electron/host/kept-settings.ts';
import { settingsFileIn } from '#electron/storage/settings-file.ts';
import { systemSettings } from '#renderer/settings/system.ts';
import { t } from '#renderer/text/translate.ts';
import { DEFAULT_SETTINGS } from '#shared/domain/settings.ts';
import { tempFolder } from '../support/temp-folder.ts';

function launch(contents?: string | Buffer, folder = tempFolder()) {
  const file = settingsFileIn(folder);
  if (contents !== undefined) writeFileSync(file, contents);
  const complaints: string[] = [];
  const settings = keepSettings(folder, (reason) => complaints.push(t(reason)));
  const text = (name = 'settings.json') => readFileSync(join(folder, name), 'utf8');
  return { settings, folder, file, complaints, text, said: settings.damage && t(settings.damage) };
}

test('a dragged slider is written once it rests, readably, and is there at the next launch', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { settings, folder, text, said } = launch();
  for (let music = 55; music >= 5; music -= 5) {
    settings.change({ music });
    vi.advanceTimersByTime(100);
  }
  expect([said, readdirSync(folder)]).toEqual([null, []]);
  vi.advanceTimersByTime(500);
  expect(readdirSync(folder)).toEqual(['settings.json']);
  expect(text()).toContain('\n  "music": 5,\n');
  expect(launch(undefined, folder).settings.now()).toEqual({ ...DEFAULT_SETTINGS, music: 5 });
});

test('the system decides language and motion only where the file does not', () => {
  const system = systemSettings({ languages: ['fr-CA', 'es-MX', 'en'], reducedMotion: true });
  const { settings } = launch('{ "reducedMotion": false }');
  settings.follow(system);
  expect(settings.now()).toMatchObject({ language: 'es', reducedMotion: false });
  expect(systemSettings({ languages: ['est', 'de'], reducedMotion: true })).toEqual({
    language: 'en',
    reducedMotion: true,
  });
});

const NOTEPAD = '\uFEFF{\r\n\t"music": 15,\r\n\t"language": "es"\r\n}\r\n';

test.each([
  ['UTF-8', Buffer.from(NOTEPAD)],
  ['UTF-16 LE', Buffer.from(NOTEPAD, 'utf16le')],
  ['UTF-16 BE', Buffer.from(NOTEPAD, 'utf16le').swap16()],
])('a file that Notepad saved as %s reads as a clean one', (_, bytes) => {
  const { settings, said } = launch(bytes);
  expect([said, settings.now()]).toEqual([null, { ...DEFAULT_SETTINGS, music: 15, language: 'es' }]);
});

test.each([
  ['', 'is empty'],
  ['{\n"music": 15\n"hum": 5}', 'has a mistake on line 3'],
  ['{"music": ', 'is cut short or is not JSON'],
  ['\0\0\0\0', 'is cut short or is not JSON'],
  ['[1]', 'holds something other than settings'],
  ['null', 'holds something other than settings'],
])('%j gives the defaults, names the cause once, and is kept', (contents, cause) => {
  const { settings, said, text, folder } = launch(contents);
  expect(settings.now()).toEqual(DEFAULT_SETTINGS);
  expect(said).toContain(`settings.json ${cause}. The old file is kept as settings.damaged-1.json.`);
  expect(text('settings.damaged-1.json')).toBe(contents);
  expect(launch(undefined, folder).said).toBeNull();
});

test('a second damaged file does not replace the first, and a huge one or a folder is not read', () => {
  const { folder, file, text } = launch('first');
  truncateSync(file, 2 ** 20);
  expect(launch(undefined, folder).said).toMatch(/larger than 64 KB.*damaged-2/);
  rmSync(file);
  mkdirSync(file);
  expect(launch(undefined, folder).said).toMatch(/is not a file.*damaged-3/);
  expect(text('settings.damaged-1.json')).toBe('first');
});

test('a bad value or binding loses only itself, at this launch and the next', () => {
  const written = { music: 900, hum: 10, musik: 1, constructor: 1, pad: [], keys: { map: ['KeyY'], use: 'KeyE' } };
  const { settings, said, folder } = launch(JSON.stringify(written));
  const kept = { ...DEFAULT_SETTINGS, hum: 10, keys: { map: ['KeyY'] } };
  expect(settings.now()).toEqual(kept);
  expect(said).toContain('default: music, musik, constructor, pad, keys.use.');
  const next = launch(undefined, folder);
  expect([next.said, next.settings.now()]).toEqual([null, kept]);
});

test('a write that fails leaves the old file, is reported once, and is made good later', () => {
  const { settings, file, complaints, text } = launch('{"music":15}');
  mkdirSync(`${file}.part`);
  for (const music of [20, 25]) {
    settings.change({ music });
    settings.flush();
  }
  expect(complaints).toEqual([expect.stringContaining('could not be saved')]);
  expect([settings.now().music, text()]).toEqual([25, '{"music":15}']);
  rmSync(`${file}.part`, { recursive: true });
  settings.flush();
  expect(JSON.parse(text()).music).toBe(25);
});
