import { expect, test } from '../support/e2e-test.ts';
import { findQueen, withPens } from '../support/queens.ts';

test('a queen is marked by keys, and named in the pedigree', async ({ play }) => {
  const { page } = await play({ save: findQueen(withPens()).game.snapshot() });
  await page.getByRole('button', { name: /Tools/ }).click();
  await page.getByRole('button', { name: /Pick up the queen/ }).click();
  await expect(page.getByRole('button', { name: /white pen/ })).toBeVisible();
  await page.keyboard.press('Digit1');
  await expect(async () => {
    if (await page.getByRole('button', { name: /Dab/ }).isVisible()) await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: /white pen/ })).toHaveAttribute('aria-disabled', 'true', {
      timeout: 900,
    });
  }).toPass();
  await page.getByRole('button', { name: /Put her back/ }).click();
  await page.getByRole('button', { name: /Lower$/ }).click();
  await page.getByRole('button', { name: /Close hive/ }).click();
  await expect(page.getByRole('region', { name: /^Inspecting/ })).toBeHidden();
  await page.keyboard.press('KeyJ');
  await page.getByRole('button', { name: /Queens/ }).click();
  await expect(page.getByText('Marked white.')).toBeVisible();
  await page.getByRole('button', { name: /Name her/ }).click();
  await page.getByRole('textbox', { name: 'Her name' }).fill('<i>Bea</i>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '<i>Bea</i>' })).toBeVisible();
});
