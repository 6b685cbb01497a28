import { REMEDIES, type Change, type Decisions, type Remedy } from '#shared/domain/history.ts';
import { REDOING, UNDOING } from './changes.ts';
import { layoutOf } from './nest-edits.ts';
import { scriptOf } from './reading.ts';
import { onceForEach, type ColonyRecord } from './record.ts';
import { WAYS } from './remedies.ts';
import { isSameDeed, type Span } from './rerun.ts';

const SHIFTS_IN_WEEKS = [-8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8];

/** The first day of each recorded week, and the remedies that suit it. */
export const weeksOf = onceForEach((record): { day: number; remedies: Remedy[] }[] => {
  const script = scriptOf(record);
  if (!script) return [];
  let layout = layoutOf(script.checkpoints[0]!.hive.nest);
  return script.days.flatMap(({ morning, inputs }) => {
    layout = morning?.nest?.is ?? layout;
    if (inputs.beeDay % 7 !== 0) return [];
    return [{ day: inputs.beeDay, remedies: REMEDIES.filter((remedy) => WAYS[remedy].suits(inputs, layout)) }];
  });
});

/** Everything that might have been done otherwise within a span, or within the whole record. */
export function decisionsIn(record: ColonyRecord, span: Partial<Span> = {}): Decisions {
  const { from = record.from, until = record.until } = span;
  const isWithin = (day: number): boolean => day >= Math.max(from, record.from) && day < Math.min(until, record.until);
  const weeks = weeksOf(record).filter(({ day }) => isWithin(day));
  return {
    deeds: (scriptOf(record)?.days ?? [])
      .flatMap(({ deeds }) => deeds)
      .filter(({ day, kind }) => isWithin(day) && kind in UNDOING)
      .map((deed) => ({
        deed,
        weeks: deed.kind in REDOING ? SHIFTS_IN_WEEKS.filter((shift) => isWithin(deed.day + 7 * shift)) : [],
      })),
    remedies: REMEDIES.map((remedy) => ({
      remedy,
      days: weeks.filter(({ remedies }) => remedies.includes(remedy)).map(({ day }) => day),
    })).filter(({ days }) => days.length > 0),
  };
}

export function isOnOffer({ deeds, remedies }: Decisions, change: Change): boolean {
  if (change.kind === 'add')
    return remedies.some(({ remedy, days }) => remedy === change.remedy && days.includes(change.day));
  const offered = deeds.find(({ deed }) => isSameDeed(deed, change.deed) && deed.amount === change.deed.amount);
  return !!offered && (change.kind === 'skip' || offered.weeks.includes(change.weeks));
}
