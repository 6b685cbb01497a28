import { withGame } from './e2e.ts';
import { saveAt, type Setting } from './world-saves.ts';

/** Makes a screenshots file's `shoot` from its pictures' names and where each is taken. */
export const shootingOf = (scenes: Record<string, Setting>) => async (fileFor: (picture: string) => string) => {
  for (const [picture, setting] of Object.entries(scenes)) {
    await withGame({ save: saveAt(setting), width: 1920, height: 1080 }, async ({ page, shot }) => {
      await page.getByRole('status', { name: 'Within reach' }).waitFor();
      await page.waitForTimeout(500);
      await shot(fileFor(picture));
    });
  }
};
