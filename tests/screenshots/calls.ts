import { afflicted } from '../support/afflicted.ts';
import { ALL_WELL, call, calling, lookOver } from '../support/calling.ts';
import { withGame } from '../support/e2e.ts';
import { heldStill } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  const player = new Player(1);
  for (const slip of [{ queen: 'no', swarm: 'yes' }, { queen: 'no' }, { health: 'no' }, {}] as const) {
    call(calling(player.restUntilSunny().wait(240)), { ...ALL_WELL, ...slip });
    player.leave().restTo(player.status.day + 7);
  }
  lookOver(afflicted(player.restUntilSunny().wait(240), 'chalkbrood'));
  await withGame({ save: player.game.snapshot(), width: 1280, height: 720 }, async ({ page, shot }) => {
    const after = async (picture: string) => {
      await page.waitForTimeout(1200);
      await shot(fileFor(picture));
    };
    await heldStill(page);
    await after('call-box');
    await page.keyboard.press('KeyC');
    await page.getByRole('button', { name: 'Yes' }).nth(3).waitFor();
    for (const yes of await page.getByRole('button', { name: 'Yes' }).all()) await yes.click();
    await after('call-asked');
    await page.getByRole('button', { name: 'That’s my call' }).click();
    await page.getByRole('button', { name: /Is the queen right.*call/ }).click();
    await after('call-marked');
    await page.getByRole('button', { name: 'Your calls' }).click();
    await after('call-record');
  });
}
