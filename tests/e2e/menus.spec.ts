import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/e2e-axe.ts';
import { button, keys, money } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';
import { withFirstJars } from '../support/situations.ts';

const notices = (page: Page) => page.getByRole('log', { name: 'Notices' });

test('keys start a game, rearrange the bag and save; a damaged save is explained and deleted', async ({ play }) => {
  const { page, dataDir } = await play();
  await expect(button(page, 'New Game')).toBeFocused();
  await expectAccessible(page);
  await keys(page, 'KeyD', 'Enter');
  await expect(notices(page)).toHaveText('There is no saved game yet.');
  await keys(page, 'ArrowLeft', 'KeyE');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await expectAccessible(page);
  await button(page, 'That’s me').press('Enter');
  await expect(button(page, 'Next')).toBeFocused();
  await keys(page, 'Escape');

  await expect(money(page)).toHaveText('$500');
  await keys(page, 'Digit2');
  await expect(button(page, /^Slot 2:/)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);

  await keys(page, 'Tab');
  const slot = (name: RegExp) => page.getByRole('dialog', { name: 'Bag' }).getByRole('button', { name });
  await expect(slot(/^Slot 2:/)).toBeFocused();
  await keys(page, 'KeyA', 'KeyE', 'KeyS', 'KeyS', 'KeyS', 'KeyE');
  await slot(/^Slot 31: Hive tool/).dragTo(slot(/^Slot 25:/));
  await slot(/^Slot 25: Hive tool/).click();
  await slot(/^Slot 10:/).click();
  await expect(slot(/^Slot 10: Hive tool/)).toBeVisible();
  await expectAccessible(page);

  await keys(page, 'Tab', 'Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await keys(page, 'ArrowDown', 'Enter');
  await expect(notices(page)).toContainText('Game saved.');
  await button(page, 'Back to title').click();
  await expect(button(page, 'Continue')).toBeFocused();
  await keys(page, 'Enter');
  await expect(button(page, /^Slot 10: Hive tool/)).toBeVisible();

  await button(page, 'Pause').click();
  await button(page, 'Back to title').click();
  await button(page, 'Saved games').click();
  writeFileSync(join(dataDir, globSync('saves/*.smokehoney', { cwd: dataDir })[0]!), 'not a save');
  await button(page, /^Eli ?\$500 ?Mon, Quickening 1/).click();
  await expect(page.getByRole('dialog', { name: 'That save would not open' })).toBeVisible();
  await keys(page, 'Escape');
  await button(page, 'Delete').click();
  await button(page, 'Delete it').click();
  await expect(page.getByRole('dialog', { name: 'Saved games' })).toContainText('There is no saved game yet.');
  await button(page, 'Undo').click();
  await expect(page.getByRole('listitem')).toContainText(['That file is not a Smoke & Honey save.']);
});

test('Frank pays for a jar and chalks it up, and the game can be saved at his stall', async ({ play }) => {
  const { page } = await play({ save: withFirstJars().restTo(5).use('frank-stall', 'openMarket').game.snapshot() });
  await button(page, 'Sell one').click();
  await expect(money(page)).toHaveText('$508');
  await expect(page.getByText('Wanted: 9 of 10 jars')).toBeVisible();
  await expectAccessible(page);
  await keys(page, 'KeyP');
  await button(page, 'Save').click();
  await expect(notices(page)).toContainText('Game saved.');
});

test('Tanner sells a suit, and says why he will not sell an extractor', async ({ play }) => {
  const { page } = await play({ save: new Player().use('supply-counter', 'openShop').game.snapshot() });
  await button(page, /^Bee suit/).click();
  await keys(page, 'KeyE');
  await expect(money(page)).toHaveText('$415');
  await button(page, /extractor, from level 2/i).click();
  await expect(button(page, /^Buy/)).toBeDisabled();
  await keys(page, 'Enter');
  await expect(notices(page)).toContainText(/level 2/i);
  await expectAccessible(page);
  await keys(page, 'Escape');
  await expect(page.getByRole('group', { name: 'Hotbar' })).toBeVisible();
});

test('a date on the calendar is the morning on which the player wakes', async ({ play }) => {
  const { page } = await play({ save: new Player().restTo(2).use('bed', 'openBed').game.snapshot() });
  await expect(button(page, 'Tomorrow')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Rest until Fri, Quickening 5').click();
  await expect(page.getByRole('heading', { name: 'Fri, Quickening 5' })).toBeVisible();
  await expectAccessible(page);
  await keys(page, 'Enter');
  await expect(page.getByRole('region', { name: 'Status' })).toContainText('Fri, Quickening 5');
});
