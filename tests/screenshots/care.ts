import { hiveStackView } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { afterTheRound, inWinter, takeOut } from '../support/care-saves.ts';
import { atBobsHive, carrying } from '../support/closeup-saves.ts';
import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';
import { withCappedSuper } from '../support/situations.ts';

const PAINTED = '.closeup[aria-busy=false]';

function dressed() {
  const player = carrying(atBobsHive(), {
    feeder: 1,
    'entrance-reducer': 1,
    'winter-wrap': 1,
    sugar: 4,
    'queen-bee': 1,
    oxalic: 1,
  });
  for (const item of ['feeder', 'entrance-reducer', 'winter-wrap', 'sugar', 'sugar']) {
    const { add, care } = player.see(hiveStackView);
    player.do([...add, ...care].find(({ look }) => look.item === item)!.offer);
  }
  return player;
}

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({ save: dressed().game.snapshot() }, async ({ page, shot }) => {
    await page.locator(PAINTED).waitFor();
    await page.getByRole('radio', { name: 'Feeder' }).check({ force: true });
    await shot(fileFor('care-fittings'));
    await page.getByRole('button', { name: 'Choose a feed' }).click();
    await page.getByRole('dialog').waitFor();
    await page.waitForTimeout(400);
    await shot(fileFor('care-feeds'));
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Rename' }).click();
    await page.getByRole('textbox').fill('Queen Béatrice {I}');
    await page.waitForTimeout(400);
    await shot(fileFor('care-naming'));
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.keyboard.press('Escape');
    await page.locator(PAINTED).waitFor({ state: 'hidden' });
    await page.waitForTimeout(1500);
    await shot(fileFor('care-yard'));
  });

  const screens = {
    'care-round': afterTheRound(withCappedSuper().wait(240)),
    'care-winter': afterTheRound(inWinter().wait(240)),
  };
  for (const [name, player] of Object.entries(screens)) {
    await withGame({ save: player.game.snapshot() }, async ({ page, shot }) => {
      await page.locator(PAINTED).waitFor();
      await shot(fileFor(name));
    });
  }

  const moving = takeOut(takeOut(carrying(new Player(), { frames: 10 }).wait(240).use('h1', 'openHive'), 4), 0);
  moving.do(moving.see(inspectionView).frames[5]!.lift);
  await withGame({ save: moving.game.snapshot() }, async ({ page, shot }) => {
    await page.getByRole('button', { name: 'Swap' }).waitFor();
    await page.waitForTimeout(3000);
    await shot(fileFor('care-take-out'));
    await page.keyboard.press('r');
    await page.waitForTimeout(400);
    await shot(fileFor('care-spares'));
  });
}
