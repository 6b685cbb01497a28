import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { decodeReport } from '#electron/storage/report-file.ts';
import { expect, test } from '../support/e2e-test.ts';
import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';

test('a killed game continues, a lost picture comes back, and the report holds both', async ({ play }, info) => {
  const dataDir = info.outputPath('data');
  // Not opened by `play`: a page whose game is killed may fairly complain of files that it was still fetching.
  await withGame({ dataDir, save: new Player().game.snapshot() }, async ({ page }) => {
    await page.getByRole('button', { name: /^Slot 2:/ }).click();
    await expect(page.getByRole('button', { name: /^Slot 2:/ })).toHaveAttribute('aria-pressed', 'true');
  });

  const { page, catchExport } = await play({ dataDir });
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await button('Continue').click();
  await expect(page.getByRole('alertdialog')).toContainText('right where you stood');
  await button('Carry on').click();
  await expect(button(/^Slot 2:/)).toHaveAttribute('aria-pressed', 'true');

  // A context lost in this way is never given back.
  await page.waitForFunction(() => 'drawNow' in window && !document.querySelector('.app-loading'));
  const reloaded = page.waitForEvent('load');
  await page.evaluate(
    "document.querySelector('.stage canvas, canvas.stage').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()",
  );
  await reloaded;
  await expect(button(/^Slot 2:/)).toHaveAttribute('aria-pressed', 'true');

  await button('Pause').click();
  await button('Report a problem').click();
  await page.getByRole('textbox', { name: 'What happened' }).fill('The <b>smoker</b> went out');
  await catchExport(info.outputPath('report.zip'), () => button('Write the file').click());
  const bytes = readFileSync(info.outputPath('report.zip'));
  expect(decodeReport(bytes)).toMatchObject({ note: 'The <b>smoker</b> went out', scene: { start: { save: {} } } });
  expect(strFromU8(unzipSync(bytes)['game.log']!)).toMatch(/WebGL context was lost[^]*A new page took over/);
});
