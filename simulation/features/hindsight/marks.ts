import type { DeedMark, SignMark } from '#shared/contracts/hindsight.ts';
import { LIFE_SIGNS, SIGN_SEEN_BY, type LifeDeed, type LifeRow } from '#shared/domain/history.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import type { Reader } from '../../kernel/index.ts';
import { deedWords, firstThought, movable } from './changes.ts';
import { within } from './course.ts';
import { gameDayOf, placeOf } from './dates.ts';
import type { Notebook } from './notebook.ts';

/** A sign that comes back within so many bee days is the same spell of it. */
const SAME_SPELL = 21;
/** Like deeds within so many game days of the first share a mark. */
const SAME_MARK = 10;

export function deedMarks(game: Reader, { reach, decisions }: Notebook, deeds: readonly LifeDeed[]): DeedMark[] {
  const groups: LifeDeed[][] = [];
  for (const deed of within(deeds, reach.from, reach.until)) {
    const like = groups.findLast(([first]) => first!.kind === deed.kind && first!.what === deed.what);
    if (like && deed.kind !== 'sample' && placeOf(deed.day) - placeOf(like[0]!.day) < SAME_MARK) like.push(deed);
    else groups.push([deed]);
  }
  return groups.map((group) => {
    const first = group[0]!;
    const amount = sumOf(group, (deed) => deed.amount ?? 0);
    const choice = movable(decisions, first);
    return {
      day: placeOf(first.day),
      kind: first.kind,
      text: message('hindsight.mark.deed', {
        deed: deedWords('did', { ...first, amount }),
        times: group.length,
        day: gameDayOf(first.day),
      }),
      whatIf: choice ? firstThought(game, choice) : null,
    };
  });
}

export function signMarks({ reach }: Notebook, rows: readonly LifeRow[]): SignMark[] {
  return LIFE_SIGNS.flatMap((sign) => {
    const seenBy = SIGN_SEEN_BY[sign];
    const spells: { first: number; last: number }[] = [];
    for (const { day, alive, signs } of within(rows, reach.from, Math.min(reach.until, reach.secretsUntil))) {
      if (!alive || !signs.includes(sign)) continue;
      const spell = spells.at(-1);
      if (spell && day - spell.last <= SAME_SPELL) spell.last = day;
      else spells.push({ first: day, last: day });
    }
    return spells.map(({ first, last }) => ({
      day: placeOf(first),
      lastDay: placeOf(last),
      sign,
      text: message('hindsight.mark.sign', { sign: message(`hindsight.sign.${sign}`), seenBy, day: gameDayOf(first) }),
    }));
  }).toSorted((a, b) => a.day - b.day);
}
