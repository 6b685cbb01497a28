import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { LastChance, LifeRow, LifeSign, Remedy } from '#shared/domain/history.ts';
import { workersIn, type Hive } from '../colony/colony.ts';
import { isBetween } from '../outdoors/year.ts';
import { causeShownBy } from '../remains/reading.ts';
import { weeksOf } from './decisions.ts';
import { scriptOf, unlessDamaged, type Script } from './reading.ts';
import { onceForEach, type ColonyRecord } from './record.ts';
import { checkpointBy, horizonOf, playDay } from './rerun.ts';
import { rowOf } from './rows.ts';

/** About a frame of bees. Fewer are alive, but will come to nothing. */
const GOING_CONCERN = 2000;
const HOPELESS_AFTER_DAYS = 14;
/** The bee days that one search may play, which take a second or two. It is a count, so every machine agrees. */
const EFFORT_DAYS = 7000;
/** A day with sick brood takes this many times as long. */
const SICK_DAY_EFFORT = 5;
/** Once half of the effort is spent, only one week in so many is tried until one of them saves the colony. */
const STRIDE_WEEKS = 3;

/** Alive, with bees enough, and with a queen or the hope of one. */
export const isSaved = ({ colony }: Hive): boolean =>
  !colony.diedOf &&
  workersIn(colony) >= GOING_CONCERN &&
  colony.hopelessDays <= HOPELESS_AFTER_DAYS &&
  colony.queen?.grade !== 'F';

/** The remedies that answer something that was wrong, then or later. `ahead` runs from that day to the death. */
function answersTo(ahead: readonly LifeRow[], end: Hive): Remedy[] {
  const { day, brood, workers } = ahead[0]!;
  const { diedOf, remains } = end.colony;
  const tooFew = remains && causeShownBy(remains) === 'cold';
  const daysOf = (sign: LifeSign): number => ahead.filter(({ signs }) => signs.includes(sign)).length;
  const mites = diedOf === 'mites' || (diedOf !== 'queenless' && daysOf('crawlers') + daysOf('manyMites') > 14);
  const hunger = diedOf === 'starvation' || daysOf('noStores') > 0;
  const queen = diedOf === 'queenless' || diedOf === 'foulbrood' || daysOf('noEggs') + daysOf('droneBrood') > 28;
  const winter = isBetween(ahead.at(-1)!.day, '11-01', '04-20') && diedOf !== 'queenless' && diedOf !== 'mites';
  const treatments: Remedy[] = brood < workers / 10 ? ['oxalic'] : ['formic', 'synthetic'];
  const cold = winter && isBetween(day, '10-01', '04-20');
  return [
    ...(hunger || tooFew ? (['syrup', 'sugar'] as const) : []),
    ...(queen ? (['requeen'] as const) : []),
    ...(mites ? treatments : []),
    ...(cold ? (['removeExcluder', 'wrap'] as const) : []),
  ];
}

function search(record: ColonyRecord, script: Script, diedOn: number): LastChance | null {
  const until = horizonOf(record);
  const first = diedOn - BEE_DAYS_A_YEAR;
  const start = checkpointBy(script, first);
  const mornings = new Map<number, Hive>();
  const rows: LifeRow[] = [];
  let end = start.hive;
  for (let day = start.from; day < until && !end.colony.diedOf; day++) {
    if (day >= first && day % 7 === 0) mornings.set(day, end);
    const { lived, left } = playDay(record, script, end, day, null);
    rows.push(rowOf(day, lived, end.colony.swarms));
    end = left;
  }
  // None of the remedies cures American foulbrood.
  if (isSaved(end) || (end.colony.diedOf === 'foulbrood' && end.colony.broodDisease.infections.americanFoulbrood))
    return null;

  let spent = 0;
  const saves = (remedy: Remedy, from: number): boolean => {
    let hive = mornings.get(from)!;
    for (let day = from; day < until && !hive.colony.diedOf; day++) {
      hive = playDay(record, script, hive, day, { kind: 'add', remedy, day: from }).left;
      spent += Object.keys(hive.colony.broodDisease.infections).length > 0 ? SICK_DAY_EFFORT : 1;
    }
    return isSaved(hive);
  };
  const chanceIn = ({ day, remedies }: { day: number; remedies: Remedy[] }): LastChance | undefined => {
    const remedy = answersTo(rows.slice(day - start.from), end).find(
      (each) => remedies.includes(each) && saves(each, day),
    );
    return remedy && { day, remedy, until };
  };

  const weeks = weeksOf(record).filter(({ day }) => mornings.has(day));
  while (weeks.length > 0 && spent < EFFORT_DAYS) {
    const [earliest, ...passedOver] = weeks.splice(spent < EFFORT_DAYS / 2 ? -1 : -STRIDE_WEEKS);
    const chance = chanceIn(earliest!);
    if (chance)
      return (
        passedOver.reduceRight<LastChance | undefined>((later, week) => later ?? chanceIn(week), undefined) ?? chance
      );
  }
  return null;
}

/** The last week of its final year in which one fitting deed would have saved a dead colony, working back from its death. */
export const lastChance = onceForEach((record): LastChance | null => {
  const { diedOn } = record;
  const script = diedOn === null ? null : scriptOf(record);
  return script && unlessDamaged(() => search(record, script, diedOn!));
});
