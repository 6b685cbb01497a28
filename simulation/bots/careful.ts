import { scorchTool } from '#shared/contracts/brood-disease.ts';
import { checksView, openChecks } from '#shared/contracts/checks.ts';
import { openChest } from '#shared/contracts/chest.ts';
import { tendDarlenesHive } from '#shared/contracts/fresh-start.ts';
import { questsView } from '#shared/contracts/quests.ts';
import { nap } from '#shared/contracts/rest.ts';
import { freezeComb } from '#shared/contracts/treatment.ts';
import { countyView } from '#shared/contracts/travel.ts';
import { dateOf, DAYS_A_YEAR, weekOf } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { fillOrders } from './blending.ts';
import type { Bot } from './bot.ts';
import { workWax } from './chandlery.ts';
import { extractHoney, restUntil, sellEverything, stockUp, takeWhatBobLeft } from './errands.ts';
import { doFavors } from './favors/index.ts';
import { replaceQueen } from './favors/queens.ts';
import { inspect } from './frame-reading.ts';
import { sellProduce, tendPlot } from './gardening.ts';
import { tend } from './husbandry.ts';
import { installBeesInHand, restock, splitForSwarm } from './increase.ts';
import { readNews } from './news.ts';
import { pagesOf, RAINY_DAY_CENTS, until, visitYard, type Notebook, type Page } from './notebook.ts';
import { callOn, runErrands } from './questing.ts';
import type { Seat } from './seat.ts';
import { chatWith, collectParcels, eatOut, orderByPost } from './town.ts';
import { waterInHeat } from './trouble.ts';
import { keepUp } from './upkeep.ts';
import { goTo, thingHere, use } from './walking.ts';

const SATURDAY = 5;
const NEIGHBOURS = ['darlene', 'harwick', 'walt', 'kacey', 'silas', 'lloyd'] as const;
const TIRED = 30;
const SPENT = 10;
/** A strong colony empties its feeder in about this long. */
const FEEDING_DAYS = 3;
/** With more hives than this, each is opened only every other week once swarming is over. */
const A_SMALL_YARD = 4;
/** A new queen takes about three weeks to start laying, so it is only the third bare inspection that proves there is none. */
const BROODLESS_WEEKS = 3;

/** Its weeks begin on market day. */
const weekNow = (seat: Seat): number => weekOf(seat.status().day + 7 - SATURDAY);

const inChallenge = (seat: Seat): boolean => seat.see(questsView).open.some(({ type }) => type === 'challenge');

function recover(seat: Seat): void {
  if (seat.status().energy < TIRED) use(seat, 'bench', nap);
  if (seat.status().energy < TIRED) eatOut(seat);
}

function round(seat: Seat, book: Notebook, only: (page: Page) => boolean): void {
  for (const place of book.yards) {
    if (book.hives.size > 0 && !pagesOf(book, only).some((page) => page.place === place)) continue;
    for (const page of visitYard(seat, book, place).filter(only)) {
      recover(seat);
      if (!goTo(seat, place)) continue;
      tend(seat, page.id, page);
      if (seat.status().energy >= SPENT && seat.status().weather.sky !== 'rainy') page.tendedWeek = weekNow(seat);
    }
  }
}

/** Hefts, listens and reads the debris, and feeds whatever seems light. */
function winterRound(seat: Seat, book: Notebook): void {
  for (const place of book.yards) {
    if (!visitYard(seat, book, place).some(({ id }) => use(seat, id, openChecks))) continue;
    seat.take(seat.see(checksView)!.round);
    seat.take(seat.see(checksView)!.feedRound);
  }
}

/** Says whether every hive that was due has been looked at. */
function inspections(seat: Seat, book: Notebook): boolean {
  const { day, weather } = seat.status();
  const weeks = book.hives.size > A_SMALL_YARD && !until(seat, 'wideClover') ? 2 : 1;
  const due = pagesOf(
    book,
    (page) =>
      page.alive && until(seat, 'fullEarth') && weekOf(day) >= page.inspectedWeek + (page.broodless !== 0 ? 1 : weeks),
  );
  if (weather.sky === 'rainy' || weather.sky === 'cold') return due.length === 0;
  for (const page of due) {
    recover(seat);
    if (seat.status().energy < TIRED || !goTo(seat, page.place)) return false;
    const seen = inspect(seat, page.id);
    seat.leave();
    seat.give(scorchTool({ hive: page.id }));
    if (seen) Object.assign(page, { broodless: seen.queenright ? 0 : page.broodless + 1, cross: seen.cross });
    if (seen?.swarmCells) splitForSwarm(seat, book, page);
    page.inspectedWeek = weekOf(day);
  }
  return true;
}

