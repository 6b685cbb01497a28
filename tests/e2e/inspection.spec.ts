import { inspectionView } from '#shared/contracts/inspection.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill, holdingTheQueen, pointAtCell } from '../support/inspecting.ts';
import { atLevel } from '../support/situations.ts';

test('a keeper reads a side, finds the queen, works through the hive by keys and by mouse, and closes it', async ({
  play,
}) => {
  const player = atLevel(holdingTheQueen(), 4);
  const { lifted, sidesSeen } = player.see(inspectionView);
  const { frame, side, face, queen } = lifted!;
  const { page } = await play({ save: player.game.snapshot() });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const heading = page.getByRole('heading', { level: 2 });
  const notes = page.getByRole('region', { name: 'Field notes' });

  await expect(heading).toHaveText(`Upper deep, frame ${frame + 1}, side ${'AB'[side]}`);
  await expect(notes).toContainText(/Capped brood about \d/);
  await heldStill(page);
  const egg = face.looks.indexOf(CellLook.egg);
  await pointAtCell(page, { column: egg % COLUMNS, row: Math.floor(egg / COLUMNS) }, true);
  await expect(page.getByRole('tooltip')).toHaveText('Egg');

  await page.keyboard.press('KeyL');
  await expect(button('Loupe')).toHaveAttribute('aria-pressed', 'true');
  await pointAtCell(page, { column: (queen!.column + COLUMNS / 2) % COLUMNS, row: 2 }, true);
  await page.keyboard.press('KeyE');
  await expect(page.getByText(/No queen just here|A worker\.|A forager|A drone/)).toBeVisible();
  await pointAtCell(page, queen!, true);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('KeyE');
  await button('So far').click();
  await expect(notes).toContainText('Queen seen.');
  await expect(heading).toContainText(`frame ${frame + 1},`);

  await page.keyboard.press('KeyS');
  await expect(heading).toContainText('Lower deep');
  await button('Lift frame 1').click();
  await expect(heading).toHaveText('Lower deep, frame 1, side A');
  await page.keyboard.press('KeyF');
  await expect(heading).toHaveText('Lower deep, frame 1, side B');
  await expect(page.getByText(`${sidesSeen + 2} sides seen`)).toBeVisible();
  await page.keyboard.press('KeyD');
  await expect(heading).toContainText('Lower deep, frame 2, side');
  await page.keyboard.press('Space');
  await expect(page.getByText('Too much smoke', { exact: true })).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(heading).toHaveText('Lower deep, frame 2 chosen');
  await page.mouse.click(1280 / 2 + 32, 300);
  await expect(heading).toHaveText('Lower deep, frame 6, side A');
  await button('Lower').click();
  await button('Close hive').click();
  await expect(page.getByRole('region', { name: /^Inspecting/ })).toBeHidden();
});
