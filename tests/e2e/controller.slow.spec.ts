import type { Page } from '@playwright/test';
import { cellCentre } from '#renderer/comb/lattice.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { ordersView } from '#shared/contracts/orders.ts';
import { CELL, COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import { codeOf } from '#shared/domain/practice-code.ts';
import { PLACES } from '#shared/maps/index.ts';
import { solve } from '#simulation/bots/blending.ts';
import { atTheTable } from '../support/closeup-saves.ts';
import { expectAccessible } from '../support/e2e-axe.ts';
import { byPad, steerTo, writeByMouse } from '../support/e2e-hands.ts';
import { button, turnUntil } from '../support/e2e-moves.ts';
import { DUALSENSE, plugIn } from '../support/e2e-pad.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill, holdingTheQueen } from '../support/inspecting.ts';
import { withParts } from '../support/kept-books.ts';
import { PANTRY, testAll, untilNotes, withStock } from '../support/orders.ts';
import { Player } from '../support/player.ts';
import { benchOf, readingBoard, withTestKit } from '../support/sampling.ts';
import { atLevel } from '../support/situations.ts';
import { KINDLEMONTH, skipTo } from '../support/winter.ts';
import { saveAt } from '../support/world-saves.ts';

async function takeUpPad(page: Page) {
  const pad = await plugIn(page);
  // Any control tells the game that the pad is in use, and a nudge of the right stick does nothing else.
  await pad.tap('AimLeft');
  return { pad, ...byPad(page, pad) };
}

test('by pad, the loupe finds the queen, and the frame is turned and put back', async ({ play }) => {
  const player = atLevel(holdingTheQueen(), 4);
  const { queen, side } = player.see(inspectionView).lifted!;
  const { page } = await play({ save: player.game.snapshot() });
  await heldStill(page);
  const { pad, choose } = await takeUpPad(page);
  await choose(button(page, 'Loupe'));
  await expect(button(page, 'Loupe')).toHaveAttribute('aria-pressed', 'true');
  const { x, y } = cellCentre(queen!.column, queen!.row);
  const [across, down] = [(x - COMB_WIDTH / 2) / CELL.width, (y - combHeight('deep') / 2) / CELL.height];
  for (let i = 1; i < Math.abs(across); i++) await pad.tap(across < 0 ? 'AimLeft' : 'AimRight');
  for (let i = 1; i < Math.abs(down); i++) await pad.tap(down < 0 ? 'AimUp' : 'AimDown');
  // She walks about, so she may be out from under the glass at first.
  await expect(async () => {
    await pad.tap('PadA');
    await expect(page.locator('.comb-remark')).toContainText(/There she is|The queen/, { timeout: 1000 });
  }).toPass({ timeout: 60_000 });

  await pad.tap('PadY');
  await expect(page.getByRole('heading', { level: 2 })).toContainText(`side ${'BA'[side]}`);
  await pad.tap('PadSelect');
  await expect(page.getByRole('dialog', { name: 'Tools' })).toBeVisible();
  await pad.tap('PadB');
  await choose(button(page, 'Lower'));
  await expect(page.getByRole('heading', { level: 2 })).toContainText('chosen');
});

test('by pad, an order is blended and filled', async ({ play }) => {
  const player = untilNotes(testAll(withStock(PANTRY, { filled: 6 })), 1);
  const { notes, batches } = player.see(ordersView);
  const { page } = await play({ save: player.game.snapshot() });
  await page.getByRole('article').waitFor();
  const { choose } = await takeUpPad(page);
  for (const batch of solve(notes, batches)![0]!)
    await choose(button(page, `More of batch ${batches.indexOf(batch) + 1}`));
  await expect(page.getByRole('article').getByRole('img', { name: 'Met', exact: true })).toHaveCount(4);
  await choose(button(page, /^Fill the order/));
  await expect(page.getByRole('status', { name: /^Thanks from/ })).toContainText('in the coffee can');
});

test('by pad, things are carried to a chosen place in the chest and the bag', async ({ play }) => {
  const { page } = await play({ save: withParts().use('chest', 'openChest').game.snapshot() });
  const within = (holder: string, name: RegExp) =>
    page.getByRole('group', { name: holder, exact: true }).getByRole('button', { name });
  await expect(within('Bag', /Hive tool/)).toBeFocused();
  const { pad, choose } = await takeUpPad(page);
  await steerTo(pad, within('Bag', /Frames/));
  await pad.tap('PadY');
  await choose(within('Chest', /25/));
  await expect(within('Chest', /25.*Frames/)).toBeVisible();
  await pad.tap('PadB');

  await choose(button(page, 'Bag'));
  const bag = page.getByRole('dialog', { name: 'Bag' });
  await choose(bag.getByRole('button', { name: /Hive tool/ }));
  await choose(bag.getByRole('button', { name: /^\D*15\b/ }));
  await expect(bag.getByRole('button', { name: /15.*Hive tool/ })).toBeVisible();
});

test('by pad, a marker is placed on the spring plan and moved', async ({ play }) => {
  const { page } = await play({ save: skipTo(new Player(), KINDLEMONTH).use('desk', 'planSpring').game.snapshot() });
  await expect(button(page, 'Hive')).toBeFocused();
  const { pad, choose } = await takeUpPad(page);
  await pad.tap('PadA');
  await expect(button(page, 'Stand 2')).toBeFocused();
  await choose(button(page, 'Stand 3'));
  await choose(button(page, /^Move/));
  await expect(button(page, /^Stand 3: /)).toBeFocused();
  await choose(button(page, 'Stand 5'));
  await expect(button(page, /^Stand 5: /)).toBeVisible();
});

test('a held button uncaps until the window loses the focus', async ({ play }) => {
  const { page } = await play({ save: atTheTable().game.snapshot() });
  const status = page.getByRole('status', { name: 'Uncap', exact: true });
  await expect(status).toContainText('3 frames to uncap');
  const pad = await plugIn(page, DUALSENSE);
  const meter = page.getByRole('progressbar', { name: 'Uncapping' });
  // The focus goes from inside the page, as soon as the knife has begun on the second frame.
  const watch = await meter.evaluateHandle(
    (bar, counts) => ({
      stopped: new Promise<string | null>((resolve) => {
        const watcher = new MutationObserver(() => {
          const done = Number(bar.ariaValueNow);
          if (!counts!.textContent.includes('2 frames') || done === 0 || done > 50) return;
          watcher.disconnect();
          for (const type of ['blur', 'focus']) dispatchEvent(new Event(type));
          resolve(bar.ariaValueNow);
        });
        watcher.observe(bar, { attributes: true });
      }),
    }),
    await status.elementHandle(),
  );
  await pad.hold('PadA');
  await expect(page.getByText(/^Hold|hold/).getByRole('img', { name: 'Cross' })).toBeVisible();
  await expect(status).toContainText('2 frames to uncap');
  const stopped = await watch.evaluate((one) => one.stopped);
  await page.waitForTimeout(700);
  expect(await meter.getAttribute('aria-valuenow')).toBe(stopped);
  await expect(status).toContainText('2 frames to uncap');
});

test('the stick walks, unplugging pauses, and glyphs and rebound keys follow the device in use', async ({ play }) => {
  const { page, changeSettings } = await play({ save: saveAt({ at: { x: 19, y: 23 } }) });
  const bar = page.getByRole('group', { name: 'Garden work' });
  const clock = page.getByRole('region', { name: 'Status' }).locator('time').last();
  const capOf = (name: string) => button(page, name).locator('kbd');
  await expect(bar).toBeVisible();
  let pad = await plugIn(page);
  await pad.hold('StickLeft', 0.3);
  await expect(capOf('Bag')).toHaveText('Tab');
  await turnUntil(bar.getByRole('button', { name: 'Harvest', exact: true }), () => pad.nudge('StickLeft'));
  await pad.hold('PadA');
  await pad.hold('StickLeft');
  await expect(page.getByRole('group', { name: 'Hotbar' }).getByRole('button', { name: /Radishes.*3/ })).toBeVisible();
  await expect(capOf('Bag').getByRole('img')).toHaveAccessibleName('View');

  await pad.unplug();
  const notice = page.getByRole('alertdialog', { name: 'Controller unplugged' });
  await expect(notice).toContainText('paused');
  await expectAccessible(page);
  const paused = await clock.textContent();
  await page.waitForTimeout(2500);
  expect(await clock.textContent()).toBe(paused);
  pad = await plugIn(page, DUALSENSE, 1);
  await expect(notice).toBeHidden();
  await expect(capOf('Bag').getByRole('img')).toHaveAccessibleName('Share');
  await expect(clock).not.toHaveText(paused!);

  await changeSettings({ pad: { inventory: ['PadLS'], tour: [], nonsense: ['PadA'] }, keys: { inventory: ['F2'] } });
  await pad.tap('PadLS');
  await expect(page.getByRole('dialog', { name: 'Bag' })).toBeVisible();
  await page.keyboard.press('F2');
  await expect(capOf('Bag')).toHaveText('F2');
  await expect(page.getByRole('dialog', { name: 'Bag' })).toBeHidden();

  await (await plugIn(page)).tap('PadLT');
  await expect(
    page.getByRole('dialog', { name: 'Actions' }).getByRole('button', { name: 'Record book' }),
  ).toBeVisible();
  await expectAccessible(page);
});

test('on AZERTY the walking keys stay in place and show their own letters', async ({ play }) => {
  const { page } = await play({ save: new Player().game.snapshot() });
  await expect(button(page, 'Bag')).toBeVisible();
  await page.evaluate(() => {
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyM: ',', Digit1: '&' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: () => Promise.resolve(layout) } });
    dispatchEvent(new Event('focus'));
  });
  await expect(page.getByRole('group', { name: 'Hotbar' }).getByRole('button').first()).toContainText('1');
  await expect(page.locator('.hud-tab kbd').filter({ hasText: ',' })).toBeVisible();
  await page.keyboard.press('KeyP');
  await button(page, 'Controls').click();
  await expect(page.getByRole('dialog', { name: 'Controls' }).getByRole('definition').first()).toHaveText('ZQSD');
  for (let i = 0; i < 2; i++) await page.keyboard.press('Escape');
  await page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyM', key: ',' })));
  await expect(page.getByRole('button', { name: 'Forage' })).toBeVisible();
});

