import { freeze } from 'immer';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { layoutOf, nestFrom, newRecord, withDay, type Act, type ColonyRecord } from '../../biology/history/index.ts';
import type { Frame, Hive } from '../../biology/index.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { frameFinder } from '../frames/index.ts';
import { allHives, hiveName, type NightLived } from '../hives/index.ts';
import { daybook, slice, type Evening, type Kept } from './state.ts';

/** Besides those of dead colonies that still lie in their hives. */
const MOST_ENDED = 12;

/** The record that a night adds to, and the hive as its last day left it. A new colony has neither. */
function carriedOn(game: Reader, { id, days }: NightLived, frameOf: (id: string) => Frame | undefined) {
  const { kept, evenings } = game.read(slice);
  const { given, inputs } = days[0]!;
  const evening = evenings[id];
  const record = kept.findLast(({ hive }) => hive === id)?.record;
  if (!evening || !record || record.until !== inputs.beeDay || record.diedOn !== null) return null;
  // A ledger only grows, so a smaller one is that of other bees, hived since last night.
  if (given.colony.ledger.sugarEatenMg < evening.colony.ledger.sugarEatenMg) return null;
  return { record, site: evening.site, found: { colony: evening.colony, nest: nestFrom(evening.layout, frameOf) } };
}

function withNight(start: ColonyRecord, first: Hive, { site, days, left }: NightLived, noted: Act[]): ColonyRecord {
  let [record, found] = [start, first];
  for (const [i, day] of days.entries()) {
    // Within a night, each day begins as the last was left.
    const after = days[i + 1]?.given ?? left;
    record = withDay(record, { ...day, found, left: after, site, noted: i === 0 ? noted : [] });
    if (record.diedOn !== null) break;
    found = after;
  }
  return record;
}

function pruned(
  stocked: Set<string>,
  kept: readonly Kept[],
  evenings: Record<string, Evening>,
  beeDay: number,
): Kept[] {
  const isInItsHive = (each: Kept): boolean =>
    kept.findLast(({ hive }) => hive === each.hive) === each &&
    (each.hive in evenings || (each.record.diedOn !== null && stocked.has(each.hive)));
  const recent = kept
    .filter((each) => !isInItsHive(each) && beeDay - each.record.until <= BEE_DAYS_A_YEAR)
    .toSorted((a, b) => a.record.until - b.record.until)
    .slice(-MOST_ENDED);
  return kept.filter((each) => isInItsHive(each) || recent.includes(each));
}

export function recordNight(game: Writer, { hives, end }: { hives: readonly NightLived[]; end: number }): void {
  const frameOf = frameFinder(game);
  const names = new Map(allHives(game).map((hive) => [hive.id, hiveName(hive)]));
  const { changed, noted } = game.read(daybook);
  const kept = [...game.read(slice).kept];
  const evenings: Record<string, Evening> = {};
  for (const night of hives) {
    const { id, site, days, left } = night;
    if (!days[0]) continue;
    const { given, inputs } = days[0];
    const past = carriedOn(game, night, (frame) => changed[frame] ?? frameOf(frame));
    if (!past && given.colony.diedOf) continue;
    const acts = noted.filter(({ hive }) => hive === id).map(({ act }) => act);
    if (past && past.site !== site) acts.push({ kind: 'move', what: site });
    const start =
      past?.record ?? newRecord({ id: `${id}-${inputs.beeDay}`, seed: game.seed, dice: [id] }, inputs.beeDay);
    const record = withNight(start, past?.found ?? given, night, acts);
    const place = kept.findIndex((each) => each.record.id === record.id);
    kept[place < 0 ? kept.length : place] = { hive: id, name: names.get(id)!, record };
    if (record.diedOn === null) evenings[id] = { colony: left.colony, layout: layoutOf(left.nest), site };
  }
  // Frozen first, so that immer neither drafts nor copies them.
  Object.assign(
    game.edit(slice),
    freeze({ kept: pruned(new Set(hives.map(({ id }) => id)), kept, evenings, end), evenings }, true),
  );
  Object.assign(game.edit(daybook), daybook.start);
}
