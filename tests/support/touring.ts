import type { Page } from '@playwright/test';
import { PLACE_IDS, type PlaceId } from '#shared/maps/place.ts';
import world from '#assets/locales/en/world.json' with { type: 'json' };
import type { Player } from './player.ts';

export const waitUntilHour = (player: Player, hour: number) => player.wait(hour * 60 - player.status.minute);

/** Walks to each place, so that the map will take the player there. */
export function tour(player: Player, places: readonly PlaceId[] = PLACE_IDS) {
  for (const place of places) player.travelTo(place);
  return player;
}

export async function goByMap(page: Page, place: PlaceId) {
  const name = world[`world.place.${place}`];
  await page.keyboard.press('m');
  await page.getByRole('dialog', { name: 'Map' }).getByRole('button', { name, exact: true }).press('Enter');
  await page.getByRole('region', { name, exact: true }).waitFor({ state: 'attached' });
}
