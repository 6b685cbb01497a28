import { expect, type Locator, type Page } from '@playwright/test';
import { answered, button } from './e2e-moves.ts';
import type { Pad } from './e2e-pad.ts';

/** One way of working the game. Each goes only by what is on the screen, and touches only its own device. */
export interface Hands {
  choose: (target: Locator) => Promise<void>;
  write: (field: Locator, text: string) => Promise<void>;
  /** Brings up a thing's offers. */
  walkTo: (thing: string) => Promise<void>;
  /** Leaves by the way with this label. */
  go: (way: string) => Promise<void>;
}

const MOST_STEPS = 120;
const XBOX_NAMES = { View: 'Select', Menu: 'Start' };
const KEY_NAMES = { Esc: 'Escape' };

const hasFocus = (target: Locator) => target.evaluate((element) => element === document.activeElement);

/** The key or glyph that a button shows, once it is there and no dialog is over it. */
async function capOn(target: Locator): Promise<string | undefined> {
  await answered(target.page());
  await expect(target.and(target.page().locator(':not([inert] *)'))).toBeAttached();
  return target.evaluate((element) => {
    const cap = element.querySelector('kbd');
    return cap?.querySelector('img')?.alt ?? cap?.textContent;
  });
}

/** Moves the focus to a control with the d-pad, trying another way whenever it comes back to the same place. */
export async function steerTo(pad: Pad, target: Locator) {
  const visits = new Map<string, number>();
  for (let step = 0; step < MOST_STEPS; step++) {
    const seen = await target.evaluate((element) => {
      const [from, to] = [document.activeElement!, element].map((one) => one.getBoundingClientRect());
      const [dx, dy] = [to.x + to.width / 2 - from.x - from.width / 2, to.y + to.height / 2 - from.y - from.height / 2];
      return element === document.activeElement ? null : { dx, dy, level: Math.abs(dy) < to.height / 2 };
    });
    if (!seen) return;
    const across = seen.dx < 0 ? ['PadLeft', 'PadRight'] : ['PadRight', 'PadLeft'];
    const along = seen.dy < 0 ? ['PadUp', 'PadDown'] : ['PadDown', 'PadUp'];
    const [best, next] = seen.level ? [across, along] : [along, across];
    const place = `${Math.round(seen.dx)} ${Math.round(seen.dy)}`;
    const tries = visits.get(place) ?? 0;
    visits.set(place, tries + 1);
    await pad.tap([best[0], next[0], next[1], best[1]][tries % 4]);
  }
  throw new Error(`The d-pad does not reach ${String(target)}. It was off by ${[...visits.keys()].join(', ')}`);
}

async function spell(page: Page, text: string, press: (key: Locator) => Promise<void>) {
  const board = page.getByRole('dialog').filter({ has: page.getByRole('status', { name: 'Written so far' }) });
  const key = (name: string | RegExp) => board.getByRole('button', { name, exact: true });
  await expect(board).toBeVisible();
  for (const letter of text) {
    if (letter === ' ') {
      await press(key('Space'));
      continue;
    }
    if ((await key(new RegExp(`^${letter}$`, 'i')).count()) === 0) await press(key(/^(Accents|Letters)$/));
    if ((await key(letter).count()) === 0) await press(key('Shift'));
    await press(key(letter));
  }
  await press(key('Done'));
  await expect(board).toBeHidden();
}

export function byPad(page: Page, pad: Pad): Hands {
  const list = page.getByRole('dialog', { name: 'Actions' });
  async function fromList(name: string) {
    await pad.tap('PadLT');
    await steerTo(pad, list.getByRole('button', { name, exact: true }));
    await pad.tap('PadA');
    await expect(list).toBeHidden();
  }
  async function choose(target: Locator) {
    const cap = await capOn(target);
    if (cap && cap !== 'LT') return pad.tap(`Pad${XBOX_NAMES[cap] ?? cap}`);
    const name = await target.evaluate((element) => {
      if (element.closest('.ui-menu')) return null;
      const words = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
      return element.ariaLabel ?? words.join('').trim();
    });
    if (name) return fromList(name);
    await steerTo(pad, target);
    return pad.tap('PadA');
  }
  return {
    choose,
    async write(field, text) {
      await choose(field);
      await spell(page, text, choose);
    },
    walkTo: (thing) => choose(button(page, `Walk to ${thing}`)),
    go: (way) => choose(button(page, way)),
  };
}

export function byKeyboard(page: Page): Hands {
  async function tabTo(target: Locator) {
    // In the open world Tab opens the bag, and Shift+Tab starts a tour of the controls.
    if (!(await hasFocus(target))) await page.keyboard.press('Shift+Tab');
    for (let step = 0; step < MOST_STEPS; step++) {
      const isBehind = await target.evaluate((element) =>
        element === document.activeElement
          ? null
          : element.compareDocumentPosition(document.activeElement!) === Node.DOCUMENT_POSITION_FOLLOWING,
      );
      if (isBehind === null) return;
      await page.keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
    }
    throw new Error(`Tab does not reach ${String(target)}`);
  }
  async function choose(target: Locator) {
    const cap = await capOn(target);
    if (cap) return page.keyboard.press(KEY_NAMES[cap] ?? (cap.length === 1 ? cap.toLowerCase() : cap));
    await tabTo(target);
    return page.keyboard.press('Enter');
  }
  return {
    choose,
    async write(field, text) {
      await tabTo(field);
      await page.keyboard.type(text);
    },
    walkTo: (thing) => choose(button(page, `Walk to ${thing}`)),
    go: (way) => choose(button(page, way)),
  };
}

export async function writeByMouse(field: Locator, text: string) {
  await field.click();
  await button(field.page(), 'On-screen keyboard').click();
  await spell(field.page(), text, (key) => key.click());
}
