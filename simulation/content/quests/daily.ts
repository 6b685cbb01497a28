import { CROP_IDS, CROPS, seedsOf } from '#shared/domain/crops.ts';
import { dateOf, type Month } from '#shared/domain/calendar.ts';
import type { Deed } from '#shared/domain/deeds.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { isBetween, today } from '../../features/clock/index.ts';
import { hasEver, lastLook } from '../../features/deeds/index.ts';
import { plantsOf, wantsWatering } from '../../features/garden/index.ts';
import {
  hasCappedSuper,
  lidsStayOn,
  needsTreating,
  reserveOf,
  stillSettling,
  tooCold,
  tooWet,
  type Hive,
} from '../../features/hives/index.ts';
import { ownedCount } from '../../features/inventory/index.ts';
import { weatherNow } from '../../features/weather/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { isMarketDay } from '../people.ts';
import { months } from '../talk/when.ts';
import type { DeedStep, Quest } from './quest.ts';
import { aHive, keptHives, whenever } from './yard.ts';

export const DAYS_BEFORE_A_TASK_RETURNS = 8;

/** No task sends the player into a hive more often than is good for it. */
const DAYS_BETWEEN_INSPECTIONS = 6;

const task = (id: string, step: Deed | Omit<DeedStep, 'id'>, rest: Partial<Quest>): Quest => ({
  id,
  type: 'daily',
  steps: [{ id: 'do', ...(typeof step === 'string' ? { deed: step } : step) }],
  ...rest,
  reward: { xp: 5, ...rest.reward },
});

const lidComesOff = (hive: Hive, game: Reader): boolean =>
  !lidsStayOn(game) && !tooWet(game) && !stillSettling(game, hive);

const dueALook = (first: Month, last: Month) =>
  aHive(
    (hive, game) =>
      isBetween(game, first, last) &&
      lidComesOff(hive, game) &&
      today(game) - (lastLook(game, hive.id)?.day ?? -Infinity) >= DAYS_BETWEEN_INSPECTIONS,
  );

const owning = (item: ItemId, count = 1) => whenever((game) => ownedCount(game, item) >= count);
const closedUp = aHive((_, game) => lidsStayOn(game) && isBetween(game, 'reaping', 'kindlemonth'));

const hasSeedInSeason = (game: Reader): boolean =>
  CROP_IDS.some(
    (crop) => CROPS[crop].sowIn.includes(dateOf(today(game)).month) && ownedCount(game, seedsOf(crop)) >= 3,
  );

const visitorsAreOut = (game: Reader): boolean =>
  weatherNow(game).sky === 'sunny' && plantsOf(game).some(({ inFlower }) => inFlower);

export const DAILY_TASKS: readonly Quest[] = [
  task('lookIn', 'inspected:thorough', { hive: dueALook('quickening', 'fullEarth') }),
  task('countMites', 'tested:roll', {
    hive: dueALook('wideClover', 'fullEarth'),
    when: [owning('mite-jar'), owning('powdered-sugar')],
  }),
  task('findEggs', 'saw:eggs', { hive: dueALook('quickening', 'fullEarth') }),
  task('findQueen', 'foundQueen', { hive: dueALook('quickening', 'highSun'), when: [hasEver('inspected', 2)] }),
  task('findPollen', 'saw:pollen', { hive: dueALook('quickening', 'greening') }),
  task('findDrones', 'saw:drone', { hive: dueALook('greening', 'wideClover') }),
  task('gentleHands', 'inspected:unstung', { hive: dueALook('greening', 'fullEarth'), when: [hasEver('stung')] }),
  task(
    'yardRound',
    { deed: 'checked:quick', count: 'everyHive' },
    {
      when: [
        whenever((game) => keptHives(game).length > 1 && keptHives(game).every((hive) => lidComesOff(hive, game))),
      ],
    },
  ),
  task('heftOne', 'checked:heft', { hive: closedUp }),
  task('listenIn', 'checked:listen', { hive: closedUp }),
  task('readDebris', 'checked:debris', { hive: closedUp }),
  task('feedLight', 'fed', { hive: aHive((hive, game) => reserveOf(game, hive) !== 'enough') }),
  task('treatOnTime', 'treated', { hive: aHive((hive, game) => needsTreating(game, hive) && !tooWet(game)) }),
  task('takeCapped', 'tookHoney', {
    hive: aHive((hive, game) => lidComesOff(hive, game) && hasCappedSuper(game, hive)),
    when: [months('greening', 'fullEarth')],
  }),
  task('mouseGuard', 'fitted:entrance-reducer', {
    hive: aHive(({ fitted }) => !fitted.includes('entrance-reducer')),
    when: [months('reaping')],
    reward: { cents: 3_00 },
  }),
  task('unwrap', 'unfitted:winter-wrap', {
    hive: aHive(({ fitted }) => fitted.includes('winter-wrap')),
    when: [months('quickening', 'greening'), whenever((game) => !tooCold(game))],
  }),
  task('spinOut', 'extracted', { when: [owning('full-super'), whenever((game) => !tooWet(game))] }),
  task(
    'marketDay',
    { deed: 'sold', count: 3 },
    { when: [whenever((game) => isMarketDay(today(game))), owning('honey-jar', 3)], reward: { standing: 1 } },
  ),
  task('waterBeds', 'watered', { when: [whenever(wantsWatering)] }),
  task(
    'pickRipe',
    { deed: 'harvested', count: 3 },
    { when: [whenever((game) => plantsOf(game).filter(({ ripe }) => ripe).length >= 3)], reward: { cents: 1_00 } },
  ),
  task('sowARow', { deed: 'sowed', count: 3 }, { when: [whenever(hasSeedInSeason)], reward: { cents: 1_00 } }),
  task('whoIsThat', 'namedVisitor', { when: [hasEver('namedVisitor'), whenever(visitorsAreOut)] }),
  task('packALunch', 'made:dish', { when: [owning('staples'), owning('honey-jar')] }),
  task('benchHour', 'made:frames', { when: [months('deepcold', 'kindlemonth')], reward: { cents: 4_00 } }),
  task('callOnSomeone', 'gave', { when: [owning('honey-jar', 4), hasEver('sold')] }),
];
