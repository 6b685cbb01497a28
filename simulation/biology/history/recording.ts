import { concatBytes } from '@noble/hashes/utils.js';
import type { Hive } from '../colony/colony.ts';
import { liveDay } from '../live-day.ts';
import { inputsFor, type DayInputs } from '../outdoors/inputs.ts';
import type { Site } from '../outdoors/sites.ts';
import { dayOfYear } from '../outdoors/year.ts';
import { actsIn, type Act } from './deeds.ts';
import { editBetween } from './edits.ts';
import { encodeEntry } from './entries.ts';
import { pack } from './packing.ts';
import { CHAPTERS_KEPT, diceOf, type ColonyRecord } from './record.ts';
import { rowOf } from './rows.ts';

/** A full page is never copied again. */
const PAGE_BYTES = 16_000;

/** One bee day of one hive, in the order in which it happened. */
interface LivedDay {
  /** As the day before left it. */
  found: Hive;
  /** As the bees began the day. */
  given: Hive;
  inputs: DayInputs;
  /** As they ended it. */
  lived: Hive;
  /** After whatever then befell the yard. */
  left: Hive;
  site: Site;
  /** Deeds that leave no trace on the hive. */
  noted?: readonly Act[];
}

export const newRecord = (whose: Pick<ColonyRecord, 'id' | 'seed' | 'dice'>, from: number): ColonyRecord => ({
  ...whose,
  from,
  until: from,
  diedOn: null,
  chapters: [],
});

function entryOf({ found, given, inputs, lived, left, site, noted = [] }: LivedDay): Uint8Array {
  const [morning, evening] = [editBetween(found, given), editBetween(lived, left)];
  const hauled = noted.some(({ kind }) => kind === 'move');
  // Foragers that drift to the next hive when theirs is moved are nobody's split.
  const acts = (morning ? actsIn(morning, found, given) : []).filter(({ kind }) => !hauled || kind !== 'split');
  const queens = [given.colony.queen, given.colony.lineage.cage?.queen, lived.colony.queen];
  const row = rowOf(inputs.beeDay, lived, found.colony.swarms);
  return encodeEntry(
    { row, site, inputs, morning: morning && pack(morning), evening: evening && pack(evening) },
    [...acts, ...noted],
    queens.some((queen) => queen?.state === 'virgin'),
  );
}

/** The record with its next day added. Every blob but the last page is the same object after. */
export function withDay(record: ColonyRecord, day: LivedDay): ColonyRecord {
  const { beeDay } = day.inputs;
  const chapters = [...record.chapters];
  if (chapters.length === 0 || dayOfYear(beeDay) === 0) {
    const { colony, nest } = day.found;
    chapters.push({ from: beeDay, checkpoint: { bytes: pack({ colony, nest }) }, pages: [] });
    if (chapters.length > CHAPTERS_KEPT) chapters.shift();
  }
  const chapter = chapters.pop()!;
  const pages = [...chapter.pages];
  const entry = entryOf(day);
  const hasRoom = (pages.at(-1)?.bytes.length ?? PAGE_BYTES) < PAGE_BYTES;
  pages.push({ bytes: hasRoom ? concatBytes(pages.pop()!.bytes, entry) : entry });
  chapters.push({ ...chapter, pages });
  const diedOn = day.lived.colony.diedOf ? beeDay : null;
  return { ...record, from: chapters[0]!.from, until: beeDay + 1, diedOn, chapters };
}

/** Runs a hive alone at a site for some days, or until it dies. `keeper` comes each morning and may change anything. */
export function recordLife(
  { id, seed, site, dice = [] }: { id: string; seed: number; site: Site; dice?: ColonyRecord['dice'] },
  start: Hive,
  days: number,
  keeper: (hive: Hive) => Hive = (hive) => hive,
  outside: (inputs: DayInputs) => DayInputs = (inputs) => inputs,
): { record: ColonyRecord; hive: Hive } {
  let record = newRecord({ id, seed, dice }, start.colony.today);
  let found = start;
  for (let day = 0; day < days && !found.colony.diedOf; day++) {
    const given = keeper(found);
    const inputs = outside(inputsFor(seed, site, record.until, [given.colony])[0]!);
    const lived = liveDay(given.colony, given.nest, inputs, diceOf(record, record.until));
    record = withDay(record, { found, given, inputs, lived, left: lived, site });
    found = lived;
  }
  return { record, hive: found };
}
