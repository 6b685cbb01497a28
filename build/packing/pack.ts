// Packs the build that is in out/ for one system: an installer and a zip for itch.io, or a folder for Steam.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arch, build, Platform, type Configuration } from 'electron-builder';
import { namesOf, outputOf, programOf, UNPACKED, type Packed } from './layout.ts';
import { settingsFor, type Packing } from './settings.ts';
import { writeZip } from './zip.ts';

const PLATFORMS = { windows: Platform.WINDOWS, mac: Platform.MAC, linux: Platform.LINUX };

/** A folder in the shape of Electron's, which lets a test check what is packed with no download. */
export interface StandIn {
  electronDist: string;
  electronVersion: string;
}

const itchManifest = (program: string): string => `[[actions]]\nname = "play"\npath = "${program}"\n`;

/** Only macOS has `codesign`. */
const roundStandIn = (settings: Configuration, standIn: StandIn): Configuration => ({
  ...settings,
  ...standIn,
  electronFuses: { ...settings.electronFuses, resetAdHocDarwinSignature: false },
  mac: { ...settings.mac, identity: null },
});

async function runBuilder(packing: Packing, standIn?: StandIn): Promise<void> {
  const { project, system, edition } = packing;
  const output = join(project, outputOf(edition));
  const settings = standIn ? roundStandIn(settingsFor(packing), standIn) : settingsFor(packing);
  const packed: Packed = { ...edition, standIn: Boolean(standIn) };
  // Settings given as an object would be merged with electron-builder.yml. A file takes its place.
  const config = join(output, 'settings.json');
  mkdirSync(output, { recursive: true });
  writeFileSync(config, JSON.stringify({ ...settings, extraMetadata: { ...settings.extraMetadata, packed } }, null, 2));

  // Only macOS can merge a universal app, so a stand-in's is one half of it.
  const isHalf = system === 'mac' && standIn;
  const arch = system === 'mac' && !isHalf ? Arch.universal : Arch.x64;
  const isFolderOnly = standIn || edition.steamAppId !== null;
  const targets = isFolderOnly ? PLATFORMS[system].createTarget('dir', arch) : PLATFORMS[system].createTarget();
  await build({ projectDir: project, config, targets, publish: 'never' });
  if (isHalf) renameSync(join(output, 'mac'), join(output, UNPACKED.mac));
}

/** Gives the unpacked folder and its zip. */
export async function pack(packing: Packing, standIn?: StandIn): Promise<{ folder: string; zip: string }> {
  const { project, system, edition } = packing;
  const output = join(project, outputOf(edition));
  const folder = join(output, UNPACKED[system]);
  rmSync(folder, { recursive: true, force: true });
  await runBuilder(packing, standIn);

  const { version } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')) as { version: string };
  const store = edition.steamAppId === null ? 'itch' : 'steam';
  const zip = join(
    output,
    `${standIn ? 'NOT-A-RELEASE-' : ''}${namesOf(edition).file}-${version}-${store}-${system}.zip`,
  );
  // Steam's zip only carries the folder to the machine that uploads all three.
  const contents =
    store === 'steam'
      ? { under: UNPACKED[system] }
      : { texts: { '.itch.toml': itchManifest(programOf(edition, system)) } };
  await writeZip(zip, { folder, ...contents });
  return { folder, zip };
}
