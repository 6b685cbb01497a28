import { createRequire } from 'node:module';

/** All that the game asks of Steam. Nothing here throws. */
export interface Steam {
  /** Whether Steam is there. While it is not, each call tries again. */
  connect(): boolean;
  /** Works only when connected, and before Electron is ready. */
  enableOverlay(): void;
  /** Whether Steam took it. */
  unlock(apiName: string): boolean;
}

/** The part of steamworks.js that is used. */
export interface Steamworks {
  init(appId: number): { achievement: { activate(apiName: string): boolean } };
  electronEnableSteamOverlay(): void;
}

/** Not `import()`: Steam must be started before Electron is ready, which would not wait for it. */
const loadSteamworks = (): typeof import('steamworks.js') => createRequire(import.meta.url)('steamworks.js');

/** Loading the module throws on a system that it was not built for, and `init` throws when Steam is not running. */
export function steamClient(
  appId: number,
  log: (text: string) => void,
  load: () => Steamworks = loadSteamworks,
): Steam {
  const logged = new Set<string>();
  let client: ReturnType<Steamworks['init']> | undefined;

  function attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      const text = `Playing without Steam: ${error instanceof Error ? error.message : String(error)}`;
      if (!logged.has(text)) log(text);
      logged.add(text);
      return undefined;
    }
  }

  return {
    connect: () => Boolean((client ??= attempt(() => load().init(appId)))),
    enableOverlay() {
      if (client) attempt(() => load().electronEnableSteamOverlay());
    },
    unlock: (apiName) => attempt(() => client?.achievement.activate(apiName)) ?? false,
  };
}
