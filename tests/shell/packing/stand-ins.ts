// Folders in the shape of Electron's for each system. Linux's prints its arguments, and the others cannot run.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import electron from 'electron/package.json' with { type: 'json' };
import plist from 'plist';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import type { System } from '../../../build/packing/layout.ts';
import type { StandIn } from '../../../build/packing/pack.ts';

/** What Electron's binary holds for its fuses: a marker, a version, a count and the flags, here as it ships them. */
const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011';

export const FRAMEWORK = 'Contents/Frameworks/Electron Framework.framework';

function put(file: string, content: string | Uint8Array, mode = 0o644): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode });
}

function windows(folder: string): void {
  const program = NtExecutable.createEmpty(false, false);
  const resources = NtExecutableResource.from(program);
  const version = Resource.VersionInfo.createEmpty();
  version.lang = 1033;
  version.setStringValues({ lang: 1033, codepage: 1200 }, { ProductName: 'Electron' });
  version.outputToResourceEntries(resources.entries);
  resources.entries.push({ type: 10, id: 1, lang: 1033, codepage: 1200, bin: new TextEncoder().encode(FUSES).buffer });
  resources.outputResource(program);
  put(join(folder, 'electron.exe'), new Uint8Array(program.generate()));
}

function mac(folder: string): void {
  const bundle = (path: string, name: string): void => {
    put(join(path, 'Contents/Info.plist'), plist.build({ CFBundleExecutable: name }));
    put(join(path, 'Contents/MacOS', name), 'stand-in', 0o755);
  };
  const app = join(folder, 'Electron.app');
  bundle(app, 'Electron');
  bundle(join(app, 'Contents/Frameworks/Electron Helper.app'), 'Electron Helper');
  mkdirSync(join(app, 'Contents/Resources'));
  put(join(app, FRAMEWORK, 'Versions/A/Electron Framework'), FUSES, 0o755);
  symlinkSync('A', join(app, FRAMEWORK, 'Versions/Current'));
  symlinkSync('Versions/Current/Electron Framework', join(app, FRAMEWORK, 'Electron Framework'));
}

const linux = (folder: string): void =>
  put(join(folder, 'electron'), `#!/bin/sh\nprintf '[%s]' "$@"\n# ${FUSES}`, 0o755);

export function standIn(system: System, folder: string): StandIn {
  ({ windows, mac, linux })[system](folder);
  return { electronDist: folder, electronVersion: electron.version };
}
