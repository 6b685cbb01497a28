import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { recordLife, withDay, type ColonyRecord } from '#simulation/biology/history/index.ts';
import { inputsFor, liveDay, type Hive } from '#simulation/biology/index.ts';
import { dayOfDate } from '#simulation/biology/outdoors/year.ts';
import { writeOn } from '#simulation/features/timelapse/pages.ts';
import { stream } from '#simulation/kernel/random.ts';
import { hiveOf, nextDay } from '../biology/hives.ts';
import { timeMs } from '../support/processor-time.ts';
import { beginsANight, cared, eachPatch } from '../support/kept-hive.ts';

const CELLS = 229_600;
const SEED = 2;
const ROUNDS = 8;

/** Other work on the machine only ever adds time, so each figure is the best of several rounds. */
const best = (values: number[]): number => Math.min(...values);

function bytePass(bytes: Uint8Array, counts: Uint32Array): void {
  for (let i = 0; i < bytes.length; i++) counts[bytes[i]!]!++;
}

/** Keeps the time-lapse's page for one change to a hive. */
const pageOf = (before: Hive, after: Hive) =>
  writeOn([], 0, (add) => eachPatch(before, after, (n, patch) => add(n, 0, patch)));

/** The mean time of a bee day: its inputs, the day itself with all its copying, its record, and the time-lapse's patches. */
function colonyDayMs(withHistory: boolean): number {
  let hive = hiveOf('overwintered', { supers: 2 });
  const yearMs = timeMs(() => {
    if (!withHistory) {
      for (let day = 0; day < BEE_DAYS_A_YEAR; day++) hive = nextDay(cared(hive), SEED);
      return;
    }
    let dusk = hive;
    const keeper = (found: Hive): Hive => {
      if (!beginsANight(found.colony.today)) return cared(found);
      pageOf(dusk, found);
      dusk = cared(found);
      if (dusk !== found) pageOf(found, dusk);
      return dusk;
    };
    ({ hive } = recordLife({ id: 'bench', seed: SEED, site: 'home' }, hive, BEE_DAYS_A_YEAR, keeper));
  });
  const { diedOf, swarms } = hive.colony;
  if (diedOf || swarms > 0) throw new Error('The colony died or swarmed, so this was not a full year of work');
  return yearMs / BEE_DAYS_A_YEAR;
}

function night(hives: readonly Hive[], record: ColonyRecord): void {
  const colonies = hives.map(({ colony }) => colony);
  const all = inputsFor(SEED, 'harmonFarm', colonies[0]!.today, colonies);
  hives.forEach((given, i) => {
    const inputs = all[i]!;
    const lived = liveDay(given.colony, given.nest, inputs, stream(SEED, 'colony', i, inputs.beeDay));
    withDay(record, { found: given, given, inputs, lived, left: lived, site: 'harmonFarm' });
    pageOf(given, lived);
  });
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
    dayMs: colonyDayMs(true),
    bareMs: colonyDayMs(false),
  })).slice(3);
  const bytePassMs = best(rounds.map(({ passMs }) => passMs));
  const dayMs = best(rounds.map((round) => round.dayMs));

  const spring = hiveOf('overwintered', { supers: 2 });
  const { hive: midsummer, record } = recordLife({ id: 'bench', seed: SEED, site: 'home' }, spring, dayOfDate('06-21'));
  const before = heldBytes();
  const fifty = Array.from({ length: 50 }, () => structuredClone(midsummer));
  const mbPerHive = (heldBytes() - before) / fifty.length / 1e6;
  const fives = Array.from({ length: 10 }, (_, i) => fifty.slice(5 * i, 5 * i + 5));
  const nights = Array.from({ length: 3 * ROUNDS }, () => ({
    fiftyMs: timeMs(() => night(fifty, record)),
    fiveMs: timeMs(() => fives.forEach((five) => night(five, record))) / fives.length,
  }));
  const nightMs50Hives = best(nights.map(({ fiftyMs }) => fiftyMs));
  return {
    colonyDayVsBytePass: dayMs / bytePassMs,
    colonyDayMs: dayMs,
    colonyDayWithoutHistoryMs: best(rounds.map(({ bareMs }) => bareMs)),
    bytePassMs,
    tenTimesHives: nightMs50Hives / best(nights.map(({ fiveMs }) => fiveMs)),
    nightMs50Hives,
    mbPerHive,
  };
}
