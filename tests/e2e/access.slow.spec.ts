import { inspectionView } from '#shared/contracts/inspection.ts';
import { expectAccessible } from '../support/e2e-axe.ts';
import { plugIn } from '../support/e2e-pad.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';
import { atLevel } from '../support/situations.ts';

function holdingBrood(level: number) {
  const player = atLevel(new Player(), level).use('h1', 'openHive');
  return player.do(player.see(inspectionView).frames[4].lift).game.snapshot();
}

test('a beginner has a frame and its cells in words with no counts, and can ask about anything', async ({ play }) => {
  const { page } = await play({ save: holdingBrood(1), settings: { softComb: true } });
  const [spoken, card] = [page.locator('.comb-spoken'), page.getByRole('dialog')];
  await heldStill(page);
  await expect(spoken).toContainText('oval of capped brood in the middle');
  await expect(spoken).not.toContainText(/\d/);
  await page.keyboard.press('KeyL');
  await expect(spoken).toContainText(/Row 26, cell 3[56]/);
  await page.keyboard.press('F1');
  await expect(card).toContainText(/This cell: .*oval of capped brood/);
  await expectAccessible(page);
  await page.keyboard.press('F1');
  await expect(card).toBeHidden();

  await page.getByRole('button', { name: 'Notes', exact: true }).click({ button: 'middle' });
  await expect(card.getByRole('heading')).toHaveText('Notes');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /^Pause/ }).click();
  await page.getByRole('button', { name: 'What’s this?' }).click();
  await page.getByRole('button', { name: 'Flip' }).click();
  await expect(card.getByRole('heading')).toHaveText('Flip');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: /side A/ })).toBeVisible();

  await (await plugIn(page)).tap('PadLT');
  await expect(page.getByRole('button', { name: 'Explain this' })).toBeVisible();
});

test('a master has names and percentages', async ({ play }) => {
  const { page } = await play({ save: holdingBrood(5) });
  await heldStill(page);
  await expect(page.locator('.comb-surface')).toHaveAccessibleDescription(/of capped brood.*\d%/);
});
