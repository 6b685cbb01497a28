import type { Locator, Page } from '@playwright/test';
import { answered, button, money, textsOf } from '../support/e2e-moves.ts';
import { startNewGame } from '../support/e2e-new-game.ts';
import { expect, test } from '../support/e2e-test.ts';
import { heldStill } from '../support/inspecting.ts';
import { pupilAt } from '../support/pupil.ts';

const KEYS = { Esc: 'Escape' };
const MOST_MOVES = 150;
/** A move that changes nothing on the screen for this long is made again, as a player would. */
const PATIENCE_MS = 20_000;

const card = (page: Page) => page.getByRole('region', { name: 'Bob’s lesson' });
const text = async (shown: Locator) => (await shown.allInnerTexts()).join(' ').replaceAll(/\s+/g, ' ');

/** All that there is to go by: Bob's card, a question, a speech, or the morning's one button. */
const screenOf = (page: Page) =>
  text(card(page).or(page.getByRole('alertdialog')).or(page.getByRole('dialog')).or(button(page, 'Begin the day')));

async function clickMiddle(page: Page, of: Locator) {
  const { x, y, width, height } = (await of.boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** It cannot tell cells apart, so it tries one spot until Bob rings the right one. */
async function point(page: Page) {
  await heldStill(page);
  const ring = page.getByRole('img', { name: 'The patch that Bob means' });
  if (await ring.isVisible()) return clickMiddle(page, ring);
  const { width, height } = page.viewportSize()!;
  await page.mouse.click(width * 0.12, height * 0.2);
}

/** Does what the screen says, if it says anything yet. */
async function obey(page: Page) {
  const question = page.getByRole('alertdialog');
  if (await question.isVisible()) return question.getByRole('button').filter({ hasText: /\w/ }).last().click();
  if (await button(page, 'Begin the day').isVisible()) return button(page, 'Begin the day').click();
  if (await page.getByRole('dialog').isVisible()) return page.keyboard.press('KeyE');
  const step = await text(page.getByRole('status', { name: 'Next step' }));
  const [, key] = /^Press (\S+)/.exec(step) ?? [];
  const [, way] = /^((?:Walk|Go) .+?)\./.exec(step) ?? [];
  if (key) await page.keyboard.press(KEYS[key] ?? (key.length === 1 ? key.toLowerCase() : key));
  else if (way) await button(page, way).first().press('Enter');
  else if (step.startsWith('Click on')) await point(page);
  else if (step.startsWith('Choose the flashing button')) await page.locator('[data-guided]').first().click();
  else return 'unread';
}

test('the first hour can be played from New Game by doing only what the screen says', async ({ play }) => {
  const { page } = await play();
  await startNewGame(page, { lessons: true });
  await expect(card(page)).toBeVisible();

  const seen: string[] = [];
  const notices = await textsOf(page.getByRole('log', { name: 'Notices' }));
  while (!(await notices()).join().includes('the last of Bob’s lessons')) {
    const before = await screenOf(page);
    expect(seen.push(before), seen.slice(-5).join('\n')).toBeLessThan(MOST_MOVES);
    const waiting = (await obey(page)) === 'unread' || before.includes('Click on');
    await answered(page);
    for (let ms = 0; ms < (waiting ? 1000 : PATIENCE_MS) && (await screenOf(page)) === before; ms += 100)
      await page.waitForTimeout(100);
    // A new screen takes a moment to bring its buttons.
    await page.waitForTimeout(300);
  }

  const story = seen.join('\n');
  for (const moment of [
    'Install bees',
    'a bee under every lid',
    'An egg!',
    'Fill all jars',
    'Put the empty combs back',
    'a drink',
    'Sell honey',
  ])
    expect(story).toContain(moment);
  await expect(card(page)).toBeHidden();
  expect(Number((await money(page).textContent())!.slice(1))).toBeGreaterThan(540);
});

test('by keys alone, a cell is shown to Bob through the loupe, and the lessons are skipped', async ({ play }) => {
  const { page } = await play({ save: pupilAt('find.cappedBrood').game.snapshot() });
  await heldStill(page);
  await page.keyboard.press('KeyL');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('KeyE');
  await expect(card(page)).toContainText('a bee under every lid');

  await page.keyboard.press('KeyP');
  await page.getByRole('dialog').getByRole('button', { name: 'Skip lessons' }).press('Enter');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Skip lessons' }).press('Enter');
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('Bob has named the cells');
  await expect(card(page)).toBeHidden();
  await expect(button(page, 'Notes')).toBeVisible();
});
