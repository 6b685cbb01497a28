import { PLACE_IDS, type PlaceId } from '#shared/maps/place.ts';
import { withGame } from '../support/e2e.ts';
import { withYardSetUp } from '../support/situations.ts';
import { goByMap, tour, waitUntilHour } from '../support/touring.ts';

/** A market day in each season. */
const DAYS = { spring: 33, summer: 89, fall: 152, winter: 187 };
/** Low enough to be drawn at single size, so that nearly all of a place is in one picture. */
const WINDOW = { width: 1600, height: 808 };
const FADE_IN_MS = 900;

/** One game is played through the year. Each season opens the window once, and goes round by the map. */
export async function shoot(
  fileFor: (picture: string) => string,
  places: readonly PlaceId[] = PLACE_IDS,
): Promise<void> {
  const player = tour(waitUntilHour(withYardSetUp(), 9));
  for (const [season, day] of Object.entries(DAYS)) {
    waitUntilHour(player.restTo(day), 9).travelTo(places.at(-1)!);
    await withGame({ save: player.game.snapshot(), ...WINDOW }, async ({ page, shot }) => {
      await page.getByRole('status', { name: 'Within reach' }).waitFor();
      await page
        .locator('.hud-corner, .hud-bottom')
        .evaluateAll((parts) => parts.forEach(({ style }) => (style.opacity = '0')));
      for (const place of places) {
        if (places.length > 1) await goByMap(page, place);
        await page.waitForTimeout(FADE_IN_MS);
        await shot(fileFor(`${place}-${season}`));
      }
    });
  }
}
