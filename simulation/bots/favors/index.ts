import { feedHive } from '#shared/contracts/hives.ts';
import { questsView, type Goods, type Want } from '#shared/contracts/quests.ts';
import { BLUEPRINT_IDS } from '#shared/domain/blueprints.ts';
import { CROP_IDS } from '#shared/domain/crops.ts';
import type { DeedKind } from '#shared/domain/deeds.ts';
import { ITEM_IDS } from '#shared/domain/items.ts';
import { stockUp } from '../errands.ts';
import { pagesOf, RAINY_DAY_CENTS, until, type Notebook } from '../notebook.ts';
import { rollByHand } from '../sampling.ts';
import type { Seat } from '../seat.ts';
import { walkTo } from '../walking.ts';
import { graftFrom, tendBench } from './grafting.ts';
import { build, make } from './making.ts';
import { markQueenIn, replaceQueen } from './queens.ts';
import { nameVisitors } from './visitors.ts';

interface Task {
  seat: Seat;
  book: Notebook;
  /** The quest's own hive, or else a sound one. */
  hive: string;
  tag: string | undefined;
}

/** Enough for any one job of mending. */
const SPARE_LUMBER = 5;

function rear({ seat, book, hive, tag }: Task): void {
  const mother = tag === 'line' ? (book.breeder ?? hive) : hive;
  if (tendBench(seat) && !until(seat, 'quickening') && until(seat, 'highSun')) graftFrom(seat, mother);
}

/** How it goes about each kind of deed that its usual rounds would not do. */
const WAYS: Partial<Record<DeedKind, (task: Task) => void>> = {
  tested({ seat, hive }) {
    stockUp(seat, [
      ['mite-jar', 1],
      ['powdered-sugar', 1],
    ]);
    rollByHand(seat, hive);
  },
  treated({ book, hive, tag }) {
    const page = book.hives.get(hive);
    if (page && tag !== 'oxalic') Object.assign(page, { remedy: 'formic', tendedWeek: -1 });
  },
  fed({ seat, hive }) {
    stockUp(seat, [['sugar', 1]]);
    walkTo(seat, hive);
    seat.give(feedHive({ hive, with: 'thinSyrup' }));
  },
  made: ({ seat, tag }) => ITEM_IDS.some((item) => item === tag && make(seat, item)),
  built({ seat, book, tag }) {
    book.building ||= build(seat, BLUEPRINT_IDS.find((id) => id === tag) ?? 'compost-bin');
  },
  namedVisitor: ({ seat }) => nameVisitors(seat),
  requeened({ seat, book, hive }) {
    if (replaceQueen(seat, hive)) book.breeder = hive;
  },
  markedQueen: ({ seat, book, hive }) => markQueenIn(seat, book.breeder ?? hive),
  grafted: rear,
  placedCell: rear,
  rearedQueen: rear,
};

const cropIn = (goods: Goods) => CROP_IDS.find((crop) => 'item' in goods && crop === goods.item);

function fetchGoods(seat: Seat, book: Notebook, goods: Goods): void {
  if ('colour' in goods && goods.varietal && goods.colour![0] > 2) book.toGrow = 'buckwheat';
  if (!('item' in goods) || cropIn(goods)) return;
  stockUp(seat, [[goods.item, goods.count]], goods.item === 'lumber' ? RAINY_DAY_CENTS : 0);
  if (seat.count(goods.item) < goods.count) make(seat, goods.item);
}

function pursue(seat: Seat, book: Notebook, want: Want): void {
  // A crop stays wanted once it is picked, or it would be sold before it is handed over.
  if (want.kind === 'hand') book.toGrow = cropIn(want.goods) ?? book.toGrow;
  if (want.kind === 'hand' && !want.ready) fetchGoods(seat, book, want.goods);
  if (want.kind === 'use') stockUp(seat, [['lumber', SPARE_LUMBER]]);
  if (want.kind !== 'deed') return;
  const [kind, tag] = want.deeds[0]!.split(':') as [DeedKind, string?];
  const hive = want.hive ?? pagesOf(book, ({ alive, broodless }) => alive && broodless === 0)[0]?.id;
  if (hive) WAYS[kind]?.({ seat, book, hive, tag });
}

/** Works at whatever the townspeople have asked for, beyond going to see them. */
export function doFavors(seat: Seat, book: Notebook): void {
  Object.assign(book, { toGrow: null, building: false });
  for (const { type, steps } of seat.see(questsView).open)
    for (const { want } of steps) if (type === 'person' && want) pursue(seat, book, want);
  seat.leave();
}
