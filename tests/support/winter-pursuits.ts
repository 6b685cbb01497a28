import { annualView, openAnnual } from '#shared/contracts/annual.ts';
import { checksView, openChecks } from '#shared/contracts/checks.ts';
import { attend, bulletinView, readBook, takeErrand } from '#shared/contracts/club.ts';
import { craft, openStation } from '#shared/contracts/crafting.ts';
import { marketView, openMarket } from '#shared/contracts/trade.ts';
import { tendTree } from '#shared/contracts/trees.ts';
import { worldView } from '#shared/contracts/world.ts';
import { BOOK_IDS } from '#shared/domain/club.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { stockUp } from '#simulation/bots/errands.ts';
import { runErrands } from '#simulation/bots/questing.ts';
import { seatAt, type Seat } from '#simulation/bots/seat.ts';
import { goTo, hivesAtHome, use, walkTo } from '#simulation/bots/walking.ts';
import type { Player } from './player.ts';
import { fillIn } from './winter.ts';

/** Something to do with a winter day. It does what it can, through commands alone, and leaves the rest. */
interface Pursuit {
  name: string;
  /** Monday is 0. */
  weekdays: number[];
  hour: number;
  play(seat: Seat, player: Player): void;
}

const offerAt = (seat: Seat, thing: string, label: string) =>
  seat.take(walkTo(seat, thing)?.offers.find((offer) => offer.label.key === `offer.${label}`));

/** A pound of Tanner's wax goes a different way each week, since the town tires of one thing. */
const POURS: { recipes: ItemId[]; supplies: [ItemId, number][] }[] = [
  {
    recipes: ['taper-pair'],
    supplies: [
      ['taper-mold', 1],
      ['wicks', 12],
    ],
  },
  {
    recipes: ['lip-balm', 'pillar-candle', 'pillar-candle', 'pillar-candle'],
    supplies: [
      ['pillar-mold', 1],
      ['wicks', 3],
      ['balm-base', 1],
    ],
  },
];

function pourAndSell(seat: Seat) {
  const { recipes, supplies } = POURS[Math.floor(seat.status().day / 7) % POURS.length]!;
  stockUp(seat, [['rendered-wax', seat.count('rendered-wax') + 1], ...supplies]);
  if (!use(seat, 'kitchen-table', openStation)) return;
  for (const recipe of recipes) seat.give(craft({ recipe, times: 1 }));
  while (seat.give(craft({ recipe: recipes.at(-1)!, times: 1 })));
  if (!use(seat, 'frank-stall', openMarket)) return;
  for (const item of new Set(recipes)) {
    const lot = () => seat.see(marketView)!.lots.find(({ stack }) => stack.look.item === item);
    while (seat.take(lot()?.sellOne));
  }
}

function doErrands(seat: Seat) {
  if (offerAt(seat, 'notice-board', 'readBoard'))
    for (const { quest } of seat.see(bulletinView)!.postings) seat.give(takeErrand({ quest: quest.id }));
  for (let visit = 0; visit < 3; visit++) runErrands(seat, () => 0, []);
}

function prune(seat: Seat) {
  stockUp(seat, [['pruning-shears', 1]]);
  goTo(seat, 'home');
  for (const { id, look } of seat.see(worldView).things)
    if (look.kind === 'tree' && look.tag && walkTo(seat, id)) seat.give(tendTree({ spot: id, job: 'prune' }));
}

function watchHives(seat: Seat) {
  if (hivesAtHome(seat).some(({ id }) => use(seat, id, openChecks))) seat.take(seat.see(checksView)!.round);
}

export const PURSUITS: readonly Pursuit[] = [
  { name: 'hive watch', weekdays: [0, 1, 2, 3, 4, 5, 6], hour: 7, play: watchHives },
  { name: 'errands', weekdays: [1], hour: 9, play: doErrands },
  {
    name: 'library',
    weekdays: [2],
    hour: 10,
    play: (seat) => offerAt(seat, 'bee-shelf', 'browseShelf') && BOOK_IDS.some((book) => seat.give(readBook({ book }))),
  },
  {
    name: 'club',
    weekdays: [3],
    hour: 18,
    play: (seat) =>
      goTo(seat, 'grange-hall') &&
      offerAt(seat, 'club-table', 'signIn') &&
      seat.give(attend({ part: { kind: 'listen' } })),
  },
  { name: 'pruning', weekdays: [4], hour: 9, play: prune },
  {
    name: 'journal',
    weekdays: [4],
    hour: 16,
    play(seat, player) {
      if (use(seat, 'desk', openAnnual) && seat.see(annualView)!.sign)
        seat.take(fillIn(player, 'tree').see(annualView).sign);
    },
  },
  { name: 'candles', weekdays: [5], hour: 9, play: pourAndSell },
];

export type Gain = Record<'cents' | 'xp' | 'standing' | 'treeCondition', number>;

function holdings(seat: Seat): Gain {
  goTo(seat, 'home');
  const { cents, xp, standing } = seat.status();
  const trees = seat.see(worldView).things.map(({ look }) => (look.kind === 'tree' && look.tag?.condition) || 0);
  return { cents, xp, standing: standing.points, treeCondition: trees.reduce((sum, one) => sum + one, 0) };
}

/** What the player has after doing it, less what they had before, with all that it cost. It adds to `earlier`. */
export function gainFrom(player: Player, pursuit: Pursuit, earlier?: Gain): Gain {
  const seat = seatAt(player.game, () => {});
  const before = holdings(seat);
  player.wait(Math.max(0, pursuit.hour * 60 - player.status.minute));
  pursuit.play(seat, player);
  const after = holdings(seat);
  const of = (what: keyof Gain) => (earlier?.[what] ?? 0) + after[what] - before[what];
  return { cents: of('cents'), xp: of('xp'), standing: of('standing'), treeCondition: of('treeCondition') };
}
