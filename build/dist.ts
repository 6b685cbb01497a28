import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { Command } from 'commander';
import type { System } from './packing/layout.ts';
import { pack } from './packing/pack.ts';
import { checkCredentials } from './packing/settings.ts';
import { readSteamIds } from './steam/ids.ts';

const project = join(import.meta.dirname, '..');
const HOSTS: Partial<Record<NodeJS.Platform, System>> = { win32: 'windows', darwin: 'mac' };

const command = new Command('npm run dist --')
  .description('Builds the game and packs it for this system.')
  .option('--demo', 'the one-season demo', false)
  .option('--steam', 'a folder for Steam, in place of the installer and the zip for itch.io', false)
  .option('--release', 'sign with a real certificate, and notarize on a Mac', false)
  .parse();
const { demo, steam, release } = command.opts<{ demo: boolean; steam: boolean; release: boolean }>();

try {
  const edition = { demo, steamAppId: steam ? readSteamIds(project, demo).app : null };
  const packing = { project, system: HOSTS[process.platform] ?? 'linux', edition, release };
  checkCredentials(packing, process.env);
  // The edition is baked into the build, so whatever is in out/ may be of another.
  const env = { ...process.env, STEAM_APP_ID: String(edition.steamAppId ?? '') };
  execSync(`npm run -s ${demo ? 'build:demo' : 'build'}`, { cwd: project, env, stdio: 'inherit' });
  console.log(`Packed ${(await pack(packing)).zip}`);
} catch (error) {
  command.error((error as Error).message);
}
