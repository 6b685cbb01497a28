import { inTheHall } from '../support/club.ts';
import { button, walkTo } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

test('the keeper signs in, is refused a jar they do not have, and helps set up', async ({ play }) => {
  // The chairs are all out by 7:15, and the clock runs while the keeper crosses the hall.
  const { page } = await play({ save: inTheHall(new Player(), 10, 18).game.snapshot() });
  await (
    await walkTo(page, 'The club’s table')
  )('Sign in');
  await expect(page.getByRole('heading', { name: 'The Front Door' })).toBeVisible();
  await expect(button(page, /^Donate a jar/)).toHaveAttribute('aria-disabled', 'true');
  await button(page, /^Help set up/).click();
  await expect(page.getByText(/You unfold the chairs/).first()).toBeVisible();
});
