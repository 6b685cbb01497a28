import { expectAccessible } from '../support/e2e-axe.ts';
import { button, walkTo } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

test('one of Bob’s dead hives is read, named and looked back on', async ({ play }) => {
  const { page } = await play({ save: new Player().game.snapshot() });
  const notebook = page.getByRole('complementary', { name: 'Notebook' });
  const tally = notebook.getByRole('status', { name: 'Clues' });
  const found = async () => (await tally.innerText()).match(/\d+/g)!.map(Number) as [number, number];
  const noteByKeys = async () => {
    while (await page.getByText(/things? to find/).isVisible()) {
      const [before] = await found();
      await page.keyboard.press('l');
      await page.keyboard.press('e');
      await expect(tally).toHaveText(new RegExp(`^${before + 1} of`));
    }
  };

  await (
    await walkTo(page, 'Dead hives')
  )('Open one up');
  await expect(page.getByRole('region', { name: 'Post-mortem' })).toHaveAttribute('aria-busy', 'false', {
    timeout: 60_000,
  });
  await expect(notebook.getByRole('heading', { name: 'The heavy hive' })).toBeVisible();
  await expectAccessible(page);

  // With the mouse: a bare corner holds nothing, and a glint holds a clue.
  await button(page, 'Bottom board').click();
  await page.getByRole('img', { name: 'The bottom board' }).click({ position: { x: 820, y: 30 } });
  await expect(page.getByText('Nothing out of the ordinary there.').first()).toBeVisible();
  const glint = (await page.locator('.deadout-glint').first().boundingBox())!;
  await page.mouse.click(glint.x + glint.width / 2, glint.y + glint.height / 2);
  await expect(tally).toHaveText(/^1 of/);
  await noteByKeys();
  await expect(notebook.getByRole('button', { name: 'Crumpled wings' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  // The notebook says where to look next, until nothing is left.
  for (let [noted, all] = await found(); noted < all; [noted, all] = await found()) {
    const [, box, frame, side] = /(.+): try frame (\d+), side (.)/.exec(
      await notebook.getByText(/try frame/).innerText(),
    )!;
    await page
      .getByRole('group', { name: box })
      .getByRole('button', { name: `Frame ${frame}:` })
      .press('Enter');
    await expect(page.getByRole('heading', { name: `frame ${frame}, side A` })).toBeVisible();
    if (side === 'B') await page.keyboard.press('f');
    await expect(page.getByRole('heading', { name: `frame ${frame}, side ${side}` })).toBeVisible();
    await noteByKeys();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Bottom board')).toBeVisible();
  }
  await expect(notebook.getByRole('button', { name: 'White specks' })).toBeVisible();

  await page.keyboard.press('n');
  await button(page, 'Mites and virus').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Write it down: Mites and virus' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('You read it right.');
  await expect(page.getByRole('region', { name: 'What the clues meant' })).toContainText('mite droppings');
  await expect(page.getByText(/^Bob: /)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'See what happened' }).click();
  await expect(page.getByRole('region', { name: 'Looking back' })).toContainText('Varroa bred in the brood', {
    timeout: 60_000,
  });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Back to the hive' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toBeVisible();

  await button(page, 'Another hive').click();
  await button(page, 'The October hive').click();
  await expect(notebook.getByRole('heading', { name: 'The October hive' })).toBeVisible();
  await expect(tally).toHaveText(/^0 of/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Post-mortem' })).toBeHidden();
});
