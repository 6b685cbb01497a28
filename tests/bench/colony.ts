import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import {
  extract,
  feed,
  inputsFor,
  liveDay,
  summarise,
  treat,
  type Hive,
  type Summary,
} from '#simulation/biology/index.ts';
import { dateOn, dayOfDate } from '#simulation/biology/outdoors/year.ts';
import { stream } from '#simulation/kernel/random.ts';
import { after, hiveOf, nextDay } from '../biology/hives.ts';

const CELLS = 229_600;
const SEED = 2;
const ROUNDS = 12;

/** Other work on the machine only ever adds time, so each figure is the best of several rounds. */
const best = (values: number[]): number => Math.min(...values);

function timeMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function bytePass(bytes: Uint8Array, counts: Uint32Array): void {
  for (let i = 0; i < bytes.length; i++) counts[bytes[i]!]!++;
}

function harvestSupers({ colony, nest }: Hive): Hive {
  const boxes = nest.boxes.map((box) =>
    box.depth === 'super' ? { ...box, frames: box.frames.map((frame) => frame && extract(frame).frame) } : box,
  );
  return { colony, nest: { ...nest, boxes } };
}

const CARE: Record<string, (hive: Hive) => Hive> = {
  '06-25': harvestSupers,
  '08-15': harvestSupers,
  '09-05': ({ colony, nest }) => ({ colony: treat(colony, 'formic', colony.today), nest }),
  '09-20': ({ colony, nest }) => ({ colony: feed(colony, 'thickSyrup', 6000), nest }),
  '12-01': ({ colony, nest }) => ({ colony: feed(treat(colony, 'oxalic', colony.today), 'sugar', 4000), nest }),
};

/** The mean time of a bee day: its inputs, the day itself with all its copying, and a summary kept as history. */
function colonyDayMs(): number {
  let hive = hiveOf('overwintered', { supers: 2 });
  const history: Summary[] = [];
  const yearMs = timeMs(() => {
    for (let day = 0; day < BEE_DAYS_A_YEAR; day++) {
      hive = nextDay(CARE[dateOn(day)]?.(hive) ?? hive, SEED);
      history.push(summarise(hive.colony, hive.nest));
    }
  });
  const { alive, swarms } = history.at(-1)!;
  if (!alive || swarms > 0) throw new Error('The colony died or swarmed, so this was not a full year of work');
  return yearMs / BEE_DAYS_A_YEAR;
}

function night(hives: readonly Hive[]): Hive[] {
  const colonies = hives.map(({ colony }) => colony);
  const inputs = inputsFor(SEED, 'harmonFarm', colonies[0]!.today, colonies);
  return hives.map(({ colony, nest }, i) => liveDay(colony, nest, inputs[i]!, stream(SEED, 'colony', i, colony.today)));
}

function heldBytes(): number {
  // Array buffers are given back by the collection after the one that finds them dead.
  globalThis.gc!();
  globalThis.gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function measure(): Record<string, number> {
  const random = stream(SEED, 'bytes');
  const bytes = Uint8Array.from({ length: CELLS }, () => random.int(0, 8));
  const counts = new Uint32Array(9);
  // The two are timed turn about, so that a busy moment on the machine weighs on both. The first rounds only warm up.
  const rounds = Array.from({ length: 3 + ROUNDS }, () => ({
    passMs: timeMs(() => Array.from({ length: BEE_DAYS_A_YEAR }, () => bytePass(bytes, counts))) / BEE_DAYS_A_YEAR,
    dayMs: colonyDayMs(),
  })).slice(3);
  const bytePassMs = best(rounds.map(({ passMs }) => passMs));
  const dayMs = best(rounds.map((round) => round.dayMs));

  const midsummer = after(dayOfDate('06-21'), hiveOf('overwintered', { supers: 2 }), SEED);
  const before = heldBytes();
  const fifty = Array.from({ length: 50 }, () => structuredClone(midsummer));
  const mbPerHive = (heldBytes() - before) / fifty.length / 1e6;
  const fives = Array.from({ length: 10 }, (_, i) => fifty.slice(5 * i, 5 * i + 5));
  const nights = Array.from({ length: 3 * ROUNDS }, () => ({
    fiftyMs: timeMs(() => night(fifty)),
    fiveMs: timeMs(() => fives.forEach(night)) / fives.length,
  }));
  const nightMs50Hives = best(nights.map(({ fiftyMs }) => fiftyMs));
  return {
    colonyDayVsBytePass: dayMs / bytePassMs,
    colonyDayMs: dayMs,
    bytePassMs,
    tenTimesHives: nightMs50Hives / best(nights.map(({ fiveMs }) => fiveMs)),
    nightMs50Hives,
    mbPerHive,
  };
}
