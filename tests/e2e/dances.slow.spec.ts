import { lookOver } from '../support/calling.ts';
import { inWinter, onTheRound } from '../support/care-saves.ts';
import { eachDancer, meanRun, openedAt } from '../support/dancing.ts';
import { answered, keys } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill, pointAtCell } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';

test('a dancer is clicked and read, and her patch is on the county map', async ({ play }) => {
  const player = openedAt(new Player().restTo(20).restUntilSunny(), 11);
  const { degrees, ms } = meanRun(eachDancer(player).next().value!);
  const { page } = await play({ save: player.game.snapshot() });
  const reading = page.getByRole('dialog', { name: 'A dance on the comb' });
  await heldStill(page);
  await pointAtCell(page, { column: 30, row: 37 });
  // She is on the move, and passes under the pointer once a circuit.
  await expect(async () => {
    await page.mouse.down();
    await page.mouse.up();
    // A click after the one that catches her would turn the protractor.
    await answered(page);
    expect(await reading.isVisible()).toBe(true);
  }).toPass({ intervals: [100], timeout: 60_000 });

  await page.keyboard.press('r');
  await expect(reading).toContainText('She does more than circle');
  await page.keyboard.press('Space');
  await expect(reading.getByRole('button', { name: 'Stop' })).toBeVisible();
  await expect(reading).toContainText('3.0 s');
  await page.keyboard.press('Space');
  for (let i = 0; i < Math.round((3000 - ms) / 100); i++) await page.keyboard.press('s');
  for (let i = 0; i < Math.round(Math.abs(degrees) / 5); i++) await page.keyboard.press(degrees < 0 ? 'a' : 'd');
  await page.keyboard.press('e');
  await expect(reading).toContainText('Willow!');

  await page.keyboard.press('Escape');
  await expect(reading).toBeHidden();
  await keys(page, 'Escape', 'Escape');
  await expect(page.locator('.comb-screen')).toBeHidden();
  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Forage' }).click();
  await expect(page.getByRole('group', { name: 'Forage patch' })).toContainText('0.9 mi east');
});

test('a hive is called, and the call goes in the record book', async ({ play }) => {
  const { page } = await play({ save: lookOver(new Player().restUntilSunny().wait(240)).game.snapshot() });
  await page.getByRole('button', { name: 'Call it' }).click();
  for (const name of ['Is the queen right?', 'Stores enough?', 'About to swarm?', 'Healthy?'])
    await page.getByRole('group', { name }).getByRole('button', { name: 'Yes' }).click();
  await page.getByRole('button', { name: 'That’s my call' }).click();
  await expect(page.getByRole('button', { name: 'About to swarm?' })).toContainText('You said Yes');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText('Call the frame')).toBeHidden();
  await page.keyboard.press('j');
  await page.getByRole('button', { name: 'Your calls' }).click();
  await expect(page.getByRole('img', { name: 'One call' })).toBeVisible();
});

test('the winter cluster glows once it has been checked, and not before', async ({ play }) => {
  const { page } = await play({ save: onTheRound(inWinter()).game.snapshot() });
  await page.getByRole('button', { name: 'Picture the cluster' }).click();
  const [dark, glow] = [
    page.getByRole('img', { name: 'A dark hive' }),
    page.getByRole('img', { name: 'A glow in box' }),
  ];
  await expect(dark).toBeVisible();
  await keys(page, '2', '3', '4');
  await expect(glow).toBeVisible();
  await page.keyboard.press('a');
  await expect(dark).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('group').filter({ hasText: 'cappings' })).toBeVisible();
});
