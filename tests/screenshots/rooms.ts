import { withGame } from '../support/e2e.ts';
import { saveAt, type Setting } from '../support/world-saves.ts';

const SCENES: Record<string, Setting> = {
  shed: { place: 'shed', at: { x: 6, y: 5 }, hour: 22 },
  diner: { place: 'diner', at: { x: 7, y: 6 }, day: 180, hour: 19.5 },
  'feed-supply': { place: 'feed-supply', at: { x: 9, y: 6 }, day: 150, hour: 10 },
  'post-office': { place: 'post-office', at: { x: 9, y: 6 }, day: 1, hour: 10 },
  'grange-hall': { place: 'grange-hall', at: { x: 17, y: 4 }, day: 150, hour: 11 },
};

export async function shoot(fileFor: (picture: string) => string): Promise<void> {
  for (const [picture, setting] of Object.entries(SCENES)) {
    await withGame({ save: saveAt(setting), width: 1920, height: 1080 }, async ({ page, shot }) => {
      await page.getByRole('status', { name: 'Within reach' }).waitFor();
      await page.waitForTimeout(500);
      await shot(fileFor(picture));
    });
  }
}
