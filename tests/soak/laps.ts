import { expect, type Page } from '@playwright/test';
import { button, go, restUntil } from '../support/e2e-moves.ts';
import { heldStill } from '../support/inspecting.ts';

const WAYS = {
  home: 'Go to the yard',
  farmhouse: 'Go into the farmhouse',
  shed: 'Go into the shed',
  'cedar-bend': 'Go to Cedar Bend',
  diner: 'Go into the diner',
};

async function enter(page: Page, place: keyof typeof WAYS) {
  await go(page, WAYS[place]);
  await page.waitForFunction((id) => (window as any).useClient.getState().views.world?.place === id, place);
}

const sleep = (page: Page) => restUntil(page, 'Tomorrow', /Begin the day/);

/** Twenty changes among five places, from the farmhouse and back to bed. */
export async function changePlaces(page: Page) {
  const route = `home farmhouse home shed home shed home cedar-bend diner cedar-bend
    diner cedar-bend diner cedar-bend home cedar-bend home farmhouse home farmhouse`.split(/\s+/);
  for (const place of route) await enter(page, place as keyof typeof WAYS);
  await sleep(page);
  return route.length;
}

/** Inspects Bob's hive, a different frame each time, for as long as the weather and the keeper's energy allow. */
export async function inspectForADay(page: Page, most: number) {
  await enter(page, 'home');
  await go(page, 'Walk to Bob’s hive');
  const open = page.getByRole('group', { name: 'Bob’s hive', exact: true }).getByRole('button', { name: 'Open hive' });
  const [warning, close] = [page.getByRole('alertdialog'), button(page, 'Close hive')];
  let done = 0;
  for (; done < most && (await open.isEnabled()); done++) {
    await open.click();
    await expect(warning.or(close)).toBeVisible();
    if (await warning.isVisible()) await warning.getByRole('button', { name: 'Open hive' }).click();
    await button(page, `Lift frame ${2 + done}`).click();
    await page.getByRole('heading', { name: /side A$/ }).waitFor();
    await heldStill(page);
    await page.keyboard.press('KeyF');
    await page.getByRole('heading', { name: /side B$/ }).waitFor();
    await button(page, 'Lower').click();
    await close.click();
  }
  await enter(page, 'farmhouse');
  await sleep(page);
  return done;
}
