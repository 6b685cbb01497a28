import {
  answerCall,
  beginCall,
  callOfferView,
  callRecordView,
  callView,
  markCall,
  QUESTIONS,
} from '#shared/contracts/calls.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { XP } from '../../content/levels.ts';
import { handle, on, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityEnded, activityOf, during, turnTo } from '../activity/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { frameFinder } from '../frames/index.ts';
import { hiveOf, holdsLiveBees } from '../hives/index.ts';
import { openNow, signsSeen, whileOpen } from '../inspection/index.ts';
import { gainXp } from '../progress/index.ts';
import { FINDINGS } from './findings.ts';
import { byQuestion, calledThisWeek, record, recordCall, recordOf } from './record.ts';
import { sampleOf, slice } from './sitting.ts';
import { viewOf } from './view.ts';

const FEWEST_FRAMES = 3;

const unmarked = (game: Reader) =>
  during('call')(game) ?? (game.read(slice).call!.marked && message('refusal.callMarked'));

function mark(game: Writer): void {
  const call = game.read(slice).call!;
  const sample = sampleOf(game, call);
  const right = byQuestion((question) => FINDINGS[question](sample).fair.includes(call.given[question]!));
  const counted = !calledThisWeek(game, call.hive);
  const earned = QUESTIONS.filter((question) => counted && right[question]);
  const xp = sumOf(earned, (question) => (call.given[question] === 'unsure' ? XP.honestDoubt : XP.call));
  if (counted) recordCall(game, call.hive, right);
  if (counted)
    recordDeed(game, 'calledHive', { tags: [earned.length === QUESTIONS.length && 'rightly'], hive: call.hive });
  if (xp > 0) gainXp(game, xp);
  game.edit(slice).call = { ...call, marked: { xp, counted } };
}

export const calls: Feature = {
  slices: [slice, record],
  handlers: [
    handle(beginCall, {
      check: (game) =>
        whileOpen(game, ({ hive, visit }) => {
          const short = FEWEST_FRAMES - new Set(visit.seen.map(({ frame }) => frame)).size;
          return {
            refusals: [
              holdsLiveBees(hive)
                ? short > 0 && message('refusal.callTooSoon', { short })
                : message('refusal.callNoBees'),
            ],
          };
        }),
      apply(game) {
        const open = openNow(game)!;
        const { hive, seen, queen } = open.visit;
        const signs = signsSeen(game, open);
        turnTo(game, 'call');
        const given = byQuestion(() => null);
        game.edit(slice).call = { hive, sides: seen, queenFound: queen?.found ?? false, signs, given, marked: null };
      },
    }),
    handle(answerCall, {
      check: (game) => ({ refusals: [unmarked(game)] }),
      apply: (game, { question, answer }) => void (game.edit(slice).call!.given[question] = answer),
    }),
    handle(markCall, {
      check: (game) => ({
        refusals: [
          unmarked(game) ??
            (Object.values(game.read(slice).call!.given).includes(null) && message('refusal.callUnanswered')),
        ],
      }),
      apply: mark,
    }),
  ],
  listeners: [
    on(activityEnded, (game, activity) => {
      if (activity === 'call') game.edit(slice).call = null;
    }),
  ],
  views: [
    show(callView, viewOf),
    show(callRecordView, recordOf),
    show(callOfferView, (game) => openNow(game) && game.offer(beginCall({}), message('offer.beginCall'))),
  ],
  faults(game) {
    const { call } = game.read(slice);
    return [
      (activityOf(game) === 'call' ? !hiveOf(game, call?.hive ?? null) : call !== null) &&
        'the hive being called is not there',
      !!call?.sides.some(({ frame }) => !frameFinder(game)(frame)) && 'a frame being called is not there',
    ];
  },
};
