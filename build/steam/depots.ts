// The scripts that steamcmd uploads from: one for the app, and one for each system's depot.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Edition } from '#shared/domain/edition.ts';
import { namesOf, outputOf, resourcesOf, SYSTEMS, UNPACKED, type Packed, type System } from '../packing/layout.ts';
import { readSteamIds } from './ids.ts';

interface Manifest {
  version: string;
  packed?: Packed;
}

interface KeyValues {
  [key: string]: string | number | undefined | KeyValues;
}

function vdf(values: KeyValues, indent = ''): string {
  const lines = Object.entries(values).map(([key, value]) => {
    if (value === undefined) return '';
    if (typeof value !== 'object') return `${indent}"${key}" "${value}"\n`;
    return `${indent}"${key}"\n${indent}{\n${vdf(value, `${indent}\t`)}${indent}}\n`;
  });
  return lines.join('');
}

const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

/** The folders come from three machines, so one may be missing, left from an older version or of the other edition. */
function checkedFolder(project: string, edition: Edition, system: System): Packed {
  const folder = `${outputOf(edition)}/${UNPACKED[system]}`;
  const app = join(project, folder, resourcesOf(edition, system), 'app.asar.unpacked');
  if (!existsSync(app))
    throw new Error(`${folder} does not hold the ${system} build. Unzip it in ${outputOf(edition)}.`);
  const { version, packed } = readManifest(app);
  const wanted = readManifest(project).version;
  if (version !== wanted) throw new Error(`${folder} holds version ${version}, and the project is at ${wanted}.`);
  if (packed?.steamAppId !== edition.steamAppId || packed.demo !== edition.demo) {
    throw new Error(`${folder} was not built for Steam app ${edition.steamAppId}.`);
  }
  return packed;
}

function checkBranch(branch: string): void {
  if (!/^[\w.-]+$/.test(branch)) throw new Error(`"${branch}" is not the name of a Steam branch.`);
  if (/^(default|public)$/i.test(branch)) throw new Error('A script can set only a beta branch live. Use Steamworks.');
}

/** Writes the scripts beside the three folders, and gives the app's. */
export function writeDepots(project: string, { demo, branch }: { demo: boolean; branch?: string }): string {
  if (branch !== undefined) checkBranch(branch);
  const { app, depots } = readSteamIds(project, demo);
  const edition = { demo, steamAppId: app };
  const isStandIn = SYSTEMS.map((system) => checkedFolder(project, edition, system)).some(({ standIn }) => standIn);

  const write = (name: string, values: KeyValues): string => {
    const file = join(project, outputOf(edition), name);
    writeFileSync(file, vdf(values));
    return file;
  };
  for (const system of SYSTEMS) {
    write(`depot-${system}.vdf`, {
      DepotBuild: {
        DepotID: depots[system],
        ContentRoot: UNPACKED[system],
        FileMapping: { LocalPath: '*', DepotPath: '.', Recursive: 1 },
        // With this file beside it, a game takes the id in it over the one that Steam launched.
        FileExclusion: '*steam_appid.txt',
      },
    });
  }
  return write('app.vdf', {
    AppBuild: {
      AppID: app,
      Desc: `${isStandIn ? 'NOT A RELEASE: ' : ''}${namesOf(edition).file} ${readManifest(project).version}`,
      // A preview uploads nothing.
      Preview: isStandIn ? 1 : undefined,
      SetLive: isStandIn ? undefined : branch,
      ContentRoot: '.',
      BuildOutput: 'steamcmd-output',
      Depots: Object.fromEntries(SYSTEMS.map((system) => [depots[system], `depot-${system}.vdf`])),
    },
  });
}
