import { checkHive, walkRound } from '#shared/contracts/checks.ts';
import { CLUES, feelLid, warmthView, type WarmthView } from '#shared/contracts/warmth.ts';
import { message } from '#shared/protocol/message.ts';
import { commandDone, handle, on, show, type Feature, type Reader } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import { hiveBeingChecked, hiveChecked, stockedHives } from '../checks/index.ts';
import { today } from '../clock/index.ts';
import { allHives, atHive, feedOffer, hiveName, hiveOf, lidsStayOn } from '../hives/index.ts';
import { snowCmNow } from '../weather/index.ts';
import { feel } from './lid.ts';
import { reckon } from './reckoning.ts';
import { note, notesOn, noteToday, slice, winterBegan } from './state.ts';

export const checkedThisWinter = (game: Reader): boolean =>
  allHives(game).some(({ id }) => notesOn(game, id).length > 0);

function viewOf(game: Reader): WarmthView | null {
  const hive = hiveOf(game, hiveBeingChecked(game));
  if (!hive || !lidsStayOn(game)) return null;
  const [first, notes] = [winterBegan(today(game)), notesOn(game, hive.id)];
  // An excluder that has come off since a check no longer holds them.
  const current = hive.excluderOn ? notes : notes.map((past) => ({ ...past, excluder: null }));
  return {
    name: hiveName(hive),
    boxes: hive.boxes.map(({ id, depth }) => ({ depth, underExcluder: id === hive.excluderOn })),
    snowy: snowCmNow(game) > 0,
    days: Array.from({ length: today(game) - first + 1 }, (_, i) =>
      reckon(first + i === today(game) ? current : notes, first + i),
    ),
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
    // On the round, a hand goes on each lid while an ear is at the box, so it takes no longer.
    on(commandDone, (game, { id }) => {
      if (id !== walkRound.id || !lidsStayOn(game)) return;
      for (const hive of stockedHives(game))
        if (!noteToday(game, hive.id)?.lid) note(game, hive, { lid: feel(game, hive) });
    }),
    on(hiveChecked, (game, { hive, check, findings }) => {
      if (check !== 'quick') note(game, hiveOf(game, hive)!, findings);
    }),
  ],
};
