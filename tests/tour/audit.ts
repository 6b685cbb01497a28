import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Settings } from '#shared/domain/settings.ts';
import { violationsOf } from '../support/e2e-axe.ts';
import { answered } from '../support/e2e-moves.ts';
import { writeSaveFile } from '../support/e2e-saves.ts';
import type { OpenGame } from '../support/e2e.ts';
import { findCrowding } from './crowding.ts';
import { type Fault, findFaults } from './faults.ts';
import type { Visit } from './visit.ts';

const USUAL = { language: 'en', textSize: 100, plainFont: false, uiScale: 'auto' } as const;
const LOOKS = {
  english: USUAL,
  pseudo: { ...USUAL, language: 'pseudo' },
  spanish: { ...USUAL, language: 'es' },
  '125': { ...USUAL, textSize: 125 },
  '150': { ...USUAL, textSize: 150 },
  '200': { ...USUAL, textSize: 200 },
  plain: { ...USUAL, plainFont: true },
  plain150: { ...USUAL, plainFont: true, textSize: 150 },
  plain200: { ...USUAL, plainFont: true, textSize: 200 },
  small: { ...USUAL, uiScale: 'small' },
  large: { ...USUAL, uiScale: 'large' },
} satisfies Record<string, Partial<Settings>>;

/** A look and a size of window, as in `pseudo-1280x720`. */
export type Layout = `${keyof typeof LOOKS}-${number}x${number}`;

const HOME: Layout = 'english-1280x720';
/** In an order that changes one thing at a time. */
export const LAYOUTS: readonly Layout[] = [
  HOME,
  'pseudo-1280x720',
  'pseudo-1280x800',
  'pseudo-1920x1080',
  'pseudo-3440x1440',
  '200-3440x1440',
  '200-1920x1080',
  '200-1280x800',
  '200-1280x720',
];

export const LOOK_NAMES = Object.keys(LOOKS);

export const isLayout = (name: string): name is Layout =>
  LOOK_NAMES.some((look) => new RegExp(`^${look}-\\d+x\\d+$`).test(name));

export interface Finding extends Fault {
  stop: string;
  layouts: string[];
}

export const describe = ({ stop, kind, what, layouts }: Finding) => `${stop}: ${kind}: ${what} [${layouts.join(' ')}]`;

/** Ends whatever is sliding or fading in, and waits for the lettering to be fitted. */
async function settle(page: Page) {
  await page.evaluate(async () => {
    do {
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
      for (const animation of document.getAnimations())
        if (Number(animation.effect?.getComputedTiming().endTime) <= 1500) animation.finish();
    } while (document.documentElement.hasAttribute('data-fitting'));
  });
}

export async function layOut({ page, changeSettings }: OpenGame, layout: Layout) {
  const [look, size] = layout.split('-') as [keyof typeof LOOKS, string];
  const [width, height] = size.split('x').map(Number) as [number, number];
  await page.setViewportSize({ width, height });
  await changeSettings(LOOKS[look]);
  await page.waitForFunction(
    (english) => (document.documentElement.lang === 'en-US') === english,
    LOOKS[look].language === 'en',
  );
  await settle(page);
}

/** With no GPU, painting a large window takes far longer than laying it out. */
const paint = (page: Page, shown: boolean) =>
  page.evaluate(`document.documentElement.style.opacity = ${shown ? 1 : 0}`);

/** The clock stands still for a window that is out of sight. Otherwise who is about would depend on the machine's speed. */
const stopClock = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

async function arrived(page: Page) {
  await answered(page);
  await page.waitForFunction(
    () =>
      !document.querySelector('.app-loading, .closeup[aria-busy=true], body:not(:has(.app-fault)) .app-screen:empty'),
  );
  await settle(page);
}

async function begin({ page, dataDir }: OpenGame, { save, activity }: Visit) {
  // These belong to the window, and would outlast the game.
  if ((await page.locator('.explain-picking, .open-question').count()) > 0) await page.keyboard.press('Escape');
  // A window that has seen the game end listens no more.
  if ((await page.locator('.title-ended').count()) > 0) {
    await page.reload();
    await page.locator('.title-menu').waitFor();
  }
  await page.evaluate('session.toTitle({ discard: true })');
  // The title keeps its own pages open, and only a game closes them.
  if (!save && (await page.locator('.title-menu:not([inert] *)').count()) === 0) await page.reload();
  if (!save) return page.locator('.title-menu').waitFor();
  await stopClock(page);
  const player = save();
  if (player.activity !== (activity ?? null))
    throw new Error(`The save is in ${JSON.stringify(player.activity)}, not ${activity ?? 'the world'}`);
  const file = writeSaveFile(join(dataDir, '../tour.smokehoney'), player.game.snapshot());
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.evaluate('void session.loadFromFile()')]);
  await chooser.setFiles(file);
  await page
    .locator(activity ? '.app-screen > *' : '.hud-corner')
    .first()
    .waitFor({ state: 'attached' });
  return arrived(page);
}

export interface AuditOptions {
  wanted?: (stop: string) => boolean;
  layouts?: readonly Layout[];
  /** Where to save a picture of a layout, if one is wanted. */
  picture?: (stop: string, layout: Layout, faults: Fault[]) => string | false;
}

/** Plays one visit in a game that is already open, and gives each fault once, with the layouts that have it. */
export async function audit(game: OpenGame, visit: Visit, options: AuditOptions = {}): Promise<Finding[]> {
  const { wanted = () => true, layouts = LAYOUTS, picture } = options;
  const { page } = game;
  const stops = Object.entries(visit.stops);
  const findings = new Map<string, Finding>();
  const note = (stop: string, layout: string, fault: Fault) => {
    const key = stop + fault.kind + fault.what;
    findings.set(key, { ...fault, stop, layouts: [...(findings.get(key)?.layouts ?? []), layout] });
  };
  await layOut(game, HOME);
  await begin(game, visit);
  await paint(page, false);
  for (const [stop, step] of stops.slice(0, stops.findLastIndex(([name]) => wanted(name)) + 1)) {
    await step(page, game.dataDir);
    await arrived(page);
    if (!wanted(stop)) continue;
    for (const what of await violationsOf(page)) note(stop, HOME, { kind: 'axe', what });
    for (const layout of layouts) {
      await layOut(game, layout);
      const faults = [...(await page.evaluate(findFaults)), ...(await page.evaluate(findCrowding))];
      for (const fault of faults) note(stop, layout, fault);
      const file = picture?.(stop, layout, faults);
      if (!file) continue;
      await paint(page, true);
      await game.shot(file);
      await paint(page, false);
    }
    await layOut(game, HOME);
  }
  return [...findings.values()];
}
