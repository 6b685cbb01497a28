import type { BookEntry, EntryKind } from '#shared/contracts/book.ts';
import type { Lesson } from '#shared/domain/annual.ts';
import { MONTHS } from '#shared/domain/calendar.ts';
import { sum } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Reader } from '../../kernel/index.ts';
import { allHives } from '../hives/index.ts';
import { ledgerPage } from '../ledger/index.ts';
import { hivePage } from '../records/index.ts';
import { tallies, thisYear, type Pages, type Review } from './state.ts';

const PLANTS_NOTED = 6;
const LESSONS_OFFERED = 3;
/** The months in which bees can be expected to find something. */
const FLYING_MONTHS = MONTHS.slice(0, MONTHS.indexOf('reaping'));
/** What a careful keeper does for one hive in a year. */
const USUAL = { inspections: 12, tests: 3, feeds: 3, stings: 4, tooManyInspections: 24 };

const timesIn = (entries: readonly BookEntry[], kind: EntryKind, key?: string): number =>
  sum(entries.filter((one) => one.kind === kind && (!key || one.lines[0]?.key === key)).map(({ times = 1 }) => times));

function hivesOf(game: Reader): Review['hives'] {
  const years = allHives(game).flatMap((hive) => {
    const { name, entries, honeyGrams } = hivePage(game, hive, thisYear(game));
    const lost = !hive.colony || Object.hasOwn(hive.toldOn, 'silent');
    if (lost && honeyGrams === 0 && timesIn(entries, 'loss') === 0) return [];
    return {
      hive: hive.id,
      name,
      honeyGrams,
      inspections: timesIn(entries, 'inspection', 'book.inspected'),
      feeds: timesIn(entries, 'feed'),
      treatments: timesIn(entries, 'treatment'),
      swarms: timesIn(entries, 'swarm'),
      lost,
    };
  });
  return years.toSorted((a, b) => b.honeyGrams - a.honeyGrams);
}

function flowsOf(game: Reader) {
  const { gatheredGrams } = game.read(tallies);
  const plants = SOURCES.flatMap((source) => {
    const months = gatheredGrams[source] ?? [];
    return sum(months) > 0 ? [{ source, months, grams: sum(months) }] : [];
  }).toSorted((a, b) => b.grams - a.grams);
  const percentOf = (grams: number): number => Math.round((100 * grams) / sum(plants.map((plant) => plant.grams)));
  const [leanest] = FLYING_MONTHS.map((month, i) => ({
    month,
    grams: sum(plants.map(({ months }) => months[i]!)),
  })).toSorted((a, b) => a.grams - b.grams);
  const lean = plants.length > 0 && { month: message(`month.${leanest!.month}`), percent: percentOf(leanest!.grams) };
  const noted = plants.slice(0, PLANTS_NOTED);
  const most = Math.max(...noted.flatMap(({ months }) => months));
  const forage = noted.map(({ source, months, grams }) => ({
    source,
    percent: percentOf(grams),
    months: months.map((one) => Math.round((20 * one) / most) / 20),
  }));
  return { forage, lean };
}
type Flows = ReturnType<typeof flowsOf>;

function observationsOn({ forage, lean }: Flows): Review['observations'] {
  const [first] = forage;
  if (!first || !lean) return [];
  const about = ({ source, percent, months }: typeof first) => ({
    plant: message(`plant.${source}`),
    percent,
    month: message(`month.${MONTHS[months.indexOf(Math.max(...months))]}`),
  });
  const lesser = forage[2] ?? forage[1];
  return [
    { id: 'mainstay', text: message('annual.observation.mainstay', about(first)) },
    { id: 'gap', text: message('annual.observation.gap', lean) },
    ...(lesser ? [{ id: 'sleeper' as const, text: message('annual.observation.sleeper', about(lesser)) }] : []),
  ];
}

/** The three that the year gives most cause for, each with its evidence. */
function lessonsOf(game: Reader, hives: Review['hives'], { lean }: Flows): Review['lessons'] {
  const { stung = 0, tested = 0, inspected = 0, sowed = 0, lostColony: lost = 0 } = game.read(tallies).deeds;
  const kept = Math.max(1, hives.length);
  const swarms = sum(hives.map((hive) => hive.swarms));
  const feeds = sum(hives.map((hive) => hive.feeds));
  const short = (have: number, usual: number): number => 1 - have / kept / usual;
  const causes: [Lesson, number, Message['values']][] = [
    ['splitEarlier', swarms > 0 ? 1 + swarms / kept : 0.2, { swarms }],
    ['countMites', 0.1 + short(tested, USUAL.tests) + lost / kept, { tested }],
    ['feedSooner', short(feeds, USUAL.feeds) / 2 + lost / kept, { feeds, lost }],
    ['plantMore', lean ? 0.8 - lean.percent / 20 : 0.3, { sowed, month: lean ? lean.month : message('month.highSun') }],
    ['lookMore', short(inspected, USUAL.inspections), { inspected }],
    ['goGently', -short(stung, USUAL.stings), { stung }],
    ['leaveThemBe', -short(inspected, USUAL.tooManyInspections), { inspected }],
  ];
  return causes
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, LESSONS_OFFERED)
    .map(([id, , values]) => ({ id, because: message(`annual.lesson.${id}.because`, values) }));
}

export function reviewOf(game: Reader, { signed }: Pages): Review {
  if (signed) return signed.review;
  const [hives, flows] = [hivesOf(game), flowsOf(game)];
  return {
    honeyGrams: ledgerPage(game, thisYear(game)).honeyGrams,
    hives,
    forage: flows.forage,
    observations: observationsOn(flows),
    lessons: lessonsOf(game, hives, flows),
  };
}
