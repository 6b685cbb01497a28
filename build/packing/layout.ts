// What each edition is called, and where its packed files are.
import type { Edition } from '#shared/domain/edition.ts';

export const SYSTEMS = ['windows', 'mac', 'linux'] as const;
export type System = (typeof SYSTEMS)[number];

/** What a packed app's package.json says of it, under `packed`. */
export interface Packed extends Edition {
  /** Packed round a stand-in for Electron, which cannot run. */
  standIn: boolean;
}

export const outputOf = ({ demo, steamAppId }: Edition): string =>
  `out/dist${steamAppId === null ? '' : '-steam'}${demo ? '-demo' : ''}`;

/** electron-builder's names for the folders that it packs into. */
export const UNPACKED = { windows: 'win-unpacked', mac: 'mac-universal', linux: 'linux-unpacked' } as const;

export const namesOf = ({ demo }: Edition) =>
  demo
    ? { file: 'smoke-and-honey-demo', bundle: 'Smoke and Honey Demo' }
    : { file: 'smoke-and-honey', bundle: 'Smoke and Honey' };

/** What a store launches, within the unpacked folder. */
export function programOf(edition: Edition, system: System): string {
  const { file, bundle } = namesOf(edition);
  return { windows: `${file}.exe`, mac: `${bundle}.app`, linux: `${file}.sh` }[system];
}

/** The folder that holds app.asar, within the unpacked folder. */
export const resourcesOf = (edition: Edition, system: System): string =>
  system === 'mac' ? `${programOf(edition, system)}/Contents/Resources` : 'resources';
