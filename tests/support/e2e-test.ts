import { test as base, expect } from '@playwright/test';
import { sharingABrowser } from './e2e-shells.ts';
import { openGame, type GameOptions, type OpenGame } from './e2e.ts';

/** `play` opens a game. Each is closed after the test, which fails if any of them met an error. */
export const test = base.extend<{ play: (options?: GameOptions) => Promise<OpenGame> }, { oneBrowser: void }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  oneBrowser: [({}, use) => sharingABrowser(use), { scope: 'worker', auto: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  play: async ({}, use, info) => {
    const games: OpenGame[] = [];
    await use(async (options) => {
      const game = await openGame(options);
      // Otherwise a click on something that is not there waits for as long as the whole test may.
      game.page.setDefaultTimeout(60_000);
      games.push(game);
      return game;
    });
    const errors = games.flatMap((game) => game.errors());
    const last = games.at(-1);
    if (info.status !== info.expectedStatus && last && !last.page.isClosed())
      await last.shot(info.outputPath('end.png'));
    await Promise.all(games.map((game) => game.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
