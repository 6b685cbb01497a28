import type { Page } from '@playwright/test';
import { withGame } from '../support/e2e.ts';
import { Player } from '../support/player.ts';
import { edited, withFirstJars } from '../support/situations.ts';

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();

/** A title card would be gone before a slow machine had drawn the world behind it. */
const holdCard = (page: Page) =>
  page.locator('.card').evaluate((card) => {
    for (const animation of card.getAnimations({ subtree: true }))
      Object.assign(animation, { currentTime: 2000 }).pause();
  });

type Scene = [start: () => Player, play: (page: Page, take: (name: string) => Promise<void>) => Promise<void>];

const SCENES: Record<string, Scene> = {
  menus: [
    () => withFirstJars().travelTo('home').walkTo('h1'),
    async (page, take) => {
      await page.getByRole('img', { name: /^Weather/ }).hover();
      await page.getByRole('img', { name: /^Weather/ }).focus();
      await take('hud');
      await press(page, 'Bag');
      await take('bag');
      await press(page, 'Close');
      await press(page, 'Pause');
      await press(page, 'Save as…');
      await press(page, 'Save to a new slot');
      await take('pause');
      await press(page, 'Controls');
      await take('controls');
      await page.keyboard.press('Escape');
      await press(page, 'Standing');
      await take('standing');
      await page.keyboard.press('Escape');
      await press(page, 'Back to title');
      await page.getByRole('button', { name: 'Continue' }).waitFor();
      await take('title');
      await press(page, 'Saved games');
      await take('saved-games');
    },
  ],
  cards: [
    () => edited(new Player(), ({ progress }) => (progress.xp = 399)).walkTo('bob'),
    async (page, take) => {
      await press(page, /Talk/);
      await page.getByRole('dialog').waitFor();
      await page.keyboard.press('Escape');
      await holdCard(page);
      await take('level-up');
    },
  ],
  season: [
    () => new Player().restTo(55).use('bed', 'openBed'),
    async (page, take) => {
      await press(page, 'Tomorrow');
      await press(page, /^Begin/);
      await holdCard(page);
      await take('season');
    },
  ],
  dialogue: [
    () => new Player().use('bob', 'talk'),
    async (page, take) => {
      await page.locator('.talk kbd').waitFor();
      await take('dialogue');
    },
  ],
  shop: [
    () => new Player().use('supply-counter', 'openShop'),
    async (page, take) => {
      await press(page, /suit/i);
      await take('shop');
    },
  ],
  market: [
    () => withFirstJars().restTo(5).use('frank-stall', 'openMarket'),
    async (page, take) => {
      await press(page, /^Sell/);
      await take('market');
    },
  ],
  bed: [
    () => withFirstJars().use('bed', 'openBed'),
    async (page, take) => {
      await page.getByRole('button', { name: /market/i }).focus();
      await take('bed');
      await press(page, /tomorrow/i);
      await page.getByRole('region', { name: 'Morning' }).waitFor();
      await take('morning');
    },
  ],
};

export async function shoot(fileFor: (picture: string) => string) {
  for (const [start, play] of Object.values(SCENES)) {
    await withGame({ save: start().game.snapshot() }, ({ page, shot }) =>
      play(page, async (name) => {
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await page.waitForTimeout(600);
          await shot(fileFor(`${name}-${size.height}`));
        }
      }),
    );
  }
}
