import { inWinter } from '../support/care-saves.ts';
import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';

const DAYS: Record<string, [start: () => Player, choice: RegExp]> = {
  waiting: [() => new Player().restTo(6), /^The warm/],
  'waiting-afternoon': [() => new Player().wait(8 * 60), /^10:00 pm/],
  'waiting-winter': [() => inWinter(), /^4:00 pm/],
};

export async function shoot(fileFor: (picture: string) => string) {
  for (const [name, [start, choice]] of Object.entries(DAYS)) {
    await withGame({ save: start().game.snapshot() }, async ({ page, shot }) => {
      await page.getByRole('button', { name: 'Wait until…' }).click();
      await page.getByRole('button', { name: choice }).focus();
      await page.waitForTimeout(600);
      await shot(fileFor(name));
    });
  }
}
