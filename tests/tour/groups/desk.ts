import { openBook } from '#shared/contracts/book.ts';
import { openJournal } from '#shared/contracts/quests.ts';
import { withKeptYear } from '../../support/kept-books.ts';
import { withFamily } from '../../support/queens.ts';
import { withYardSetUp } from '../../support/situations.ts';
import { withShears } from '../../support/trees.ts';
import { KINDLEMONTH, playedTo, signYear, wakeOn } from '../../support/winter.ts';
import { during, press, type Visit } from '../visit.ts';

const turn = press('Turn the page');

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
