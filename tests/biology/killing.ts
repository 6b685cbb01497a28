import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Cause } from '#shared/domain/postmortem.ts';
import { combsOf, reassemble } from '#simulation/biology/comb/nest.ts';
import { openQueenCells } from '#simulation/biology/day/queen-cells.ts';
import {
  cappedSuperFrame,
  dayOfDate,
  extract,
  infect,
  poison,
  rob,
  type Colony,
  type Frame,
  type Hive,
} from '#simulation/biology/index.ts';
import { keepHive } from '#simulation/biology/scenario/husbandry.ts';
import { watchMites } from '#simulation/biology/scenario/mite-watch.ts';
import { newBox } from '#simulation/biology/scenario/yard.ts';
import { stream, type Random } from '#simulation/kernel/random.ts';
import { hiveOf, nextDay } from './hives.ts';

/** One way to kill a colony. It sets the scene, and the simulation does the rest. */
interface Way {
  /** The first and last dates on which it is begun. */
  dates: [string, string];
  adults: [number, number];
  mites?: [number, number];
  plant?: (hive: Hive, random: Random) => Hive;
  /** What is done each morning. */
  daily?: (hive: Hive, seed: number, day: number) => Hive;
  /** A colony that lasts this long has got over it. */
  days: number;
}

const withColony = (hive: Hive, change: Partial<Colony>): Hive => ({ ...hive, colony: { ...hive.colony, ...change } });

const eachFrame = ({ colony, nest }: Hive, change: (frame: Frame, slot: number) => Frame): Hive => ({
  colony,
  nest: {
    ...nest,
    boxes: nest.boxes.map((box) => ({ ...box, frames: box.frames.map((frame, slot) => change(frame!, slot)) })),
  },
});

const leaving =
  (...slots: number[]) =>
  (hive: Hive): Hive =>
    eachFrame(hive, (frame, slot) => (slots.includes(slot) ? frame : extract(frame).frame));

const weekly =
  (...rounds: (typeof keepHive)[]): Way['daily'] =>
  (hive, seed, day) =>
    day % 7 ? hive : rounds.reduce((yard, round) => round(yard, seed), { ...hive, harvestedGrams: 0, fedGrams: 0 });

function cutQueenCells({ colony, nest }: Hive): Hive {
  const combs = combsOf(nest, colony.heart);
  if (combs.some(({ frame }) => frame.queenCells.some(({ laidOn }) => colony.today - laidOn > 10)))
    openQueenCells(combs);
  return { colony, nest: reassemble(nest, combs) };
}

/** All the honey is in the top super, over an excluder and an empty one. */
function honeyOverhead(hive: Hive, random: Random): Hive {
  const { colony, nest } = leaving()(hive);
  const full = newBox('full', 'super', 'drawn');
  full.frames = full.frames.map((frame) => cappedSuperFrame(frame!.id, 'goldenrod', 17, colony.today, random));
  return { colony, nest: { boxes: [...nest.boxes, newBox('empty', 'super', 'drawn'), full], excluderAbove: 1 } };
}

const WAYS: Readonly<Record<Cause, Way>> = {
  mites: {
    dates: ['04-15', '08-15'],
    adults: [10_000, 30_000],
    mites: [800, 3000],
    daily: weekly(keepHive),
    days: 400,
  },
  starvation: { dates: ['10-05', '03-15'], adults: [7000, 25_000], plant: leaving(), days: 150 },
  queenFailure: {
    dates: ['04-15', '11-15'],
    adults: [8000, 30_000],
    plant: (hive) => withColony(hive, { queen: null }),
    daily: cutQueenCells,
    days: 400,
  },
  foulbrood: {
    dates: ['04-20', '07-31'],
    adults: [10_000, 30_000],
    plant: (hive, random) => infect(hive, 'americanFoulbrood', random),
    daily: weekly(keepHive, watchMites),
    days: 400,
  },
  cold: { dates: ['10-20', '01-15'], adults: [900, 2800], days: 150 },
  isolation: { dates: ['12-10', '01-25'], adults: [7000, 18_000], plant: honeyOverhead, days: 70 },
  nosema: {
    dates: ['10-20', '12-15'],
    adults: [9000, 22_000],
    plant: (hive) => withColony(hive, { nosema: 0.97 }),
    days: 170,
  },
  trachealMites: {
    dates: ['10-10', '11-20'],
    adults: [8000, 16_000],
    plant: (hive) => withColony(hive, { pests: { ...hive.colony.pests, tracheal: 0.6 } }),
    days: 180,
  },
  poisoning: {
    dates: ['07-05', '08-05'],
    adults: [600, 1200],
    daily: (hive, seed, day) => ({ ...hive, colony: poison(hive.colony, 1, stream(seed, 'spray', day)) }),
    days: 90,
  },
  robbing: {
    dates: ['10-01', '10-25'],
    adults: [4000, 9000],
    plant: leaving(4),
    daily: (hive, seed, day) => (day < 5 ? rob(hive, [], 1, stream(seed, 'rob', day)).victim : hive),
    days: 150,
  },
};

/** A colony of a size and date drawn from the seed, with a cause planted, on the day it dies. Null if it pulls through. */
export function killedBy(cause: Cause, seed: number): Hive | null {
  const { dates, adults, mites = [10, 150], plant, daily, days } = WAYS[cause];
  const random = stream(seed, 'killing', cause);
  const beeDay = BEE_DAYS_A_YEAR + random.int(dayOfDate(dates[0]), dayOfDate(dates[1]));
  let hive = hiveOf('overwintered', { seed, beeDay, adults: random.int(...adults), mites: random.int(...mites) });
  hive = plant?.(hive, random) ?? hive;
  for (let day = 0; day < days && !hive.colony.diedOf; day++) hive = nextDay(daily?.(hive, seed, day) ?? hive, seed);
  return hive.colony.diedOf ? hive : null;
}
