import type { Page } from '@playwright/test';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';

const running = (page: Page) =>
  page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length);

/** An open hive, unsmoked, and the number of the frame whose lifting will bring a sting. */
function aboutToBeStung() {
  for (let seed = 1; seed <= 60; seed++) {
    const player = new Player(seed).wait(240).use('h1', 'openHive');
    const save = player.game.snapshot();
    if (player.do(player.see(inspectionView).frames[4].lift).see(inspectionView).stings > 0) return { save, frame: 5 };
  }
  throw new Error('No first frame brought a sting');
}

test('the title moves until motion is reduced, and again afterwards', async ({ play }) => {
  const { page, changeSettings } = await play();
  await expect.poll(() => running(page)).toBeGreaterThan(3);
  await changeSettings({ reducedMotion: true });
  expect(await running(page)).toBe(0);
  await changeSettings({ reducedMotion: false });
  expect(await running(page)).toBeGreaterThan(3);
});

for (const noFlashes of [false, true]) {
  test(`a sting is told, and ${noFlashes ? 'with no flashes does not redden' : 'reddens'} the window`, async ({
    play,
  }) => {
    const { save, frame } = aboutToBeStung();
    const { page } = await play({ save, settings: { noFlashes, reducedMotion: noFlashes } });
    await heldStill(page);
    await page.evaluate(() => {
      const played: string[] = [];
      Object.assign(window, { played });
      addEventListener('animationstart', ({ animationName }) => played.push(animationName));
    });
    await page.getByRole('button', { name: `Lift frame ${frame}`, exact: true }).click();
    await expect(page.getByRole('log', { name: 'Notices' })).toContainText(/stung|sting/i);
    await heldStill(page);
    const played = () => page.evaluate(() => (window as { played?: string[] }).played!);
    await expect.poll(played).toContainEqual(expect.stringMatching(/^toast-/));
    expect((await played()).includes('comb-sting')).toBe(!noFlashes);
  });
}
