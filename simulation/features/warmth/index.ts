import { checkHive } from '#shared/contracts/checks.ts';
import { CLUES, feelLid, warmthView, type WarmthView } from '#shared/contracts/warmth.ts';
import { message } from '#shared/protocol/message.ts';
import { handle, on, show, type Feature, type Reader } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { hiveBeingChecked, hiveChecked } from '../checks/index.ts';
import { today } from '../clock/index.ts';
import { atHive, feedOffer, hiveName, hiveOf, lidsStayOn } from '../hives/index.ts';
import { snowCmNow } from '../weather/index.ts';
import { feel } from './lid.ts';
import { reckon } from './reckoning.ts';
import { note, notesOn, noteToday, slice, winterBegan } from './state.ts';

function viewOf(game: Reader): WarmthView | null {
  const hive = hiveOf(game, hiveBeingChecked(game));
  if (!hive || !lidsStayOn(game)) return null;
  const [first, notes] = [winterBegan(today(game)), notesOn(game, hive.id)];
  return {
    name: hiveName(hive),
    boxes: hive.boxes.map(({ id, depth }) => ({ depth, underExcluder: id === hive.excluderOn })),
    snowy: snowCmNow(game) > 0,
    days: Array.from({ length: today(game) - first + 1 }, (_, i) => reckon(notes, first + i)),
    checks: CLUES.map((clue) => ({
      clue,
      offer: game.offer(
        clue === 'lid' ? feelLid({ hive: hive.id }) : checkHive({ hive: hive.id, check: clue }),
        message(`offer.check.${clue}`),
      ),
    })),
    feed: feedOffer(game, hive, 'sugar'),
  };
}

export const warmth: Feature = {
  slices: [slice],
  views: [show(warmthView, viewOf)],
  handlers: [
    handle(feelLid, {
      check: (game, input) =>
        atHive(game, input.hive, (hive) => ({
          cost: { minutes: 1 },
          refusals: [
            during('checks')(game),
            !hive.colony && message('refusal.noBees'),
            !lidsStayOn(game) && message('refusal.checkOutOfSeason'),
            !!noteToday(game, hive.id)?.lid && message('refusal.checkedToday'),
          ],
        })),
      apply(game, input) {
        const hive = hiveOf(game, input.hive)!;
        note(game, hive, { lid: feel(game, hive) });
      },
    }),
  ],
  listeners: [
    on(hiveChecked, (game, { hive, check, findings }) => {
      if (check !== 'quick') note(game, hiveOf(game, hive)!, findings);
    }),
  ],
};
