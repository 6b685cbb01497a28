// electron-builder.yml, changed for one edition. The builder's own `extends` can add to a list but not empty it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';
import { parse } from 'yaml';
import type { Edition } from '#shared/domain/edition.ts';
import { namesOf, outputOf, type System } from './layout.ts';

export interface Packing {
  project: string;
  system: System;
  edition: Edition;
  /** Signed with a real certificate, and notarized on a Mac. */
  release?: boolean;
}

const NOTARY = ['APPLE_API_KEY', 'APPLE_API_KEY_ID', 'APPLE_API_ISSUER'];

/** Without these the builder only warns, and leaves an app that Gatekeeper refuses. */
export function checkCredentials({ system, release }: Packing, env: NodeJS.ProcessEnv): void {
  const missing = release && system === 'mac' ? NOTARY.filter((name) => !env[name]) : [];
  if (missing.length > 0) throw new Error(`A Mac release must be notarized. Set ${missing.join(', ')}.`);
}

/** The demo has names of its own, so that it installs beside the game, and leaves saves to open in the game. */
const asDemo = (settings: Configuration, edition: Edition): Configuration => ({
  ...settings,
  appId: 'com.smokeandhoney.demo',
  productName: `${settings.productName} Demo`,
  executableName: namesOf(edition).file,
  mac: { ...settings.mac, executableName: namesOf(edition).bundle },
  fileAssociations: [],
});

const withoutSteam = (settings: Configuration): Configuration => ({
  ...settings,
  files: [...(settings.files as string[]), '!node_modules/steamworks.js/**'],
});

const asRelease = (settings: Configuration): Configuration => ({
  ...settings,
  electronFuses: { ...settings.electronFuses, enableNodeCliInspectArguments: false },
  // With no identity named the builder looks for a Developer ID. A null would skip signing.
  mac: { ...settings.mac, identity: undefined, type: 'distribution', forceCodeSigning: true, notarize: true },
  win: { ...settings.win, forceCodeSigning: true },
});

export function settingsFor({ project, edition, release }: Packing): Configuration {
  let settings = parse(readFileSync(join(project, 'electron-builder.yml'), 'utf8')) as Configuration;
  if (edition.demo) settings = asDemo(settings, edition);
  if (edition.steamAppId === null) settings = withoutSteam(settings);
  if (release) settings = asRelease(settings);
  const name = namesOf(edition).file;
  return {
    ...settings,
    directories: { ...settings.directories, output: outputOf(edition) },
    extraMetadata: { name, productName: settings.productName, desktopName: `${name}.desktop` },
  };
}
