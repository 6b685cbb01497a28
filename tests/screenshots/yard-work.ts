import { onTheRound } from '../support/care-saves.ts';
import { carrying } from '../support/closeup-saves.ts';
import { withGame } from '../support/e2e.ts';
import { withYardSetUp } from '../support/situations.ts';

export async function shoot(fileFor: (picture: string) => string) {
  const stock = { feeder: 2, excluder: 2, 'super-box': 1, 'pollen-patty': 2, 'entrance-reducer': 2 };
  const player = onTheRound(carrying(withYardSetUp(), stock));
  await withGame({ save: player.game.snapshot() }, async ({ page, shot }) => {
    await page.getByRole('button', { name: 'Yard work' }).click();
    await page.waitForTimeout(600);
    await shot(fileFor('yard-work'));
  });
}
