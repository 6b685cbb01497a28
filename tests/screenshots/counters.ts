import { withGame } from '../support/e2e.ts';
import { atJunes, listing, withEnergy, withParcelWaiting } from '../support/errands.ts';
import { Player } from '../support/player.ts';

export async function shoot(fileFor: (picture: string) => string) {
  for (const dead of [false, true]) {
    const player = atJunes(withParcelWaiting({ dead }));
    player.do(listing(player, 'cedarBend', 'queen-bee'));
    await withGame(
      { save: player.game.snapshot(), width: dead ? 1920 : 1280, height: dead ? 1080 : 720 },
      async ({ page, shot }) => {
        const button = (name: string | RegExp) => page.getByRole('button', { name });
        await button('Sign for it').waitFor();
        if (!dead) await shot(fileFor('post-waiting'));
        await button(dead ? 'Feed & Supply' : /Hartley/).click();
        await page.addStyleTag({ content: '.post-carried { animation: none !important }' });
        await button('Sign for it').click();
        await page.getByRole('img', { name: /The parcel, open/ }).waitFor();
        await shot(fileFor(dead ? 'post-dead' : 'post-collected'));
      },
    );
  }

  const hungry = withEnergy(new Player(), 12).use('diner-counter', 'openDiner');
  await withGame({ save: hungry.game.snapshot(), width: 1280, height: 720 }, async ({ page, shot }) => {
    const button = (name: string | RegExp) => page.getByRole('button', { name });
    await button(/^Sack lunch/).click();
    await button(/^Buy/).click();
    await button(/^Farmer/).click();
    await button(/^Order/).click();
    await page.locator('.diner-fed').waitFor();
    await shot(fileFor('diner-eaten'));
    await page.keyboard.press('Escape');
    await page.getByRole('group', { name: 'Today’s meals' }).waitFor();
    await page.waitForTimeout(1500);
    await shot(fileFor('diner-buff'));
  });

  const shopper = new Player().use('supply-counter', 'openShop');
  await withGame({ save: shopper.game.snapshot(), width: 1280, height: 720 }, async ({ page, shot }) => {
    await page.getByRole('button', { name: /^Complete hive/ }).click();
    await page.getByRole('button', { name: 'More', exact: true }).click();
    await shot(fileFor('shop-several'));
  });
}
