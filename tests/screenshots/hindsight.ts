import { postmortemView } from '#shared/contracts/postmortem.ts';
import { withGame, type OpenGame } from '../support/e2e.ts';
import { atBobs, name, noteAll } from '../support/postmortem.ts';
import { KINDLEMONTH, playedTo } from '../support/winter.ts';

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  const handling = ({ page, shot }: OpenGame) => {
    page.setDefaultTimeout(40_000);
    return {
      press: (label: string | RegExp) => page.getByRole('button', { name: label }).first().click(),
      take: async (picture: string, [width, height] = [1280, 720]) => {
        await page.setViewportSize({ width, height });
        await page.waitForTimeout(800);
        await shot(fileFor(`hindsight-${picture}`));
      },
    };
  };

  const bobs = name(noteAll(atBobs(0)), 'mites');
  await withGame({ save: bobs.do(bobs.see(postmortemView).verdict!.hindsight!).game.snapshot() }, async (game) => {
    const { press, take } = handling(game);
    await game.page.getByText('Going back week by week').waitFor({ state: 'hidden' });
    await game.page.getByRole('group', { name: 'Signs' }).getByRole('button').first().focus();
    await take('truth');
    await take('truth-large', [1920, 1080]);
    await press('Watch');
    await game.page.locator('.hindsight-outcome').waitFor();
    await game.page.locator('.hindsight-scrub').click({ position: { x: 650, y: 200 } });
    await take('saved-large', [1920, 1080]);
  });

  await withGame({ save: playedTo(KINDLEMONTH).use('desk', 'writeAnnual').game.snapshot() }, async (game) => {
    const { press, take } = handling(game);
    await game.page.getByRole('button', { name: 'See what really happened' }).waitFor();
    await take('in-review');
    await press('See what really happened');
    await game.page
      .getByRole('button', { name: /Took .* of honey/ })
      .first()
      .focus();
    await take('living');
    await press('What if?');
    await take('choosing');
    await press(/Took .* of honey/);
    await game.page.locator('.hindsight-outcome').waitFor();
    await game.page.locator('.hindsight-scrub').click({ position: { x: 290, y: 200 } });
    await take('honey-left-on');
  });
}
