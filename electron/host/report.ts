import { homedir, release } from 'node:os';
import type { Settings } from '#shared/domain/settings.ts';
import type { SaveFile } from '#shared/protocol/save-files.ts';
import manifest from '../../package.json' with { type: 'json' };
import { encodeReport, type Evidence } from '../storage/report-file.ts';

export const VERSIONS: Record<string, string> = {
  game: manifest.version,
  shell: process.versions.electron ? `Electron ${process.versions.electron}` : 'browser',
  node: process.versions.node,
  system: `${process.platform} ${release()} ${process.arch}`,
};

/** A folder's name as a path gives it, and as an address does. */
const spellings = (name: string): string => `(?:${RegExp.escape(name)}|${RegExp.escape(encodeURI(name))})`;

/** Windows's other name for a folder, such as `JOSEMA~1`, by which it gives the temporary folder. */
const SHORT_NAME = '[^\\\\/\\s]{1,6}~\\d+(?:\\.\\w{1,3})?';

/**
 * Takes out the home folder, its name wherever else a path has it, and the browser shell's token. Slashes may lean
 * either way, and are doubled in JSON.
 */
export function scrub(text: string, home = homedir()): string {
  const names = home.split(/[\\/]/).filter(Boolean);
  const tokenless = text.replaceAll(/token=[\w-]+/g, 'token=…');
  if (names.length === 0) return tokenless;
  const [slash, end] = ['[\\\\/]{1,2}', '(?![\\p{L}\\p{N}_-])'];
  const lead = /^[\\/]/.test(home) ? slash : '';
  const path = [...names.slice(0, -1).map(spellings), `(?:${SHORT_NAME}|${spellings(names.at(-1)!)})`].join(slash);
  return tokenless
    .replaceAll(new RegExp(lead + path + end, 'giu'), '~')
    .replaceAll(new RegExp(`(?<=[\\\\/])${spellings(names.at(-1)!)}${end}`, 'giu'), '~');
}

/** The commands are left as they were given, since a changed one would lead to another game. */
export function reportFile({ scene, fault }: Evidence, note: string, settings: Settings, log: string): SaveFile {
  const report = {
    note: scrub(note),
    versions: VERSIONS,
    scene,
    fault: fault && { ...fault, error: scrub(fault.error) },
  };
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(/[T:]/g, '-');
  return {
    name: `smoke-and-honey-report-${stamp}.zip`,
    bytes: encodeReport(report, { 'settings.json': JSON.stringify(settings, null, 2), 'game.log': scrub(log) }),
  };
}
