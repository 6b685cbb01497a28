import {
  suppose,
  type Decision,
  type HindsightView,
  type Supposition,
  type WhatIf,
} from '#shared/contracts/hindsight.ts';
import { dateOf, dayOfYear } from '#shared/domain/calendar.ts';
import { AS_IT_WAS } from '#shared/domain/hindsight.ts';
import type { Change, Decisions, LifeDeed, Remedy } from '#shared/domain/history.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { isOnOffer } from '../../biology/history/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { gameDayOf } from './dates.ts';

type Named = Extract<Supposition, { kind: 'skip' }>['deed'];
type Movable = Decisions['deeds'][number];

/** Each remedy's icon, and the day of the year on which it is first tried. */
const USUAL: Readonly<Record<Remedy, readonly [item: string, day: number]>> = {
  oxalic: ['oxalic', dayOfYear('reaping', 20)],
  formic: ['formic', dayOfYear('highSun', 22)],
  synthetic: ['synthetic', dayOfYear('highSun', 22)],
  syrup: ['thick-syrup', dayOfYear('fullEarth', 18)],
  sugar: ['candy-board', dayOfYear('deepcold', 8)],
  requeen: ['queen-bee', dayOfYear('highSun', 8)],
  removeExcluder: ['excluder', dayOfYear('fullEarth', 22)],
  wrap: ['winter-wrap', dayOfYear('reaping', 15)],
  addSuper: ['super-box', dayOfYear('greening', 15)],
};

/** By a deed's kind or its `what`. The later of two that fit is taken. */
const ICONS: Readonly<Record<string, string>> = {
  feed: 'thick-syrup',
  thinSyrup: 'thin-syrup',
  sugar: 'candy-board',
  pollenPatty: 'pollen-patty',
  oxalic: 'oxalic',
  formic: 'formic',
  synthetic: 'synthetic',
  medicate: 'antibiotic',
  fumagillin: 'fumagillin',
  menthol: 'menthol',
  grease: 'grease-patty',
  trap: 'beetle-trap',
  addBox: 'super-box',
  takeBox: 'super-box',
  deep: 'deep-box',
  takeHoney: 'honey-frame',
  requeen: 'queen-bee',
  removeQueen: 'queen-bee',
  split: 'nuc',
  excluder: 'excluder',
  reducer: 'entrance-reducer',
  wrap: 'winter-wrap',
};

export function iconOf(change: Change | null): string {
  if (!change) return 'smoker';
  if (change.kind === 'add') return USUAL[change.remedy][0];
  const [, icon = 'hive-tool'] =
    Object.entries(ICONS).findLast(([name]) => name === change.deed.what || name === change.deed.kind) ?? [];
  return icon;
}

const nameOf = ({ day, kind, what }: LifeDeed): Named => ({ day, kind, ...(what !== undefined && { what }) });

export const movable = ({ deeds }: Decisions, { day, kind, what }: Named): Movable | undefined =>
  deeds.find(({ deed }) => deed.day === day && deed.kind === kind && deed.what === what);

/** The change that a supposition names: null for none, and undefined if it is not on offer. */
export function changeOf(decisions: Decisions, asked: Supposition): Change | null | undefined {
  if (asked.kind === 'nothing') return null;
  const deed = asked.kind !== 'add' && movable(decisions, asked.deed)?.deed;
  const change = asked.kind === 'add' ? asked : deed && { ...asked, deed };
  return change && isOnOffer(decisions, change) ? change : undefined;
}

/** The bee day on which the changed thing is done, or is left undone. */
export const beeDayOfChange = (change: Change): number =>
  change.kind === 'add' ? change.day : change.deed.day + (change.kind === 'shift' ? 7 * change.weeks : 0);

export const deedWords = (mood: 'did' | 'do' | 'skip', { kind, what = '', amount = 0 }: LifeDeed): Message =>
  message(`hindsight.${mood}.${kind}`, { what, amount, grams: amount });