function shop(seat: Seat, book: Notebook): void {
  const wants = [...book.hives.values()].flatMap((hive) => hive.wants);
  stockUp(
    seat,
    [...new Set(wants)].map((item) => [item, wants.filter((other) => other === item).length]),
  );
  const starving = pagesOf(book, ({ alive, light }) => alive && light).length;
  stockUp(seat, [['sugar', 2 * starving]]);
  // Jars fetch twice what buckets do, but Frank takes only so many a week.
  const jars = until(seat, 'fullEarth') && !until(seat, 'greening') ? Math.max(0, 240 - seat.count('honey-jar')) : 0;
  stockUp(seat, [['empty-jar', Math.min(40 * book.hives.size, jars)]], 60_00);
  const luxuries: ItemId[] = ['smoker', 'bee-suit', ...(book.hives.size > 3 ? (['extractor'] as const) : [])];
  stockUp(
    seat,
    luxuries.map((item) => [item, 1]),
    RAINY_DAY_CENTS,
  );
}

/** Sends for a queen for each hive that has none or has sick brood, and hangs her when she comes. */
function requeen(seat: Seat, book: Notebook): void {
  const isDue = ({ alive, broodless, poorBrood }: Page): boolean =>
    alive && (broodless >= BROODLESS_WEEKS || (poorBrood && until(seat, 'highSun')));
  let wanted = 0;
  for (const page of pagesOf(book, isDue)) {
    if (seat.count('queen-bee') === 0) {
      if (book.onOrder < ++wanted && orderByPost(seat, 'queen-bee', 0)) book.onOrder++;
    } else if (goTo(seat, page.place) && replaceQueen(seat, page.id))
      // She may be refused, so it allows her four weeks and then tries again. She can take nearly three to lay.
      Object.assign(page, { broodless: -1, poorBrood: false });
  }
}

/** After a winter with streaks on any hive, every colony has fumagillin in its fall syrup. */
function guardAgainstNosema(seat: Seat, book: Notebook): void {
  if (!book.streaks || dateOf(seat.status().day).month !== 'reaping') return;
  for (const page of pagesOf(book, ({ alive }) => alive)) page.remedy = 'fumagillin';
  book.streaks = false;
}

function freezeSpareComb(seat: Seat, book: Notebook): void {
  if (book.combAtRisk && use(seat, 'chest', openChest)) book.combAtRisk = !seat.give(freezeComb({}));
}

function greetBob(seat: Seat): void {
  seat.leave();
  if (thingHere(seat, 'bob')) chatWith(seat, 'bob');
}

/**
 * Keeps bees by the book: a round of the yard, the garden and the market every Saturday, and any day in between that news
 * calls for. On Saturdays it also calls on the neighbours and runs their errands. It leaves the back field until its second year.
 */
export const careful: Bot = (seat, dice) => {
  const yards = seat.see(countyView).places.flatMap(({ id, hives }) => (hives.length > 0 ? id : []));
  const book: Notebook = {
    hives: new Map(),
    yards,
    onOrder: 0,
    combAtRisk: false,
    streaks: false,
    thirsty: false,
    toGrow: null,
    building: false,
    breeder: null,
  };
  return (lastDay) => {
    const { day } = seat.status();
    greetBob(seat);
    if (day === 0) takeWhatBobLeft(seat);
    if (book.onOrder > 0) book.onOrder = collectParcels(seat) ?? book.onOrder;
    installBeesInHand(seat, book);
    greetBob(seat);
    if (thingHere(seat, 'frank')) sellEverything(seat, 'frank');
    waterInHeat(seat, book);
    guardAgainstNosema(seat, book);
    round(seat, book, ({ tendedWeek, light }) => tendedWeek < weekNow(seat) || light || inChallenge(seat));
    freezeSpareComb(seat, book);
    tendPlot(seat, 'kitchen-garden', RAINY_DAY_CENTS);
    if (day >= DAYS_A_YEAR) tendPlot(seat, 'back-field', RAINY_DAY_CENTS, book.toGrow);
    sellProduce(seat, book.toGrow);
    shop(seat, book);
    chatWith(seat, 'supply-counter');
    round(seat, book, ({ wants }) => wants.length > 0);
    if (!until(seat, 'reaping')) winterRound(seat, book);
    doFavors(seat, book);
    requeen(seat, book);
    restock(seat, book);
    keepUp(seat, book);
    extractHoney(seat);
    fillOrders(seat);
    if (day % 7 === SATURDAY) {
      runErrands(seat, dice, pagesOf(book));
      workWax(seat);
      sellEverything(seat, 'frank-stall');
      chatWith(seat, 'frank-stall', 'diner-counter');
      for (const person of NEIGHBOURS) callOn(seat, person, dice, pagesOf(book));
      if (![...book.hives.values()].some(({ alive }) => alive)) use(seat, 'darlenes-hives', tendDarlenesHive);
    }
    const untended = pagesOf(book, ({ tendedWeek }) => tendedWeek < weekNow(seat)).length > 0;
    const unfinished = !inspections(seat, book) || untended || book.building || day === 0;
    const feeding = pagesOf(book, ({ light }) => light).length > 0;
    const days = Math.min(7 - ((day + 7 - SATURDAY) % 7), unfinished ? 1 : feeding ? FEEDING_DAYS : 7);
    const { news } = restUntil(seat, Math.min(lastDay, day + days));
    readNews(book, news);
  };
};
