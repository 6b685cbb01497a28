import { DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import type { PersonId } from '#shared/domain/people.ts';
import { inMonths, minuteNow, today } from '../features/clock/index.ts';
import { allHives, hasCappedSuper, livingColony, reserveOf, type Hive } from '../features/hives/index.ts';
import { carrying } from '../features/inventory/index.ts';
import { underSky } from '../features/weather/index.ts';
import { message } from '#shared/protocol/message.ts';
import type { Reader, Requirement } from '../kernel/index.ts';
import { isBobsBreakfast } from './people.ts';
import type { Topic } from './topic.ts';
import { AGNES, JUNE } from './town-talk.ts';

/** Met by what shows from outside any one living hive. */
const someHive =
  (shows: (game: Reader, hive: Hive) => boolean): Requirement =>
  (game) =>
    allHives(game).some((hive) => livingColony(game, hive) && shows(game, hive)) ? null : message('refusal.noBees');

const strongWithoutSuper = someHive(
  (game, hive) => livingColony(game, hive)!.workers > 18_000 && hive.boxes.every((box) => box.depth === 'deep'),
);

/** Met by a dead colony of which Bob has brought news in the last month, and so has had time to look into. */
const lostTo =
  (cause: string): Requirement =>
  (game) =>
    allHives(game).some(
      ({ colony, toldOn }) => colony?.diedOf === cause && today(game) - (toldOn['silent'] ?? -Infinity) < DAYS_A_MONTH,
    )
      ? null
      : message('refusal.nothingThere');

const atBreakfast: Requirement = (game) =>
  isBobsBreakfast(today(game), minuteNow(game)) ? null : message('refusal.notNow');

const BOB: Topic[] = [
  { id: 'diner', kind: 'once', pages: ['glad', 'plain'], when: [atBreakfast] },
  ...['starvation', 'cold', 'mites', 'queenless', 'dwindling'].map((cause): Topic => ({
    id: `lost.${cause}`,
    kind: 'pressing',
    pages: ['worried', 'plain'],
    when: [lostTo(cause)],
  })),
  { id: 'welcome', kind: 'once', pages: ['glad', 'worried', 'plain', 'plain', 'glad'] },
  { id: 'smoke', kind: 'once', pages: ['plain', 'plain'] },
  { id: 'brood', kind: 'once', pages: ['plain', 'plain', 'glad'], teaches: ['egg', 'larva', 'cappedBrood'] },
  {
    id: 'stores',
    kind: 'once',
    pages: ['plain', 'glad'],
    teaches: ['nectar', 'curing', 'cappedHoney', 'ripeHoney', 'beeBread'],
  },
  { id: 'queen', kind: 'once', pages: ['plain', 'glad'] },
  {
    id: 'drones',
    kind: 'once',
    pages: ['plain', 'glad'],
    when: [inMonths('greening', 'highSun')],
    teaches: ['cappedDrone'],
  },
  {
    id: 'queenCells',
    kind: 'once',
    pages: ['worried', 'plain'],
    when: [inMonths('greening', 'wideClover')],
    teaches: ['queenCell'],
  },
  {
    id: 'mites',
    kind: 'pressing',
    pages: ['worried', 'plain'],
    when: [inMonths('fullEarth'), someHive(() => true)],
    teaches: ['mite'],
  },
  {
    id: 'light',
    kind: 'pressing',
    pages: ['worried', 'plain'],
    when: [someHive((game, hive) => reserveOf(game, hive) !== 'enough')],
  },
  { id: 'capped', kind: 'pressing', pages: ['glad', 'plain'], when: [someHive(hasCappedSuper)] },
  {
    id: 'needsSuper',
    kind: 'pressing',
    pages: ['worried'],
    when: [inMonths('quickening', 'highSun'), strongWithoutSuper],
  },
  { id: 'package', kind: 'pressing', pages: ['worried'], when: [carrying('package-bees')] },
  { id: 'jars', pages: ['glad'], when: [carrying('honey-jar')] },
  { id: 'suit', pages: ['glad'], when: [carrying('bee-suit')] },
  { id: 'rain', pages: ['plain'], when: [underSky('rainy')] },
  { id: 'wind', pages: ['worried'], when: [underSky('windy')] },
  { id: 'cold', pages: ['plain'], when: [underSky('cold')] },
  { id: 'willow', pages: ['glad'], when: [inMonths('quickening')] },
  { id: 'rotate', pages: ['plain'], when: [inMonths('quickening')] },
  { id: 'dandelion', pages: ['glad'], when: [inMonths('quickening', 'greening')] },
  { id: 'clover', pages: ['glad'], when: [inMonths('wideClover', 'highSun')] },
  { id: 'fanning', pages: ['plain'], when: [inMonths('wideClover', 'highSun')] },
  { id: 'goldenrod', pages: ['glad'], when: [inMonths('fullEarth')] },
  { id: 'share', pages: ['plain'], when: [inMonths('fullEarth', 'reaping')] },
  { id: 'eviction', pages: ['plain'], when: [inMonths('reaping')] },
  { id: 'cluster', pages: ['plain'], when: [inMonths('deepcold', 'kindlemonth')] },
  { id: 'march', pages: ['worried'], when: [inMonths('kindlemonth')] },
  { id: 'enough', pages: ['plain'] },
  { id: 'hip', pages: ['plain', 'glad'] },
  { id: 'losses', pages: ['worried', 'plain'] },
  { id: 'frank', pages: ['glad'] },
  { id: 'june', pages: ['plain'] },
  { id: 'slow', pages: ['plain'] },
  { id: 'spoonful', pages: ['glad'] },
  { id: 'comb', pages: ['plain'] },
];

const FRANK: Topic[] = [
  { id: 'hello', kind: 'once', pages: ['glad', 'plain', 'plain'] },
  { id: 'moisture', pages: ['plain'] },
  { id: 'varietal', pages: ['glad'] },
  { id: 'buckets', pages: ['plain'] },
  { id: 'bob', pages: ['worried', 'glad'] },
  { id: 'crystals', pages: ['worried'] },
  { id: 'regulars', pages: ['glad'] },
];

const TANNER: Topic[] = [
  { id: 'hello', kind: 'once', pages: ['plain', 'glad'] },
  { id: 'suit', pages: ['plain'] },
  { id: 'nucs', pages: ['plain'], when: [inMonths('quickening', 'wideClover')] },
  { id: 'sugar', pages: ['plain'], when: [inMonths('fullEarth', 'kindlemonth')] },
  { id: 'boxes', pages: ['glad'] },
  { id: 'ledger', pages: ['plain'] },
  { id: 'smoker', pages: ['worried'] },
];

export const TOPICS: Readonly<Record<PersonId, readonly Topic[]>> = {
  bob: BOB,
  frank: FRANK,
  tanner: TANNER,
  june: JUNE,
  agnes: AGNES,
};