test('the pad works a slider, and the mouse alone writes a practice code', async ({ play }) => {
  const { page } = await play();
  await expect(button(page, 'Settings')).toBeVisible();
  const { pad, choose } = await takeUpPad(page);
  await choose(button(page, 'Settings'));
  const slider = page.getByRole('slider').first();
  await steerTo(pad, slider);
  const loudness = async () => Number(await slider.getAttribute('aria-valuenow'));
  const before = await loudness();
  await pad.tap('StickLeft');
  await expect.poll(loudness).toBeLessThan(before);
  await pad.hold('PadLeft');
  await expect.poll(loudness).toBe(0);
  await pad.release('PadLeft');
  await pad.tap('PadB');

  const code = codeOf({ kind: 'starving', seed: 7 });
  await button(page, 'Practice yard').click();
  const field = page.getByRole('textbox', { name: 'Case code' });
  await writeByMouse(field, code);
  await expect(field).toHaveValue(code);
  await button(page, 'On-screen keyboard').click();
  await expectAccessible(page);
});

test('by pad, every speck on a board is taken in turn, and the stick pans it when magnified', async ({ play }) => {
  const player = readingBoard(withTestKit());
  const { page, changeSettings } = await play({ save: player.game.snapshot() });
  await expect(button(page, 'Speck 1')).toBeFocused();
  const { pad } = await takeUpPad(page);
  const { length } = benchOf(player).specks;
  for (let i = 1; i <= length; i++) {
    await pad.tap('PadX');
    await expect(button(page, `Speck ${(i % length) + 1}`)).toBeFocused();
  }

  await changeSettings({ textSize: 200 });
  await expect(page.getByRole('group', { name: 'Magnifier' })).toBeVisible();
  const write = page.getByRole('button', { name: 'Write down none' });
  await expect(write).not.toBeInViewport();
  await pad.hold('AimDown');
  await pad.hold('AimRight');
  await expect(write).toBeInViewport();
});

test('a click from afar shows a hive’s offers, and a second takes the first of them', async ({ play }) => {
  const [stand] = PLACES.home.hiveStands;
  const { page } = await play({ save: saveAt({ at: { x: stand.x, y: stand.y + 3 }, hour: 6 }) });
  const warning = page.getByRole('alertdialog');
  // The player is in the middle of the window, with the hive above them.
  await expect(async () => {
    await page.mouse.move(640, 255);
    await expect(page.getByText('Bob’s hive', { exact: true })).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await page.mouse.click(640, 255);
  await page.getByRole('button', { name: 'Manage boxes' }).hover();
  await expect(warning).toBeHidden();
  await page.mouse.click(640, 315);
  await expect(warning).toContainText('You haven’t smoked them');
});
