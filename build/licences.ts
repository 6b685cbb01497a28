// The licences of every package that the game's own code imports, and of all that those need.
// An install from git builds on Node 20, so this uses nothing newer.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import type { Licensed } from '#shared/domain/licences.ts';

const ROOT = join(import.meta.dirname, '..');
const MODULE = 'virtual:licences';
const IMPORT = /(?:from|import)[ (]'((?:@[\w.-]+\/)?[a-z][\w.:-]*)[^']*'/g;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

interface Manifest {
  name: string;
  version: string;
  license: string;
  dependencies?: Record<string, string>;
}

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

const imported = (): string[] =>
  ['electron', 'renderer', 'shared', 'simulation']
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' }).map((file) => join(top, file)),
    )
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .flatMap((file) => [...read(ROOT, file).matchAll(IMPORT)].map(([, name]) => name!))
    .filter((name) => !isBuiltin(name) && name !== MODULE);

function folderOf(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (from === dirname(from)) throw new Error(`The package "${name}" is not installed`);
  return folderOf(name, dirname(from));
}

export function shippedLicences(): Licensed[] {
  const folders = new Set(imported().map((name) => folderOf(name, ROOT)));
  const shipped = new Map<string, Licensed>();
  for (const folder of folders) {
    const { name, version, license, dependencies = {} } = JSON.parse(read(folder, 'package.json')) as Manifest;
    const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
    const text = files.map((file) => read(folder, file).trim()).join('\n\n');
    shipped.set(`${name} ${version}`, { name, version, licence: license, text });
    // Electron's own dependencies only download it, and types are gone by the time the game runs.
    for (const needed of name === 'electron' ? [] : Object.keys(dependencies))
      if (!needed.startsWith('@types/')) folders.add(folderOf(needed, folder));
  }
  return [...shipped.values()].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Gives the credits their list at each build, so that it cannot fall behind. */
export const licences = (): Plugin => ({
  name: 'licences',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(shippedLicences())}` : null),
});
