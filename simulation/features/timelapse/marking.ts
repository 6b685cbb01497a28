import { CHANGES, markChanges, type Change, type ChangesView } from '#shared/contracts/timelapse.ts';
import { beeDayOf } from '#shared/domain/calendar.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { changesBetween } from '../../biology/index.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { holdingFrame, roughly, sideInHand, whileOpen } from '../inspection/index.ts';
import { namedLooks } from '../knowledge/index.ts';
import { levelOf } from '../progress/index.ts';
import { faceSeenOn, visitsTo } from './recording.ts';
import { screen } from './watching.ts';

/** The look that the player must be able to name before a change is named. Until then it is only described. */
const NAMED_BY: Readonly<Record<Change, CellLook>> = {
  laid: CellLook.egg,
  capped: CellLook.cappedBrood,
  emerged: CellLook.cappedBrood,
  lost: CellLook.larva,
  stored: CellLook.nectar,
  sealed: CellLook.cappedHoney,
  eaten: CellLook.cappedHoney,
  drawn: CellLook.foundation,
};

function amountAt(tier: number, count: number, cells: number): Message | null {
  if (tier >= 5) return message('reading.exact', { count, percent: Math.round((100 * count) / cells) });
  if (tier === 4) return message('reading.rough', { count: roughly(count) });
  const amount = count / cells < 0.02 ? 'few' : count / cells < 0.2 ? 'some' : 'many';
  return tier === 3 ? message('since.amount', { amount }) : null;
}

function visitBefore(game: Reader): number | undefined {
  const held = sideInHand(game);
  return held ? visitsTo(game, held.frame, held.side).findLast((day) => day < today(game)) : undefined;
}

export function changesOf(game: Reader): ChangesView | null {
  const held = game.read(screen).marking ? sideInHand(game) : null;
  if (!held) return null;
  const hide = game.offer(markChanges({ on: false }), message('since.hide'));
  const [day, now] = [visitBefore(game), today(game)];
  if (day === undefined) return { about: message('since.unseen'), marks: null, legend: [], hide };
  const faceOn = (seen: number) => faceSeenOn(game, held.frame, held.side, seen);
  const marks = changesBetween(faceOn(day), faceOn(now), beeDayOf(now) - beeDayOf(day));
  const named = namedLooks(game);
  const legend = CHANGES.flatMap((change, i) => {
    const count = marks.filter((mark) => mark === i + 1).length;
    const name = message(`since.${named.includes(NAMED_BY[change]) ? 'named' : 'plain'}.${change}`);
    return count > 0 ? [{ change, name, amount: amountAt(levelOf(game), count, marks.length) }] : [];
  });
  const about = message(legend.length > 0 ? 'since.about' : 'since.same', { day, days: now - day });
  return { about, marks, legend, hide };
}

export const marking = handle(markChanges, {
  check: (game, { on }) =>
    on
      ? holdingFrame(game, () => ({ refusals: [visitBefore(game) === undefined && message('since.unseen')] }))
      : whileOpen(game, () => ({})),
  apply: (game, { on }) => void (game.edit(screen).marking = on),
});
