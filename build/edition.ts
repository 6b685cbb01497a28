import type { Edition } from '#shared/domain/edition.ts';

const MOST_APP_ID = 2 ** 32 - 1;

/** `--mode demo` makes the demo, and STEAM_APP_ID makes a build for Steam. */
export function editionOf(mode: string, { STEAM_APP_ID: id }: NodeJS.ProcessEnv): Edition {
  if (id && (!/^[1-9]\d*$/.test(id) || Number(id) > MOST_APP_ID)) {
    throw new Error(`STEAM_APP_ID must be the number that Steamworks gave the app, and is "${id}".`);
  }
  return { demo: mode === 'demo', steamAppId: id ? Number(id) : null };
}
