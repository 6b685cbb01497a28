import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';

export async function shoot(fileFor: (picture: string) => string) {
  for (const [name, day, width, height] of [
    ['spring', 0, 1280, 720],
    ['summer', 57, 1920, 1080],
  ] as const) {
    const shopper = edited(new Player().use('supply-counter', 'openShop'), ({ clock }) => (clock.day = day));
    await withGame({ save: shopper.game.snapshot(), width, height }, async ({ page, shot }) => {
      await page.getByRole('button', { name: 'Seeds', exact: true }).click();
      await page.getByRole('button', { name: /^Coneflower seeds/ }).click();
      await shot(fileFor(`seed-rack-${name}`));
    });
  }
}
