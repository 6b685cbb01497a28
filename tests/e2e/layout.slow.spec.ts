import type { Locator, Page } from '@playwright/test';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { cellCentre } from '#renderer/comb/lattice.ts';
import { combOrigin } from '#renderer/screens/inspection/layout.ts';
import { violationsOf } from '../support/e2e-axe.ts';
import { button } from '../support/e2e-moves.ts';
import { expect, test } from '../support/e2e-test.ts';
import { pauseAnimations } from '../support/e2e.ts';
import { heldStill, holdingTheQueen } from '../support/inspecting.ts';
import { Player } from '../support/player.ts';
import { pupilAt } from '../support/pupil.ts';
import { layOut } from '../tour/audit.ts';
import { findFaults } from '../tour/faults.ts';

const WORDS = 'The bees are working the basswood down by the creek this morning';

/** Puts markup on an empty painting in front. The policy forbids `style` attributes, so they are given as `css`. */
const plant = (page: Page, html: string) =>
  page.evaluate((markup) => {
    document.querySelector('#planted')?.remove();
    document.body.insertAdjacentHTML('beforeend', `<div id="planted" class="ui-backdrop">${markup}</div>`);
    for (const element of document.querySelectorAll<HTMLElement>('[css]'))
      element.style.cssText = element.getAttribute('css')!;
  }, html);

const placed = (css: string, inside = WORDS, tag = 'div') =>
  `<${tag} css="position: absolute; left: 100px; top: 100px; ${css}">${inside}</${tag}>`;
const plank = (css: string) => placed(css, 'Go', 'button').replace('<button', '<button class="ui-button"');

const PLANTED = [
  [undefined, placed('width: 900px') + plank('top: 300px')],
  [undefined, placed('width: 200px; height: 60px; overflow: auto')],
  [undefined, placed('width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis', WORDS, 'bdi')],
  ['cut off', placed('width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis')],
  ['cut off', placed('width: 200px; height: 40px; overflow: hidden')],
  ['cut off', placed('left: 1200px; white-space: nowrap')],
  ['spills', placed('width: 200px; height: 40px')],
  ['spills', `<button class="ui-button" css="margin: 400px; width: 80px">${WORDS}</button>`],
  ['overlaps', placed('') + placed('top: 106px')],
  ['covered', placed('') + plank('top: 90px')],
  ['blank', ''],
  ['out of reach', placed('') + placed('top: 800px; width: 40px; height: 40px', '', 'button')],
  ['out of reach', plank('') + placed('width: 300px; height: 300px', '')],
] as const;

const kindsOf = async (page: Page) => [...new Set((await page.evaluate(findFaults)).map(({ kind }) => kind))];

/** The height of a line of it, as it is drawn. */
const letterHeight = (text: Locator) =>
  text.evaluate(async (element) => {
    // A font is not fetched until something has been laid out in it.
    element.getBoundingClientRect();
    await document.fonts.ready;
    const range = document.createRange();
    range.selectNodeContents([...element.childNodes].find((node) => node instanceof Text)!);
    return range.getClientRects()[0]!.height;
  });

test('the audit finds each kind of planted fault, and passes what is sound', async ({ play }) => {
  const { page } = await play();
  await button(page, 'New Game').waitFor();
  for (const [kind, html] of PLANTED) {
    await plant(page, html);
    expect.soft(await kindsOf(page), html).toEqual(kind ? [kind] : []);
  }
  await plant(page, '<button class="ui-button"></button>');
  expect((await violationsOf(page)).join()).toContain('button-name');
});

test('lettering that outgrows its box wraps, steps down and then scrolls, but never in plain English', async ({
  play,
}) => {
  const game = await play();
  const boxes = [150, 60, 70].map((height, i) =>
    placed(
      `left: ${100 + 300 * i}px; width: 240px; height: ${height}px; white-space: nowrap`,
      WORDS.repeat(i < 2 ? 1 : 4),
    ),
  );
  const remedies = () => game.page.locator('#planted > *').evaluateAll((all) => all.map((box) => box.dataset.fit));
  await button(game.page, 'New Game').waitFor();
  await plant(game.page, boxes.join(''));
  await layOut(game, 'pseudo-1280x720');
  expect(await remedies()).toEqual(['wrap', 'wrap small', 'wrap small scroll']);
  await expect(game.page.locator('#planted > :last-child')).toHaveAttribute('tabindex', '0');
  expect(await kindsOf(game.page)).toEqual([]);
  await layOut(game, 'english-1280x720');
  expect(await remedies()).toEqual([undefined, undefined, undefined]);
});

