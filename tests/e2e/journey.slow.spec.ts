import { globSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { loadSaveFile } from '#electron/cli/save.ts';
import { button, go, leaveBy, money, restUntil, walkTo } from '../support/e2e-moves.ts';
import { startNewGame } from '../support/e2e-new-game.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill, pointAtCell } from '../support/inspecting.ts';

const rainIcon = (page: Page) => page.getByRole('region', { name: 'Status' }).getByRole('img', { name: 'Rainy' });

async function waitOutRain(page: Page) {
  await expect(money(page)).toBeVisible();
  while (await rainIcon(page).isVisible()) {
    await restUntil(page, 'Tomorrow', /Begin the day/);
    await expect(money(page)).toBeVisible();
  }
}

async function smokeAndOpen(page: Page) {
  const choose = await walkTo(page, 'Bob’s hive');
  await choose('Smoke');
  await choose('Smoke');
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('The hum drops');
  await choose('Open hive');
}

/** Opens Bob's hive and names the cells down the middle of a brood frame, as far as Bob has taught them. */
async function readCells(page: Page) {
  await smokeAndOpen(page);
  await button(page, 'Upper deep').click();
  await button(page, 'Lift frame 5').click();
  await expect(page.getByRole('heading', { name: 'Upper deep, frame 5, side A' })).toBeVisible();
  let names: string[] = [];
  // Nothing is named while the frame is still on its way up, so it is read until two readings agree.
  await expect(async () => {
    await heldStill(page);
    const before = names;
    names = [];
    for (let row = 4; row < 50; row += 6) {
      await pointAtCell(page, { column: 35, row });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      names.push((await page.getByRole('tooltip').allTextContents()).join());
    }
    expect(new Set(names).size).toBeGreaterThan(1);
    expect(names).toEqual(before);
  }).toPass();
  await button(page, 'Lower').click();
  await button(page, 'Close hive').click();
  return names;
}

async function quit({ page, exited, dataDir }) {
  // An open hive has a Pause button of its own, whose menu would close with the hive.
  await expect(page.getByRole('region', { name: 'Bob’s farm' })).toBeAttached();
  await button(page, 'Pause').click();
  await leaveBy(page, 'Quit');
  await exited;
  const { blobs } = loadSaveFile(join(dataDir, globSync('saves/*.smokehoney', { cwd: dataDir })[0])).game.snapshot();
  return Object.entries(blobs).filter(([name]) => name.startsWith('frames/'));
}

test('a new keeper reads a hive, brings in its honey, sells it, and comes back to the same game', async ({ play }) => {
  const first = await play();
  const { page } = first;
  await startNewGame(page);

  await test.step('smoke the hive, flip a frame, and put on a super', async () => {
    const choose = await walkTo(page, 'Bob’s hive');
    await page.keyboard.press('KeyQ');
    await page.keyboard.press('KeyQ');
    await expect(page.getByRole('log', { name: 'Notices' })).toContainText('The hum drops');
    await page.keyboard.press('KeyE');
    await button(page, 'Lift frame 5').click();
    await expect(page.getByRole('heading', { name: 'Upper deep, frame 5, side A' })).toBeVisible();
    await page.keyboard.press('KeyF');
    await expect(page.getByRole('heading', { name: 'Upper deep, frame 5, side B' })).toBeVisible();
    await button(page, 'Lower').click();
    await button(page, 'Close hive').click();

    await choose('Manage boxes');
    await page.getByRole('button', { name: 'Add excluder' }).click();
    await expect(page.getByRole('radio', { name: 'Queen excluder' })).toBeAttached();
    await page.getByRole('button', { name: 'Add drawn super' }).click();
    await expect(page.getByRole('radio', { name: 'Super' })).toBeAttached();
    await page.keyboard.press('Escape');
  });

  await test.step('rest until it is capped, and take it', async () => {
    await go(page, 'Go into the farmhouse');
    await restUntil(page, 'A super is capped', /is capped and ready/);
    await waitOutRain(page);
    await go(page, 'Go to the yard');
    await smokeAndOpen(page);
    await page.getByRole('button', { name: 'Take whole super' }).click();
    const secondThought = page.getByRole('alertdialog');
    await expect(secondThought).toContainText('to see an Iowa winter out');
    await secondThought.getByRole('button', { name: 'Take whole super' }).click();
    await expect(page.getByRole('heading', { name: /^Upper deep/ })).toBeVisible();
    await button(page, 'Close hive').click();
  });

  await test.step('uncap, spin and bottle', async () => {
    await (
      await walkTo(page, 'Extractor')
    )('Extract honey');
    for (const work of ['Uncap all', 'Spin all', 'Fill all jars'])
      await page.getByRole('button', { name: work }).click();
    await expect(page.getByRole('status', { name: 'Bottle', exact: true })).toHaveText('12 jars filled, 0 empty');
    await page.getByRole('button', { name: 'Leave' }).click();
  });

  await test.step('sell to Frank on market day', async () => {
    await go(page, 'Go into the farmhouse');
    await restUntil(page, 'Market day', /Saturday Market in Cedar Bend/);
    await go(page, 'Go to the yard');
    await go(page, 'Go to Cedar Bend');
    await (
      await walkTo(page, 'Frank’s stall')
    )('Sell honey');
    await page.getByRole('button', { name: /^Sell 10 for/ }).click();
    await expect(page.getByText('No more jars this week')).toBeVisible();
    await page.keyboard.press('Escape');
    await go(page, 'Go to the yard');
  });

  if (await rainIcon(page).isVisible()) {
    await go(page, 'Go into the farmhouse');
    await waitOutRain(page);
    await go(page, 'Go to the yard');
  }
  const cellsNamed = await readCells(page);
  const takings = (await money(page).textContent())!;
  expect(Number(takings.slice(1))).toBeGreaterThanOrEqual(500 + 10 * 6.4);
  const cellsSaved = await quit(first);

  const second = await play({ dataDir: first.dataDir });
  await button(second.page, 'Continue').click();
  await expect(money(second.page)).toHaveText(takings);
  expect(await readCells(second.page)).toEqual(cellsNamed);
  expect(isDeepStrictEqual(await quit(second), cellsSaved)).toBe(true);
});
