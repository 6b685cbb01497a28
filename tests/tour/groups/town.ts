import { expect } from '@playwright/test';
import { restoreGame } from '#simulation/index.ts';
import { atTheBoard, DEEPCOLD, inTheHall, inTheLibrary, known } from '../../support/club.ts';
import { nudge } from '../../support/e2e-moves.ts';
import { atJunes, withParcelWaiting } from '../../support/errands.ts';
import { atTheFair, FIRST_CROP } from '../../support/fair.ts';
import { withOrder } from '../../support/orders.ts';
import { Player } from '../../support/player.ts';
import { atCraftFair, atMarket } from '../../support/selling.ts';
import { saveAt } from '../../support/world-saves.ts';
import { atTheGrange } from '../../support/yard-saves.ts';
import { holding } from '../holding.ts';
import { during, inTurn, press, seen, type Step, type Visit } from '../visit.ts';

const GOODS = { 'taper-pair': 6, 'tea-light': 30, 'novelty-pinecone': 3, 'lip-balm': 8, 'hot-honey': 6 };

const clubNight = () =>
  new Player(restoreGame(saveAt({ place: 'grange-hall', at: { x: 11, y: 10 }, day: 59, hour: 19.5 })));

/** Everyone near calls out at the first step. */
const stepIntoTheCrowd: Step = (page) =>
  expect(async () => {
    await nudge(page, 'w');
    expect(await page.locator('.world-bubble').count()).toBeGreaterThan(2);
  }).toPass({ intervals: [0], timeout: 60_000 });

export const TOWN: Visit[] = [
  during('shop', () => new Player().use('supply-counter', 'openShop'), {
    'shop-seeds': press(/^Seeds$/, /^Wild bergamot seeds/),
    'shop-scale': press('Sell'),
  }),
  during('post', () => atJunes(withParcelWaiting({ dead: false })), {
    'post-collected': holding('.post-carried', press('Sign for it')),
  }),
  {
    activity: 'post',
    save: () => atJunes(withParcelWaiting({ dead: true })),
    stops: { 'post-dead': inTurn(press('Sign for it'), seen('role=img[name=/The parcel, open/]')) },
  },
  { save: clubNight, stops: { bubbles: holding('.world-speech', stepIntoTheCrowd) } },
  during('diner', () => new Player().use('diner-counter', 'openDiner')),
  during('market', () => atMarket(180, GOODS), { 'craft-prices': press('Craft prices') }),
  during('orders', () => withOrder()),
  during('judging', () => atTheFair(FIRST_CROP).use('honey-tent', 'showHoney'), {
    'judging-round': press(/^Enter /, 'Look closer'),
    placings: press('The refractometer', 'The tasting', 'The microscope', 'Hear the placings'),
  }),
  during('stall', () => atCraftFair(GOODS).use('craft-stall', 'mindStall')),
  during('craft-judging', () => atCraftFair(GOODS).use('craft-judges', 'showCraft'), {
    'craft-placings': press(/^Enter .*cone/i, 'made of', 'The finish', 'Hear the placings'),
  }),
  during('grange', () => atTheGrange()),
  during('meeting', () => inTheHall(new Player(), 94).use('club-table', 'signIn')),
  during('bulletin', () => atTheBoard(known(), DEEPCOLD).use('notice-board', 'readBoard')),
  during('library', () => inTheLibrary().use('bee-shelf', 'browseShelf')),
];
