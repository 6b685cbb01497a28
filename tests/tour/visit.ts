import type { Page } from '@playwright/test';
import type { Activity } from '#shared/contracts/activity.ts';
import { answered, keys as pressKeys } from '../support/e2e-moves.ts';
import type { Player } from '../support/player.ts';

/** Gets from the stop before to this one. `dataDir` is where the game keeps its saves. */
export type Step = (page: Page, dataDir?: string) => Promise<unknown>;

/** One game, and the screens that are reached from it in turn. */
export interface Visit {
  /** Without one, the visit begins at the title. */
  save?: () => Player;
  /** What the save is in the middle of. The tour checks that it is. */
  activity?: Activity;
  /** An activity that no save stays in, and that one of the stops begins. */
  reaches?: Activity;
  stops: Record<string, Step>;
}

/** For the screen that a visit opens on. */
export const here: Step = async () => {};

/** Presses buttons in turn, by any part of their names. */
export const press =
  (...names: (string | RegExp)[]): Step =>
  async (page) => {
    for (const name of names) {
      // A dialog that is closing keeps the page inert, and then hands the focus back a frame later.
      const button = page.getByRole('button', { name }).and(page.locator(':not([inert], [inert] *)')).first();
      await button.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await button.press('Enter');
      await answered(page);
    }
  };

export const keys =
  (...codes: string[]): Step =>
  (page) =>
    pressKeys(page, ...codes);

export const seen =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).first().waitFor();

export const inTurn =
  (...steps: Step[]): Step =>
  async (page, dataDir) => {
    for (const step of steps) await step(page, dataDir);
  };

/** A visit whose first stop is an activity's screen, and is named after it. */
export const during = (activity: Activity, save: () => Player, more: Visit['stops'] = {}): Visit => ({
  activity,
  save,
  stops: { [activity]: here, ...more },
});
