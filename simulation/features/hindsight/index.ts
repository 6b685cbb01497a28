import { closeHindsight, hindsightView, lastChanceView, lookBack, suppose } from '#shared/contracts/hindsight.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { handle, on, refuse, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityEnded, activityOf, during, turnTo } from '../activity/index.ts';
import { keptRecords } from '../chronicle/index.ts';
import { changeOf } from './changes.ts';
import { gameDayOf } from './dates.ts';
import { noHindsight, noStory, openNotebook } from './notebook.ts';
import { slice, type Open } from './state.ts';
import { lastChanceOf, viewOf } from './view.ts';

export { noHindsight } from './notebook.ts';
export { causesTold } from './view.ts';

/** As many of one hive's colonies as a page of the review has room for. */
const LIVES_LISTED = 2;

function turnToNotebook(game: Writer, at: Pick<Open, 'record' | 'year' | 'cause'>): void {
  game.edit(slice).open = { ...at, from: activityOf(game), change: null };
  turnTo(game, 'hindsight');
}

/** Opens the notebook at a dead colony's record. Closing it goes back to the present activity. */
export const openHindsight = (game: Writer, record: string, cause: Message | null = null): void =>
  turnToNotebook(game, { record, year: null, cause });

/** A way into each colony that lived in a hive that year. Where there is no record, it is one offer that says so. */
export function lookingBack(game: Reader, hive: string, year: number): Offer[] {
  const begun = keptRecords(game).flatMap(({ hive: id, record }) =>
    id === hive && record.from < year * BEE_DAYS_A_YEAR ? [record] : [],
  );
  // A winter's loss is found, and written up, in the year after it.
  const ofYear = begun.filter(({ until }) => until > (year - 1) * BEE_DAYS_A_YEAR);
  const lives = ofYear.length > 0 ? ofYear.slice(-LIVES_LISTED) : begun.slice(-1);
  if (lives.length === 0) return [game.offer(lookBack({ record: '', year }), message('hindsight.open'))];
  return lives.map(({ id, from }) =>
    game.offer(
      lookBack({ record: id, year }),
      lives.length > 1 ? message('hindsight.openSince', { day: gameDayOf(from) }) : message('hindsight.open'),
    ),
  );
}

export const hindsight: Feature = {
  slices: [slice],
  views: [show(hindsightView, viewOf), show(lastChanceView, lastChanceOf)],
  handlers: [
    handle(lookBack, {
      check: (game, { record, year }) => ({
        refusals: [
          during('annual')(game) ??
            (keptRecords(game).some((kept) => kept.record.id === record)
              ? noStory(game, record, year)
              : message('hindsight.refusal.gone')),
        ],
      }),
      // The review makes this offer for every hive, so only the record that is asked for is decoded.
      apply(game, { record, year }) {
        const damage = noHindsight(game, record, year);
        if (damage) game.emit(noticed, { tone: 'warning', text: damage });
        else turnToNotebook(game, { record, year, cause: null });
      },
    }),
    handle(suppose, {
      check(game, { change }) {
        const notebook = openNotebook(game);
        if (!notebook) return refuse(message('refusal.notNow'));
        return {
          refusals: [changeOf(notebook.decisions, change) === undefined && message('hindsight.refusal.change')],
        };
      },
      apply: (game, { change }) => void (game.edit(slice).open = { ...game.read(slice).open!, change }),
    }),
    handle(closeHindsight, {
      check: (game) => ({ refusals: [during('hindsight')(game)] }),
      apply: (game) => turnTo(game, game.read(slice).open?.from ?? null),
    }),
  ],
  listeners: [
    on(activityEnded, (game, ended) => {
      if (ended === 'hindsight') game.edit(slice).open = null;
    }),
  ],
  faults: (game) => [
    activityOf(game) === 'hindsight' && !openNotebook(game) && 'the notebook lies open at a colony that has no record',
  ],
};
