import { PNG } from 'pngjs';
import { listSlots } from '#electron/storage/slots.ts';
import { button, leaveBy } from '../support/e2e-moves.ts';
import { startNewGame } from '../support/e2e-new-game.ts';
import { chooseShell } from '../support/e2e-shells.ts';
import { expect, test } from '../support/e2e-test.ts';

/** Far more than a bare stage has, and fewer than the yard does. */
const LEAST_COLOURS = 20;

function coloursIn(png: Buffer): number {
  const { data } = PNG.sync.read(png);
  return new Set(Array.from({ length: data.length / 4 }, (_, pixel) => data.readUInt32LE(pixel * 4))).size;
}

test('the game starts, draws, keeps time, saves, quits and comes back', async ({ play }, info) => {
  const { page, dataDir, exited } = await play();

  await test.step('the page has the bridge in Electron, and never Node', async () => {
    const has = await page.evaluate(() => ['hostBridge', 'require', 'process'].filter((name) => name in window));
    expect(has).toEqual(chooseShell() ? ['hostBridge'] : []);
  });

  await test.step('the yard is drawn from its textures', async () => {
    await startNewGame(page);
    await expect(page.locator('.app-loading')).toHaveCount(0);
    await page.evaluate('drawNow()');
    const stageAlone =
      'body * { visibility: hidden !important } .stage, .stage canvas { visibility: visible !important }';
    expect(coloursIn(await page.screenshot({ style: stageAlone, path: info.outputPath('stage.png') }))).toBeGreaterThan(
      LEAST_COLOURS,
    );
  });

  await test.step('the worker moves the clock', async () => {
    const minute = () => page.evaluate<number>('useClient.getState().views.status.minute');
    await expect.poll(minute).toBeGreaterThan(await minute());
  });

  await test.step('SQLite saves', async () => {
    await button(page, 'Pause').click();
    await button(page, 'Save').click();
    await expect(page.getByRole('log', { name: 'Notices' })).toContainText('Game saved.');
    expect(listSlots(dataDir).map(({ header }) => header?.player)).toEqual(['Eli']);
    await button(page, 'Resume').click();
  });

  await test.step('quitting saves, and the next launch continues', async () => {
    await button(page, /^Slot 4:/).click();
    await button(page, 'Pause').click();
    await leaveBy(page, 'Quit');
    await exited;
    const next = await play({ dataDir });
    await button(next.page, 'Continue').click();
    await expect(button(next.page, /^Slot 4:/)).toHaveAttribute('aria-pressed', 'true');
    await next.page.reload();
    await expect(button(next.page, /^Slot 4:/)).toHaveAttribute('aria-pressed', 'true');
  });
});
