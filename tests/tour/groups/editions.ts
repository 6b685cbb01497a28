import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSlot } from '#electron/storage/slots.ts';
import { beginGame, gameBytes, give } from '#electron/worker/played-game.ts';
import { tick } from '#shared/contracts/clock.ts';
import { rest } from '#shared/contracts/rest.ts';
import { DEMO_ENDS_ON } from '#shared/domain/edition.ts';
import { withYardSetUp } from '../../support/situations.ts';
import { inTurn, press, seen, type Step, type Visit } from '../visit.ts';

/** The tour has one host, which is the full game's. */
const asTheDemo: Step = (page) =>
  page.evaluate('useClient.setState(({ session }) => ({ session: { ...session, demo: true } }))');

function savedAfter(seed: number, minutes: number) {
  const played = beginGame(seed);
  for (let minute = 0; minute < minutes; minute++) give(played, tick({}), 'host');
  return gameBytes(played);
}

/** The cloud holds another game under one of our names, and a file that is no save. */
const cloudArrives: Step = async (page, dataDir) => {
  writeSlot(dataDir!, 'farm', savedAfter(1, 5));
  mkdirSync(join(dataDir!, 'cloud'));
  writeFileSync(join(dataDir!, 'cloud/farm.smokehoney'), savedAfter(2, 200));
  writeFileSync(join(dataDir!, 'cloud/torn.smokehoney'), '');
  await page.reload();
};

export const EDITIONS: Visit[] = [
  {
    activity: 'summary',
    save: () =>
      withYardSetUp()
        .restTo(DEMO_ENDS_ON - 1)
        .walkTo('bed')
        .do(rest({ until: 'tomorrow' })),
    stops: {
      'demo-closing': inTurn(asTheDemo, seen('.demo-glimpse')),
      'demo-title': inTurn(press('Back to title'), seen('.title-menu'), asTheDemo, seen('.demo-tag')),
    },
  },
  {
    stops: {
      'cloud-forked': inTurn(cloudArrives, seen('.cloud-news .save-note')),
      'cloud-unreadable': inTurn(press('All right'), seen('.cloud-news:not(:has(.save-card))')),
      'cloud-marked': inTurn(
        press('All right'),
        (page) => page.locator('.cloud-news').waitFor({ state: 'detached' }),
        async (_, dataDir) => rmSync(join(dataDir!, 'cloud'), { recursive: true }),
        press('Saved games'),
        seen('.save-note'),
      ),
    },
  },
];
