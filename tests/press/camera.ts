// Films the real game. Its time is stopped and moved on a frame at a time, so a slow machine makes the same film.
import type { Page } from '@playwright/test';
import type { Settings } from '#shared/domain/settings.ts';
import { withGame } from '../support/e2e.ts';
import type { Player } from '../support/player.ts';

export interface Scene {
  /** With none, the game is at its title. */
  player?: () => Player;
  /** `world` hides every word and button. `hud` keeps the clock, the hotbar and speech. */
  shows: 'world' | 'hud' | 'screen';
  settings?: Partial<Settings>;
  /** More to hide, as a CSS selector. */
  hides?: string;
  /** Done before the first picture. */
  rehearse?: (set: FilmSet) => Promise<unknown>;
  /** Done before each frame of film. */
  direct?: (set: FilmSet, frame: number) => unknown;
}

export interface FilmSet {
  page: Page;
  /** Lets so many seconds pass unseen. */
  pass: (seconds: number) => Promise<void>;
  /** Presses a key, and gives the worker time to answer. */
  press: (key: string) => Promise<void>;
  /** Lets one frame's time pass, and gives its PNG. */
  frame: () => Promise<Buffer>;
}

const STRAY = `.toasts, .autosaved, .cheer, .card, .tracker, .hud-hint, .hud-mode, .log-edge, .app-loading,
  .hud-corner > :nth-child(n + 3), .world:not(.world-over-hud) > :not(.world-speech, .square-nameplate), .medal-cheer`;
const HIDDEN = { world: `${STRAY}, .world, .hud-corner, .hud-bottom`, hud: STRAY, screen: STRAY };
const ANSWER_MS = 400;
const PATIENCE_MS = 120_000;

/** The worker keeps the hour while it believes that nobody is looking. */
const stopTheHour = () => Object.defineProperty(document, 'visibilityState', { value: 'hidden' });

function hide(selector: string) {
  const sheet = new CSSStyleSheet();
  // The asides in a frame's title give up their room, so that its plaque closes round the rest.
  sheet.replaceSync(`${selector} { opacity: 0 !important } .comb-aside { display: none }`);
  document.adoptedStyleSheets.push(sheet);
}

/** CSS animations have a clock of their own, which Playwright's does not reach. */
function moveAnimationsOn(ms: number) {
  for (const animation of document.getAnimations()) {
    if (animation.playState === 'finished') continue;
    const time = (animation.playState === 'paused' ? Number(animation.currentTime) : 0) + ms;
    if (time >= Number(animation.effect!.getComputedTiming().endTime)) animation.finish();
    else {
      animation.pause();
      animation.currentTime = time;
    }
  }
}

async function untilLoaded(page: Page, { player, shows }: Scene) {
  if (!player) await page.getByRole('heading', { level: 1 }).getByRole('img').waitFor();
  else if (shows !== 'screen') await page.getByRole('status', { name: 'Within reach' }).waitFor({ state: 'attached' });
  else await page.locator('.hud-strip, .hud-lone-pause').waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  await page.waitForFunction(() => !document.querySelector('.app-loading, [aria-busy=true]'));
  await page.evaluate(() => document.fonts.ready);
  // A game that opens on a screen shows it before the yard behind has been painted.
  if (shows === 'screen') await page.waitForTimeout(2000);
}

/** Opens the game on a scene, with time stopped. */
export function onSet<Value>(
  scene: Scene,
  { width, height, fps }: { width: number; height: number; fps: number },
  work: (set: FilmSet) => Promise<Value>,
): Promise<Value> {
  const prepare = (page: Page) => Promise.all([page.clock.install(), page.addInitScript(stopTheHour)]);
  return withGame(
    { save: scene.player?.().game.snapshot(), settings: scene.settings, width, height, prepare },
    async ({ page }) => {
      page.setDefaultTimeout(PATIENCE_MS);
      await untilLoaded(page, scene);
      await page.evaluate(hide, [HIDDEN[scene.shows], scene.hides ?? []].flat().join());
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
      const devtools = await page.context().newCDPSession(page);
      const set: FilmSet = {
        page,
        async pass(seconds) {
          await page.clock.runFor(Math.round(seconds * 1000));
          await page.evaluate(moveAnimationsOn, seconds * 1000);
        },
        async press(key) {
          await page.keyboard.press(key);
          await page.waitForTimeout(ANSWER_MS);
        },
        async frame() {
          await set.pass(1 / fps);
          await page.evaluate('window.drawNow?.()');
          const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
          return Buffer.from(data, 'base64');
        },
      };
      // Bees need a while to spread out from their hives.
      await set.pass(scene.shows === 'screen' ? 1 : 6);
      await scene.rehearse?.(set);
      return work(set);
    },
  );
}
