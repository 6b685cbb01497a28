import { codeOf } from '#shared/domain/practice-code.ts';
import { Player } from '../../support/player.ts';
import { inTurn, keys, press, seen, type Step, type Visit } from '../visit.ts';

const tab =
  (name: string): Step =>
  (page) =>
    page.getByRole('tab', { name }).click();

const fetchCase: Step = (page) =>
  page.getByRole('textbox', { name: 'Case code' }).fill(codeOf({ kind: 'swarmCells', seed: 5_291_007 }));

/** The wait for a key gives up after ten seconds, so its clock is never started. */
const withoutCountdown =
  (step: Step): Step =>
  async (page) => {
    await page.evaluate('globalThis.everySoOften = setInterval; void (setInterval = () => 0)');
    await step(page);
    await page.locator('.settings-asking').waitFor();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await page.evaluate('void (setInterval = everySoOften)');
  };

export const FRONT: Visit[] = [
  {
    save: () => new Player(),
    stops: {
      title: inTurn(press('Pause', 'Back to title'), seen('.title-keeper')),
      'saved-games': press('Saved games'),
    },
  },
  {
    stops: {
      'settings-sound': inTurn(press('Settings'), tab('Sound')),
      'settings-display': tab('Display'),
      'settings-game': tab('Game'),
      'settings-access': tab('Access'),
      'settings-controls': tab('Controls'),
      'rebind-waiting': withoutCountdown(press('Map: M')),
      rebind: inTurn(keys('KeyJ'), seen('.ui-modal .settings-action')),
    },
  },
  {
    stops: {
      credits: inTurn(press('Credits'), seen('role=button[name=/^react /]')),
      licence: inTurn(press(/^react /), seen('role=dialog[name=/^react/]')),
    },
  },
  {
    stops: {
      creator: press('New Game'),
      difficulty: inTurn(press('Difficulty'), seen('.difficulty-cards')),
      keyboard: inTurn(
        press('True to life'),
        (page) => page.getByRole('textbox').first().focus(),
        (page) => page.locator('.pad-tab button').click(),
        seen('.pad-keyboard'),
      ),
      'opening-letter': inTurn(keys('Escape'), press('That’s me')),
      'opening-drive': press('Next'),
      'opening-hives': press('Next'),
    },
  },
  {
    stops: {
      practice: inTurn(press('Practice yard'), seen('role=button[name=/Surprise me/]')),
      'practice-study': press('Study one kind'),
      'practice-visit': inTurn(keys('Escape'), fetchCase, press('Fetch it', 'Watch the entrance', 'Heft the boxes')),
      'practice-pause': inTurn(press(/^Pause/), seen('.pause')),
      'explain-picking': inTurn(press('What’s this?'), seen('.explain-picking')),
      'practice-diagnosis': inTurn(keys('Escape'), press('Diagnose')),
      'practice-remedies': press('Supersedure'),
      'practice-debrief': inTurn(
        (page) => page.locator('.practice-remedies button').first().click(),
        press(/wait a month/),
        seen('role=img[name=/On the day/]'),
      ),
      'practice-month': press('The month'),
      'practice-remember': press('Next time'),
    },
  },
];
