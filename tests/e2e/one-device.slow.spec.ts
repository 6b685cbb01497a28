import type { Page } from '@playwright/test';
import { byKeyboard, byPad, type Hands } from '../support/e2e-hands.ts';
import { button, money } from '../support/e2e-moves.ts';
import { plugIn } from '../support/e2e-pad.ts';
import { expect, test } from '../support/e2e-test.ts';

const NAME = 'Zoë';

/** From the title to Frank's stall: a name, a super, a rest, the harvest and a sale. */
async function playToASale(page: Page, hands: Hands) {
  const choose = (name: string | RegExp) => hands.choose(button(page, name));
  const agree = (name: RegExp) => hands.choose(page.getByRole('alertdialog').getByRole('button', { name }));
  async function use(thing: string, offer: RegExp) {
    const prompt = page.getByRole('group', { name: thing, exact: true });
    await expect(money(page)).toBeVisible();
    if (!(await prompt.isVisible())) await hands.walkTo(thing);
    await hands.choose(prompt.getByRole('button', { name: offer }));
  }
  async function restUntil(choice: string, morning: RegExp) {
    for (let arrived = false; !arrived;) {
      await use('Bed', /^Rest until/);
      await choose(choice);
      await expect(button(page, 'Begin the day')).toBeVisible({ timeout: 120_000 });
      arrived = (await page.getByText(morning).count()) > 0;
      await choose('Begin the day');
      await expect(money(page)).toBeVisible();
    }
  }

  await test.step('name the keeper', async () => {
    await choose('New Game');
    const field = page.getByRole('textbox', { name: 'Name' });
    await hands.write(field, NAME);
    await expect(field).toHaveValue(NAME);
    await choose('That’s me');
    await choose('Skip');
    await choose('Pause');
    await hands.choose(page.getByRole('dialog').getByRole('button', { name: 'Skip lessons' }));
    await agree(/Skip lessons/);
  });

  await test.step('put on a super, and rest until it is capped', async () => {
    await use('Bob’s hive', /^Manage boxes/);
    await choose(/^Add excluder/);
    await expect(page.getByRole('radio', { name: 'Queen excluder' })).toBeAttached();
    await choose(/^Add drawn super/);
    await expect(page.getByRole('radio', { name: 'Super' })).toBeAttached();
    await choose(/^(Done|Leave|Back|Close)/);
    await hands.go('Go into the farmhouse');
    await restUntil('A super is capped', /is capped and ready/);
    const rain = page.getByRole('region', { name: 'Status' }).getByRole('img', { name: 'Rainy' });
    while (await rain.isVisible()) await restUntil('Tomorrow', /Begin the day/);
  });

  await test.step('take it, and bottle it', async () => {
    await hands.go('Go to the yard');
    await use('Bob’s hive', /^Smoke/);
    await use('Bob’s hive', /^Smoke/);
    await expect(page.getByRole('log', { name: 'Notices' })).toContainText('The hum drops');
    await use('Bob’s hive', /^Open hive/);
    await choose(/^Take whole super/);
    await agree(/Take whole super/);
    await expect(page.getByRole('heading', { name: /^Upper deep/ })).toBeVisible();
    await choose('Close hive');
    await use('Extractor', /^Extract honey/);
    for (const work of [/^Uncap all/, /^Spin all/, /^Fill all jars/]) await choose(work);
    await expect(page.getByRole('status', { name: 'Bottle', exact: true })).toHaveText('12 jars filled, 0 empty');
    await choose(/^Leave/);
  });

  await test.step('sell to Frank', async () => {
    await hands.go('Go into the farmhouse');
    await restUntil('Market day', /Saturday Market in Cedar Bend/);
    await hands.go('Go to the yard');
    await hands.go('Go to Cedar Bend');
    await use('Frank’s stall', /^Sell honey/);
    await choose(/^Sell 10 for/);
    await expect(page.getByText('No more jars this week')).toBeVisible();
    await choose(/^(Done|Leave|Back|Close)/);
    await expect(page.getByRole('region', { name: 'Status' })).toBeVisible();
    expect(Number((await money(page).textContent())!.slice(1))).toBeGreaterThanOrEqual(500 + 10 * 6.4);
  });
}

/** Lists the kinds of event that the page has had from a real keyboard or mouse. */
async function watchDevices(page: Page) {
  const heard = new Set<string>();
  await page.exposeFunction('heard', (type: string) => void heard.add(type));
  await page.evaluate(() => {
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, ({ isTrusted }) => isTrusted && Reflect.get(window, 'heard')(type), { capture: true });
  });
  return heard;
}

test('New Game to a sale by pad alone', async ({ play }) => {
  const { page } = await play();
  const heard = await watchDevices(page);
  await expect(button(page, 'New Game')).toBeVisible();
  await playToASale(page, byPad(page, await plugIn(page)));
  expect([...heard]).toEqual([]);
});

test('New Game to a sale by keyboard alone', async ({ play }) => {
  const { page } = await play();
  const heard = await watchDevices(page);
  await playToASale(page, byKeyboard(page));
  expect([...heard]).toEqual(['keydown']);
});
