import { dayOfYear, DAYS_A_YEAR, MONTHS } from '#shared/domain/calendar.ts';
import { CROP_IDS, CROPS } from '#shared/domain/crops.ts';
import { seedIn } from '#shared/domain/seeds.ts';
import { SUPPLIER_IDS, type LiveItem } from '#shared/domain/stocks.ts';
import { message } from '#shared/protocol/message.ts';
import { isOpen } from '../../content/hours.ts';
import { keptHives } from '../../content/quests/yard.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBuilt } from '../building/index.ts';
import { today } from '../clock/index.ts';
import { reserveOf } from '../hives/index.ts';
import { ownedCount, ownedSlots } from '../inventory/index.ts';
import { deliveryDays } from '../post/index.ts';
import { levelOf, roomForHives } from '../progress/index.ts';
import { SPLITTING_LEVEL } from '../splitting/index.ts';
import { wholeMonths, type SeasonalWindow } from '../windows/index.ts';

const NOON = 12 * 60;

const hasBees = (game: Reader): boolean => keptHives(game).length > 0;
const hasRoom = (game: Reader): boolean => keptHives(game).length < roomForHives(game);
const rearsQueens = (game: Reader): boolean => isBuilt(game, 'rearing-area');

const untreatedSince =
  (day: number) =>
  (game: Reader): boolean =>
    keptHives(game).some(({ treatedOn }) => (treatedOn ?? -1) < today(game) - (today(game) % DAYS_A_YEAR) + day);

/** The last day before winter on which June is at her counter and some breeder will still ship. */
const lastPostFor = (item: LiveItem): number =>
  Array.from({ length: dayOfYear('deepcold', 1) }, (_, day) => day).findLast(
    (day) =>
      isOpen('post-office', day, NOON) && SUPPLIER_IDS.some((supplier) => deliveryDays(day, supplier, item).length > 0),
  )!;

/** One for each run of months in which a crop can be sown. */
const sowing = CROP_IDS.flatMap((crop) => {
  const isSownIn = (month: number): boolean => CROPS[crop].sowIn.some((one) => one === MONTHS[month]);
  return MONTHS.flatMap((last, i): SeasonalWindow[] => {
    if (!isSownIn(i) || isSownIn(i + 1)) return [];
    const first = MONTHS[MONTHS.findLastIndex((_, j) => j < i && !isSownIn(j)) + 1]!;
    return [
      {
        text: message('window.sow'),
        ...wholeMonths(first, last),
        matters: (game) => ownedSlots(game).some((stack) => stack && seedIn(stack.item)?.crop === crop),
        minor: true,
        of: message(`crop.${crop}`),
      },
    ];
  });
});

/** The windows of the bee yard and the garden. */
export const YARD_WINDOWS: readonly SeasonalWindow[] = [
  { text: message('window.buyBees'), ...wholeMonths('quickening', 'wideClover'), matters: hasRoom },
  {
    text: message('window.postBees'),
    opens: dayOfYear('deepcold', 1),
    closes: lastPostFor('package-bees'),
    matters: hasRoom,
    minor: true,
  },
  { text: message('window.postQueen'), opens: 0, closes: lastPostFor('queen-bee'), matters: hasBees, minor: true },
  {
    text: message('window.split'),
    ...wholeMonths('quickening', 'wideClover'),
    matters: (game) => hasBees(game) && levelOf(game) >= SPLITTING_LEVEL,
    minor: true,
  },
  {
    text: message('window.trap'),
    ...wholeMonths('quickening', 'highSun'),
    matters: (game) => ownedCount(game, 'swarm-trap') > 0,
    minor: true,
  },
  { text: message('window.graft'), ...wholeMonths('greening', 'highSun'), matters: rearsQueens },
  { text: message('window.sellQueens'), ...wholeMonths('greening', 'fullEarth'), matters: rearsQueens },
  {
    text: message('window.fallMites'),
    ...wholeMonths('fullEarth'),
    matters: untreatedSince(dayOfYear('highSun', 14)),
  },
  {
    text: message('window.syrup'),
    ...wholeMonths('fullEarth', 'reaping'),
    matters: (game) => keptHives(game).some((hive) => reserveOf(game, hive) !== 'enough'),
  },
  {
    text: message('window.wrap'),
    ...wholeMonths('reaping'),
    matters: (game) => keptHives(game).some(({ fitted }) => !fitted.includes('winter-wrap')),
    minor: true,
  },
  {
    text: message('window.oxalic'),
    ...wholeMonths('reaping', 'deepcold'),
    matters: untreatedSince(dayOfYear('reaping', 14)),
    minor: true,
  },
  ...sowing,
];
