import { patchesView, stopWatching } from '#shared/contracts/dances.ts';
import { decode, eachDancer, meanRun, openedAt } from '../support/dancing.ts';
import { withGame } from '../support/e2e.ts';
import { heldStill } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';

export async function shoot(fileFor: (picture: string) => string) {
  const player = openedAt(new Player().restTo(20).restUntilSunny(), 11);
  let read = { degrees: 0, ms: 0 };
  for (const dancer of eachDancer(player)) {
    if (player.see(patchesView).length >= 2) {
      read = meanRun(dancer);
      player.do(stopWatching({}));
      break;
    }
    decode(player, dancer);
  }
  await withGame({ save: player.game.snapshot() }, async ({ page, shot }) => {
    const press = async (key: string, times = 1) => {
      for (let i = 0; i < times; i++) await page.keyboard.press(key);
    };
    await heldStill(page);
    await shot(fileFor('dances-comb'));
    await press('b');
    await page.getByRole('button', { name: 'Read a dance' }).click();
    await page.getByRole('button', { name: 'Mark it' }).waitFor();
    await press(read.degrees < 0 ? 'a' : 'd', Math.round(Math.abs(read.degrees) / 5));
    await page.waitForTimeout(3000);
    await shot(fileFor('dances-reading'));
    await press(read.ms < 1000 ? 's' : 'w', Math.round(Math.abs(read.ms - 1000) / 100));
    await press('e');
    await page.getByText('Blooms from').waitFor();
    await page.setViewportSize({ width: 1920, height: 1080 });
    await shot(fileFor('dances-found'));
  });
  await withGame({ save: player.leave().game.snapshot() }, async ({ page, shot }) => {
    await page.waitForTimeout(2000);
    await page.keyboard.press('m');
    await page.getByRole('button', { name: 'Forage' }).click();
    await page.waitForTimeout(400);
    await shot(fileFor('dances-map'));
  });
}
