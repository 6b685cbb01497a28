import { inWinter } from '../support/care-saves.ts';
import { withGame } from '../support/e2e.ts';
import { checked } from '../support/wintering.ts';

export async function shoot(fileFor: (picture: string) => string) {
  const player = inWinter();
  for (const day of [179, 183, 192]) checked(player).leave().restTo(day);
  while (player.status.snowCm === 0 && player.status.day < 220) player.rest('tomorrow');
  await withGame({ save: checked(player, ['listen']).game.snapshot() }, async ({ page, shot }) => {
    const settled = async (picture: string) => {
      await page.waitForTimeout(700);
      await shot(fileFor(picture));
    };
    await page.locator('.closeup[aria-busy=false]').waitFor();

    await page.keyboard.press('v');
    await settled('warmth-heard');
    for (const key of ['1', '3', '4']) await page.keyboard.press(key);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await settled('warmth-sharp');
    await page.setViewportSize({ width: 1280, height: 720 });
    for (let i = 0; i < 5; i++) await page.keyboard.press('a');
    await settled('warmth-faded');
  });
}
