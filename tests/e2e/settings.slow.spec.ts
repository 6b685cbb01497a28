import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readSettings, settingsFileIn } from '#electron/storage/settings-file.ts';
import { DEFAULT_SETTINGS } from '#shared/domain/settings.ts';
import { expectAccessible } from '../support/e2e-axe.ts';
import { plugIn } from '../support/e2e-pad.ts';
import { leaveBy } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { Player } from '../support/player.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('settings made by keys and mouse outlast a restart, and a damaged file is explained', async ({ play }) => {
  const first = await play();
  const { page, dataDir } = first;
  await button(page, 'Settings').click();
  await expect(tab(page, 'Sound')).toBeFocused();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'KeyA');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveAttribute('aria-valuenow', '50');
  await page.getByRole('slider', { name: 'Hive hum' }).click({ position: { x: 2, y: 10 } });
  await press(page, 'BracketRight', 'BracketRight', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await expect(page.getByText('takes 30 seconds')).toBeVisible();
  await expect(page.getByRole('radio', { name: /Pseudo/ })).toHaveCount(0);
  await press(page, 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(page.getByText('13.6 kg')).toBeVisible();
  const chosen = { music: 50, hum: 0, clockSpeed: 2, weights: 'kilograms', pointOutQueen: true };
  await expect.poll(() => readSettings(dataDir).values).toEqual({ ...DEFAULT_SETTINGS, ...chosen });

  await tab(page, 'Display').click();
  const fullScreen = page.getByRole('switch', { name: 'Full screen' });
  await press(page, 'Alt+Enter');
  await expect(fullScreen).toBeChecked();
  await press(page, 'F11');
  await expect(fullScreen).not.toBeChecked();
  for (const name of ['Sound', 'Display', 'Game', 'Access', 'Controls']) {
    await tab(page, name).click();
    await expectAccessible(page);
  }
  await press(page, 'Escape');
  await leaveBy(page, 'Quit');
  await first.exited;

  const second = await play({ dataDir });
  await button(second.page, 'Settings').click();
  const music = second.page.getByRole('slider', { name: 'Music' });
  await expect(music).toHaveAttribute('aria-valuenow', '50');
  await button(second.page, 'Reset this page').click();
  await button(second.page, 'Reset').click();
  await expect(music).toHaveAttribute('aria-valuenow', '60');
  await press(second.page, 'Escape');
  await leaveBy(second.page, 'Quit');
  await second.exited;
  expect(readSettings(dataDir).values).toMatchObject({ music: 60, clockSpeed: 2 });

  const damaged = '{\n"music": 5\n"hum": 5}';
  writeFileSync(settingsFileIn(dataDir), damaged);
  const third = await play({ dataDir });
  await expect(third.page.getByRole('alert')).toContainText('settings.json has a mistake on line 3');
  expect(readFileSync(join(dataDir, 'settings.damaged-1.json'), 'utf8')).toBe(damaged);
});

test('a pad alone opens the settings, moves a slider and swaps two of its own buttons', async ({ play }) => {
  const { page, dataDir } = await play({ settings: { music: 30 } });
  await expect(button(page, 'New Game')).toBeFocused();
  const pad = await plugIn(page);
  async function tap(...buttons: string[]) {
    for (const name of buttons) await pad.tap(`Pad${name}`);
  }
  await tap('Up', 'Right');
  await expect(button(page, 'Settings')).toBeFocused();
  await tap('A');
  await expect(tab(page, 'Sound')).toBeFocused();
  await tap('Down', 'Down', 'Right');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveAttribute('aria-valuenow', '35');
  await tap('LB', 'Down', 'Down', 'Down', 'Down', 'Down');
  await expect(button(page, 'Use: A')).toBeFocused();
  // With frames this far apart, both presses fall within one.
  await page.evaluate(() => {
    const requestFrame = requestAnimationFrame;
    const cancelled = new Set<number>();
    window.cancelAnimationFrame = (id) => void cancelled.add(id);
    window.requestAnimationFrame = (draw) => {
      const id = requestFrame(() => setTimeout(() => cancelled.has(id) || draw(performance.now()), 400));
      return id;
    };
  });
  await tap('A', 'B');
  await expect(button(page, 'Swap them')).toBeFocused();
  await tap('A');
  await expect(button(page, 'Use: B')).toBeFocused();
  await tap('A');
  await expect(tab(page, 'Controls')).toBeHidden();
  await expect.poll(() => readSettings(dataDir).values.pad).toMatchObject({ use: ['PadB'], back: ['PadA'] });
});

test('a key that is in use is swapped only when the player agrees, and works at once', async ({ play }) => {
  const { page } = await play({ save: new Player().game.snapshot(), settings: { hum: -1 } });
  await expect(page.getByRole('log')).toContainText('left at its default: hum');
  await button(page, 'Pause').click();
  await button(page, 'Settings').click();
  await tab(page, 'Controls').click();

  await button(page, 'Map: M').click();
  await press(page, 'F12');
  await expect(page.getByRole('alert')).toContainText('belongs to your computer');
  await press(page, 'KeyJ');
  await expect(page.getByRole('alertdialog')).toContainText('J is already used for Hive book');
  await press(page, 'Escape');
  await expect(button(page, 'Map: M')).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByText('Press the key')).toBeVisible();
  await press(page, 'KeyJ');
  await button(page, 'Swap them').click();
  await expect(button(page, 'Map: J')).toBeVisible();
  await expect(button(page, 'Hive book: M')).toBeVisible();

  await press(page, 'Escape');
  await expect(tab(page, 'Controls')).toBeHidden();
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'KeyJ');
  await expect(page.getByRole('dialog', { name: 'Map' })).toBeAttached();
});
