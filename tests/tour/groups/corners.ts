import type { Page } from '@playwright/test';
import { readBook } from '#shared/contracts/club.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { pinBrood } from '#shared/contracts/queens.ts';
import { forkBrood, probeCell } from '#shared/contracts/sampling.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { afflicted } from '../../support/afflicted.ts';
import { takeOut } from '../../support/care-saves.ts';
import { atBobsHive, carrying } from '../../support/closeup-saves.ts';
import { inTheLibrary } from '../../support/club.ts';
import { plugIn } from '../../support/e2e-pad.ts';
import { faceBed } from '../../support/gardening.ts';
import { Player } from '../../support/player.ts';
import { changeQueen, findQueen, withPens, withQueenToGive } from '../../support/queens.ts';
import { cellsLike, holdingMost, withTestKit } from '../../support/sampling.ts';
import { withEnergy } from '../../support/errands.ts';
import { atLevel, edited, withYardSetUp } from '../../support/situations.ts';
import { PEAS, withVisitors } from '../../support/watching.ts';
import { KINDLEMONTH, signYear, SPRING, wakeOn } from '../../support/winter.ts';
import { withTwoYards } from '../../support/yard-saves.ts';
import { holding } from '../holding.ts';
import { inTurn, keys, press, seen, type Step, type Visit } from '../visit.ts';

const back = keys('Escape');
const dialog = seen('.ui-modal');
const inHive = (save: () => Player, stops: Visit['stops']): Visit => ({ activity: 'inspection', save, stops });

async function unplug(page: Page) {
  const pad = await plugIn(page);
  await pad.tap('PadB');
  await pad.unplug();
}

function withGap() {
  const player = takeOut(takeOut(carrying(new Player(), { frames: 10 }).wait(240).use('h1', 'openHive'), 4), 0);
  return player.do(player.see(inspectionView).frames[5]!.lift);
}

function caged() {
  const player = findQueen(atLevel(withQueenToGive(withPens()), 2));
  return player.do(pinBrood({})).leave().addToHive('h1', 'queen-bee').restTo(2).wait(200).use('h1', 'openHive');
}

function forking() {
  const player = holdingMost(afflicted(withTestKit(), 'varroa').restTo(14).restUntilSunny(), CellLook.cappedDrone);
  return player.do(forkBrood({ cell: cellsLike(player, CellLook.cappedDrone)[8]! }));
}

function probing() {
  const player = holdingMost(afflicted(withTestKit(), 'americanFoulbrood'), CellLook.meltedLarva);
  return player.do(probeCell({ cell: cellsLike(player, CellLook.meltedLarva)[0]! }));
}

function atThePeas() {
  const player = withVisitors();
  faceBed(player, PEAS);
  return player;
}

/** Three colonies within earshot, each with the longest complaint. */
function withRoaringYard() {
  const player = edited(changeQueen(withTwoYards(), null), ({ hives }) => {
    for (const hive of hives.all.slice(0, 3)) hive.colony = { ...hives.all[0].colony, mood: 'defensive' };
  });
  return player.wait(240).walkTo('h2');
}

const captioned =
  (count: number): Step =>
  async (page) => {
    // Otherwise geese would go over now and then, and add a caption of their own.
    await page.evaluate('void (Math.random = () => 0.99)');
    await page.evaluate('changeSettings({ captions: true })');
    await page
      .locator('.caption')
      .nth(count - 1)
      .waitFor();
  };

/** Screens within screens, and what passes over the world. */
export const CORNERS: Visit[] = [
  { save: atThePeas, stops: { 'garden-prompt': seen('.garden-bar, .garden-tag') } },
  {
    save: () => edited(new Player(), ({ progress }) => (progress.xp = 399)).walkTo('bob'),
    stops: { 'level-up': inTurn(seen('.world-prompt'), keys('e'), seen('.talk'), holding('.card', back)) },
  },
  {
    activity: 'bed',
    save: () => new Player().restTo(55).use('bed', 'openBed'),
    stops: { 'season-card': holding('.card', press('Tomorrow', /^Begin/)) },
  },
  {
    save: () => signYear(wakeOn(withYardSetUp(), KINDLEMONTH), 'tree', 'inspect').restTo(SPRING),
    stops: { 'spring-list': seen('.spring-list'), 'spring-list-whole': inTurn(press('Show the whole list'), dialog) },
  },
  {
    activity: 'stack',
    save: () => carrying(atBobsHive(), { feeder: 1, sugar: 1 }),
    stops: { feeds: inTurn(press('Fit feeder', 'Choose a feed'), dialog) },
  },
  inHive(withGap, { 'spare-frames': inTurn(seen('role=button[name=/Swap/]'), keys('r'), dialog) }),
  inHive(caged, {
    'queen-cage': press(/Tools/, /queen cage/),
    'pin-test': inTurn(back, press(/Tools/, /Count the pin test/)),
  }),
  inHive(forking, { fork: seen('.sampling-screen') }),
  inHive(probing, { rope: seen('.sampling-screen') }),
  {
    activity: 'library',
    save: () =>
      inTheLibrary()
        .use('bee-shelf', 'browseShelf')
        .do(readBook({ book: 'gap' })),
    stops: { 'library-book': press(/, read$/) },
  },
  // Last, because the window remembers that captions are on, and that a pad was in use.
  { save: withRoaringYard, stops: { captions: captioned(3) } },
  {
    save: () => withEnergy(new Player().wait(240), 0).walkTo('h1'),
    stops: {
      refusal: inTurn(seen('.world-reason'), captioned(1)),
      explain: inTurn(keys('F1'), dialog),
      'pad-actions': inTurn(back, async (page) => (await plugIn(page)).tap('PadLT'), dialog),
      'pad-unplugged': inTurn(unplug, seen('.pad-trouble')),
    },
  },
];
