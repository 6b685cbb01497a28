import { withGame } from './e2e.ts';
import type { Player } from './player.ts';

/** For screenshots: opens a player's game, with a way to press a button and a way to take a picture after a wait. */
export const scenes =
  (
    fileFor: (picture: string) => string,
    { settleMs = 600, ...size }: { settleMs?: number; width?: number; height?: number } = {},
  ) =>
  (player: Player, steps: (press, picture, page) => Promise<void>) =>
    withGame({ save: player.game.snapshot(), ...size }, ({ page, shot }) =>
      steps(
        (name: string | RegExp) => page.getByRole('button', { name }).first().click(),
        async (name: string, after = settleMs) => {
          await page.waitForTimeout(after);
          await shot(fileFor(name));
        },
        page,
      ),
    );