test('at 200% a painted screen is twice the size, and keys and pointer reach all of it', async ({ play }) => {
  const game = await play({ save: new Player().use('supply-counter', 'openShop').game.snapshot() });
  const { page } = game;
  const tag = page.locator('.ui-tag').first();
  const usual = await letterHeight(tag);
  await layOut(game, '200-1280x720');
  expect(await letterHeight(tag)).toBeCloseTo(2 * usual, 0);

  const corner = async () => {
    const { x, y } = (await page.locator('.ui-painted').boundingBox())!;
    return `${Math.round(-x)} ${Math.round(-y)}`;
  };
  const corners = new Set<string>();
  // A round is nine views. One press goes instead to the shopkeeper's greeting, whenever that comes, and begins it again.
  for (let presses = 0; presses < 9 + 1 + 9; presses++) {
    await page.keyboard.press('KeyY');
    corners.add(await corner());
  }
  expect([...corners]).toEqual(expect.arrayContaining(['0 0', '1280 0', '0 792', '1280 792']));
  await page.mouse.move(2, 2);
  await expect.poll(corner).toBe('0 0');
  await page.mouse.move(640, 360);
  for (const key of 'SDDDDSSA') {
    await page.keyboard.press(`Key${key}`, { delay: 120 });
    await page.keyboard.press('Shift');
    if (key !== 'S') await expect(page.locator(':focus')).toBeInViewport();
  }

  await button(page, 'Go back').click();
  const time = page.locator('.hud-time time');
  const large = await letterHeight(time);
  await layOut(game, 'english-1280x720');
  expect(large / (await letterHeight(time))).toBeCloseTo(2, 1);
});

test('at 200% a click on the magnified comb finds the queen where she is drawn', async ({ play }) => {
  const player = holdingTheQueen();
  const { queen, face } = player.see(inspectionView).lifted!;
  const { page } = await play({ save: player.game.snapshot(), settings: { textSize: 200 } });
  await heldStill(page);
  await page.keyboard.press('KeyL');
  const [origin, cell] = [combOrigin(face.depth, false), cellCentre(queen!.column, queen!.row)];
  const drawnAt = async () => {
    const { x, y, width } = (await page.locator('canvas.stage').boundingBox())!;
    return [x + ((origin.x + cell.x) * width) / 1920, y + ((origin.y + cell.y) * width) / 1920] as const;
  };
  const inMiddle = ([x, y]: readonly [number, number]) => x > 100 && x < 1180 && y > 100 && y < 620;
  for (let presses = 0; presses < 9 && !inMiddle(await drawnAt()); presses++) await page.keyboard.press('KeyY');
  await page.mouse.click(...(await drawnAt()));
  await expect(page.locator('.comb-remark.ui-plaque')).toBeVisible();
});

test('at 200% what Bob says out of view is repeated in view, and Look around goes to it', async ({ play }) => {
  const { page } = await play({
    save: pupilAt('find.egg').game.snapshot(),
    settings: { textSize: 200 },
    // An echo leaves when its animation ends.
    prepare: (blank) => blank.addInitScript(pauseAnimations, '.magnifier-echo'),
  });
  const [echo, says] = [page.locator('.magnifier-echo'), page.locator('.lesson-says').last()];
  await expect(echo).toContainText(await says.innerText());
  await expect(echo).toBeInViewport({ ratio: 1 });
  await expect(says).not.toBeInViewport();
  await page.keyboard.press('KeyY');
  await expect(says).toBeInViewport({ ratio: 1 });
  for (let presses = 0; presses < 3 && (await says.boundingBox())!.x < 1280; presses++)
    await page.keyboard.press('KeyY');
  await expect(echo).toHaveText('Click on an egg.');
});
