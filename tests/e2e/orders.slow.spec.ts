import { ordersView } from '#shared/contracts/orders.ts';
import { solve } from '#simulation/bots/blending.ts';
import { expect, test } from '../support/e2e-test.ts';
import { PANTRY, testAll, untilNotes, withOrder, withStock } from '../support/orders.ts';

test('an order of four constraints is blended and filled with the mouse', async ({ play }) => {
  const player = untilNotes(testAll(withStock(PANTRY, { filled: 6 })), 1);
  const { notes, batches } = player.see(ordersView);
  const { page } = await play({ save: player.game.snapshot() });
  const ticks = (name: string) => page.getByRole('article').getByRole('img', { name, exact: true });
  await expect(ticks('Not met')).toHaveCount(4);
  for (const batch of solve(notes, batches)![0]!)
    await page.getByRole('button', { name: `More of batch ${batches.indexOf(batch) + 1}` }).click();
  await expect(ticks('Met')).toHaveCount(4);
  await page.getByRole('button', { name: 'Fill the order' }).click();
  await expect(page.getByRole('status', { name: /^Thanks from/ })).toContainText('in the coffee can');
});

test('the first order is promised and filled with the keys', async ({ play }) => {
  const { page } = await play({ save: withOrder().game.snapshot() });
  await page.getByRole('article').waitFor();
  await page.keyboard.press('KeyT');
  await expect(page.getByRole('article')).toContainText('Promised');
  await page.keyboard.press('Digit1');
  await page.keyboard.press('Digit1');
  await expect(page.getByRole('img', { name: 'The blend: 2 lb of 2 lb' })).toBeVisible();
  await page.keyboard.press('KeyF');
  await expect(page.getByRole('button', { name: 'Put it by' })).toBeFocused();
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('status', { name: /^Thanks from/ })).toBeHidden();
});
