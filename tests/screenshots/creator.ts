import { button } from '../support/e2e-moves.ts';
import { withGame } from '../support/e2e.ts';

export async function shoot(fileFor: (picture: string) => string) {
  await withGame({ width: 1280, height: 720, seed: 1 }, async ({ page, shot }) => {
    const settled = async (picture: string) => {
      await page.waitForTimeout(1200);
      await shot(fileFor(picture));
    };
    await button(page, 'Credits').click();
    await settled('credits');
    await page.getByRole('button', { name: /^pixi.js/ }).click();
    await settled('credits-licence');
    for (const _ of ['licence', 'credits']) await page.keyboard.press('Escape');
    await button(page, 'New Game').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Marisol');
    for (const choice of ['She/her', 'Brown', 'Locs', 'Black', 'Quiet Loner']) await button(page, choice).click();
    await settled('creator');
    await page.getByRole('button', { name: /^Difficulty/ }).click();
    await settled('difficulty');
    await page.getByRole('button', { name: /^Gentle/ }).click();
    await button(page, 'That’s me').click();
    for (const picture of ['letter', 'drive', 'hives']) {
      await settled(`opening-${picture}`);
      await button(page, 'Next').click();
    }
    await settled('opening-title');
  });
}
