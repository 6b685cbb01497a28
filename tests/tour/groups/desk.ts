import { openBook } from '#shared/contracts/book.ts';
import { talk } from '#shared/contracts/people.ts';
import { openJournal } from '#shared/contracts/quests.ts';
import { aboutToEarn } from '../../support/cabinet-saves.ts';
import { withKeptYear } from '../../support/kept-books.ts';
import { withFamily } from '../../support/queens.ts';
import { alter, readFrames, talkTo, withInBag } from '../../support/questing.ts';
import { withYardSetUp } from '../../support/situations.ts';
import { withShears } from '../../support/trees.ts';
import { KINDLEMONTH, playedTo, signYear, wakeOn } from '../../support/winter.ts';
import { holding } from '../holding.ts';
import { during, inTurn, keys, press, seen, type Step, type Visit } from '../visit.ts';

const turn = press('Turn the page');

/** One answer short of a favor with four kinds of reward. */
function aboutToFinish() {
  const player = readFrames(readFrames(withYardSetUp().restTo(28).restUntilSunny().wait(240)));
  talkTo(player, 'tanner', 'yes');
  talkTo(readFrames(player), 'tanner', 'yes', 'recipe');
  return withInBag(player, { item: 'pollen-patty', count: 1 }).do(talk({ person: 'tanner' }));
}

const finishTalking: Step = async (page) => {
  const handOver = page.getByRole('button', { name: 'Hand it over' });
  await handOver.press('Enter');
  await handOver.waitFor({ state: 'detached' });
  // His reply and his thanks are a scene each, and the one replaces the other's box.
  for (let scene = 0; scene < 2; scene++) {
    const box = await page.locator('.talk').elementHandle();
    await page.keyboard.press('Escape');
    await box.waitForElementState('hidden');
  }
};

/** Away from the hive, whose prompt would keep the cheer waiting in large text. */
const earningIndoors = () =>
  alter(aboutToEarn(), ({ world }) => Object.assign(world, { place: 'farmhouse', x: 10, y: 8 }));

export const DESK: Visit[] = [
  during('book', () => withKeptYear().use('desk', 'openBook'), {
    ledger: press('Ledger'),
    'honey-shelf': press('Honey shelf'),
  }),
  { activity: 'book', save: () => withFamily().do(openBook({})), stops: { pedigree: press(/Queens/, /Hazel/) } },
  during('journal', () => withYardSetUp().restTo(28).do(openJournal({})), {
    'journal-season': press('Season'),
    'journal-mastery': press('Mastery'),
  }),
  { activity: 'dialogue', save: aboutToFinish, stops: { cheer: holding('.cheer', finishTalking) } },
  {
    activity: 'inspection',
    save: earningIndoors,
    stops: {
      'medal-cheer': holding('.medal-cheer', keys('Escape')),
      cabinet: inTurn(press('Pause', 'Achievements'), seen('.cabinet-card')),
      'cabinet-progress': press('Old Hand at Cold'),
    },
  },
  during('catalogue', () => withShears().use('mailbox', 'openCatalogue'), {
    'catalogue-trees': press('Bare-Root Trees'),
  }),
  during('annual', () => playedTo(KINDLEMONTH).use('desk', 'writeAnnual'), {
    'annual-forage': turn,
    'annual-lessons': turn,
    'annual-goals': turn,
  }),
  during('planning', () => signYear(wakeOn(withYardSetUp(), KINDLEMONTH), 'tree', 'inspect').use('desk', 'planSpring')),
];
