import { listen } from '../support/e2e-ear.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';
import { changeQueen } from '../support/queens.ts';

test('a caption keeps off the words of a page that is opened under it', async ({ play }) => {
  const { page, changeSettings } = await play({ save: new Player().use('h1', 'openHive').game.snapshot() });
  // A caption leaves after some seconds. This one stays, however slow the machine.
  await page.evaluate(() => {
    const later = setTimeout;
    Object.assign(window, { setTimeout: (act: () => void, ms: number) => ms >= 5000 || later(act, ms) });
  });
  await changeSettings({ captions: true });
  await page.getByRole('button', { name: /Field Notes/ }).click();
  const tallies = page.getByRole('region', { name: 'Eli’s Field Notes' }).getByText(/^\d+ of \d+$/);
  await expect(tallies).toHaveCount(8);
  const covered = async () => {
    const { x, y, width, height } = (await page.locator('.caption[data-placed]').boundingBox())!;
    const boxes = await Promise.all((await tallies.all()).map(async (tally) => (await tally.boundingBox())!));
    return boxes.filter((at) => x < at.x + at.width && at.x < x + width && y < at.y + at.height && at.y < y + height);
  };
  for (const height of [720, 740, 760, 800]) {
    await page.setViewportSize({ width: 1280, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect.poll(covered).toEqual([]);
  }
});

test('a hive is heard and captioned, and each volume silences its own part', async ({ play }) => {
  const save = changeQueen(new Player().wait(240).walkTo('h1'), null).game.snapshot();
  const settings = { music: 0, ambience: 0, captions: true };
  const { page, changeSettings } = await play({ save, sound: true, settings });
  const level = () => expect.poll(async () => (await listen(page)).db, { timeout: 20_000, intervals: [100] });
  const captions = page.getByRole('group', { name: 'Captions' });

  await expect(captions).toContainText('hollow roar that rises and falls');
  await page.keyboard.press('Shift');
  await level().toBeGreaterThan(-45);
  await expect.poll(async () => Math.abs((await listen(page)).hz - 280)).toBeLessThan(80);

  await changeSettings({ hum: 0 });
  await level().toBe(-120);
  expect(await listen(page)).toMatchObject({ running: true });
  // The keeper paces up and down, because a straight walk might end at a fence before its steps have been decoded.
  const began = Date.now();
  const stepping = async () => {
    const [on, off] = Math.floor((Date.now() - began) / 2000) % 2 ? 'ws' : 'sw';
    await page.keyboard.up(off);
    await page.keyboard.down(on);
    return (await listen(page)).db;
  };
  await expect.poll(stepping, { intervals: [100] }).toBeGreaterThan(-70);
  for (const key of 'sw') await page.keyboard.up(key);

  await changeSettings({ effects: 0, hum: 80, ambience: 100, master: 0 });
  await expect.poll(() => listen(page)).toMatchObject({ running: false });
  await changeSettings({ hum: 0, master: 100 });
  await level().toBeGreaterThan(-50);

  for (const away of [true, false]) {
    await page.evaluate(`hearShell({ is: 'presence', away: ${away} })`);
    await expect.poll(() => listen(page)).toMatchObject({ running: !away });
  }
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => listen(page)).toMatchObject({ running: false });
});
