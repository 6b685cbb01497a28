import { join } from 'node:path';
import { FPS, SCREEN } from '../../build/press/cut.ts';
import type { Studio } from '../../build/press/takes.ts';
import { withGame } from '../support/e2e.ts';
import { onSet } from './camera.ts';
import { HEROES, SCENES } from './scenes.ts';

export const film: Studio['film'] = (id, height, frames, keep) =>
  onSet(SCENES[id], { width: (height * 16) / 9, height, fps: FPS }, async (set) => {
    for (let frame = 0; frame < frames; frame++) {
      await SCENES[id].direct?.(set, frame);
      keep(await set.frame(), frame);
    }
  });

export const photograph: Studio['photograph'] = async (folder) => {
  const fileFor = (picture: string) => join(folder, `${picture}.png`);
  for (const [picture, scene] of Object.entries(HEROES)) {
    await onSet(scene, { ...SCREEN, fps: FPS }, async ({ page, frame }) => {
      await frame();
      await page.screenshot({ path: fileFor(picture) });
    });
  }
  return Object.keys(HEROES).map(fileFor);
};

function showCard(words: string) {
  const card = Object.assign(document.createElement('div'), {
    className: 'ui-panel ui-plaque ui-large ui-outlined',
    textContent: words,
  });
  Object.assign(card.style, { width: 'max-content', padding: '0.75rem 2rem 1rem' });
  document.body.replaceChildren(card);
  for (const { style } of [document.documentElement, document.body]) style.background = 'none';
  return document.fonts.ready.then(() => {});
}

/** Each card is the game's own plaque and lettering, on a clear ground. */
export const letter: Studio['letter'] = (cards) =>
  withGame({ ...SCREEN, settings: { uiScale: 'large' } }, async ({ page }) => {
    await page.getByRole('heading', { level: 1 }).getByRole('img').waitFor();
    for (const { words, file } of cards) {
      await page.evaluate(showCard, words);
      await page.waitForLoadState('networkidle');
      await page.getByText(words).screenshot({ path: file, omitBackground: true });
    }
  });
