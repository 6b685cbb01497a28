import { hiveStackView } from '#shared/contracts/hives.ts';
import { atBobsHive, carrying } from '../support/closeup-saves.ts';
import { withGame } from '../support/e2e.ts';
import { withCappedSuper } from '../support/situations.ts';

function tower() {
  const player = carrying(atBobsHive(), { 'super-box': 5, 'deep-box': 1, sugar: 2, formic: 1 });
  for (const item of ['excluder', 'deep-box', ...Array(5).fill('super-box')]) {
    player.do(player.see(hiveStackView).add.find(({ look }) => look.item === item)!.offer);
  }
  return player;
}

export async function shoot(fileFor: (picture: string) => string) {
  const players = { stack: withCappedSuper().wait(240).use('h1', 'openStack'), 'stack-tower': tower() };
  for (const [name, player] of Object.entries(players)) {
    await withGame({ save: player.game.snapshot(), width: 1920, height: 1080 }, async ({ page, shot }) => {
      await page.locator('.closeup[aria-busy=false]').waitFor();
      await shot(fileFor(name));
    });
  }
}