export function wordsFor(change: Change | null): Message {
  if (!change) return message('hindsight.change.nothing');
  const day = gameDayOf(beeDayOfChange(change));
  if (change.kind === 'add')
    return message('hindsight.change.add', { remedy: message(`hindsight.remedy.${change.remedy}`), day });
  if (change.kind === 'skip') return message('hindsight.change.skip', { deed: deedWords('skip', change.deed), day });
  return message('hindsight.change.shift', {
    deed: deedWords('do', change.deed),
    weeks: Math.abs(change.weeks),
    way: change.weeks < 0 ? 'sooner' : 'later',
    pace: day - gameDayOf(change.deed.day) === 7 * change.weeks ? 'calendar' : 'bee',
    day,
  });
}

export const supposing = (game: Reader, change: Supposition, label: Message): Offer =>
  game.offer(suppose({ change }), label);

/** The first thing that a keeper would wonder: a treatment three weeks sooner, and anything else not at all. */
export function firstThought(game: Reader, { deed, weeks }: Movable): Offer {
  const sooner = deed.kind === 'treat' ? weeks.filter((by) => by < 0 && by >= -3) : [];
  const change: Supposition =
    sooner.length > 0
      ? { kind: 'shift', deed: nameOf(deed), weeks: Math.min(...sooner) }
      : { kind: 'skip', deed: nameOf(deed) };
  return supposing(game, change, deedWords('did', deed));
}

export function decisionsOf(game: Reader, { deeds, remedies }: Decisions): HindsightView['decisions'] {
  const untried = remedies.flatMap(({ remedy, days }): Decision[] => {
    const [item, usual] = USUAL[remedy];
    const off = (beeDay: number): number => {
      const { month, dayOfMonth } = dateOf(gameDayOf(beeDay));
      return Math.abs(dayOfYear(month, dayOfMonth) - usual);
    };
    const [day] = days.toSorted((a, b) => off(a) - off(b) || b - a);
    const label = message(`hindsight.remedy.${remedy}`);
    return day === undefined ? [] : [{ item, day: null, offer: supposing(game, { kind: 'add', remedy, day }, label) }];
  });
  return {
    done: deeds.map((one) => ({
      item: iconOf({ kind: 'skip', deed: one.deed }),
      day: gameDayOf(one.deed.day),
      offer: firstThought(game, one),
    })),
    untried,
    nothing: { item: iconOf(null), day: null, offer: supposing(game, AS_IT_WAS, message('hindsight.nothing')) },
  };
}

/** The same decision at every time that it could be made, earliest first, and the bee day of each. */
function timesFor(decisions: Decisions, change: Change): (readonly [number, Supposition])[] {
  if (change.kind === 'add') {
    const { days } = decisions.remedies.find(({ remedy }) => remedy === change.remedy)!;
    return days.map((day) => [day, { ...change, day }] as const);
  }
  const deed = nameOf(change.deed);
  return movable(decisions, deed)!
    .weeks.toSorted((a, b) => a - b)
    .map((weeks) => [deed.day + 7 * weeks, { kind: 'shift', deed, weeks }] as const);
}

export function adjustmentsOf(
  game: Reader,
  decisions: Decisions,
  change: Change | null,
): Pick<WhatIf, 'sooner' | 'later' | 'skip'> {
  if (!change) return { sooner: null, later: null, skip: null };
  const [times, now] = [timesFor(decisions, change), beeDayOfChange(change)];
  const moved = (to: (typeof times)[number] | undefined, way: string): Offer | null =>
    to ? supposing(game, to[1], message(`hindsight.${way}`)) : null;
  return {
    sooner: moved(
      times.findLast(([day]) => day < now),
      'sooner',
    ),
    later: moved(
      times.find(([day]) => day > now),
      'later',
    ),
    skip:
      change.kind === 'shift'
        ? supposing(game, { kind: 'skip', deed: nameOf(change.deed) }, message('hindsight.skip'))
        : null,
  };
}
