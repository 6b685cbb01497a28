import {
  checkHive,
  checksView,
  chooseHive,
  feedRound,
  markAllForFeed,
  markForFeed,
  openChecks,
  walkRound,
  type CheckedHiveView,
  type ChecksView,
} from '#shared/contracts/checks.ts';
import { openStack } from '#shared/contracts/hives.ts';
import { message } from '#shared/protocol/message.ts';
import { handle, on, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityEnded, activityOf, during, free, turnTo } from '../activity/index.ts';
import {
  atHive,
  dressOf,
  feedInSeason,
  flyingAt,
  hiveName,
  hiveOf,
  hivesAtWork,
  lidsStayOn,
  partsOf,
  type Hive,
} from '../hives/index.ts';
import { checking, checksInSeason, stockedHives } from './checking.ts';
import { areAllMarked, feedingRound, hivesToFeed } from './feed-round.ts';
import { foundToday, slice } from './state.ts';
import { isWorrying, wordsOf } from './words.ts';
import { yardJobsOf, yardWork } from './yard-work.ts';

export { stockedHives } from './checking.ts';
export { hiveChecked } from './signal.ts';
export { foundToday } from './state.ts';
export { wordsOf } from './words.ts';

export const hiveBeingChecked = (game: Reader): string | null => game.read(slice).chosen;

function hiveViewOf(game: Reader, hive: Hive): CheckedHiveView {
  const target = { hive: hive.id };
  const findings = foundToday(game, hive.id);
  const boxIds = hive.boxes.flatMap(({ id }) => (id === hive.excluderOn ? [id, 'excluder'] : [id]));
  return {
    id: hive.id,
    name: hiveName(hive),
    parts: partsOf(game, hive).map((part, i) => ({ id: boxIds[i]!, part })),
    dress: dressOf(game, hive),
    flying: flyingAt(game, hive),
    findings,
    checks: checksInSeason(game).map((check) => ({
      check,
      offer: game.offer(checkHive({ ...target, check }), message(`offer.check.${check}`)),
      words: wordsOf(findings, check),
    })),
    worrying: isWorrying(findings),
    manage: game.offer(openStack(target), message('offer.openStack')),
    choose: game.offer(chooseHive(target), hiveName(hive)),
    wanted: game.read(slice).wanted.includes(hive.id),
    mark: game.offer(markForFeed(target), message('offer.markForFeed')),
  };
}

function viewOf(game: Reader): ChecksView | null {
  const { chosen } = game.read(slice);
  if (chosen === null) return null;
  const feeding = { feed: feedInSeason(game), count: hivesToFeed(game).length };
  return {
    cold: lidsStayOn(game),
    chosen,
    hives: stockedHives(game).map((hive) => hiveViewOf(game, hive)),
    round: game.offer(walkRound({}), message('offer.walkRound')),
    feedRound: game.offer(feedRound({}), message('offer.feedRound', feeding)),
    markAll: game.offer(markAllForFeed({}), message(areAllMarked(game) ? 'offer.markNone' : 'offer.markAll')),
    jobs: yardJobsOf(game),
  };
}

const unstocked = (hive: Hive) => !hive.colony && message('refusal.noBees');

export const checks: Feature = {
  slices: [slice],
  handlers: [
    handle(openChecks, {
      check: (game, input) =>
        atHive(game, input.hive, (hive) => ({
          refusals: [activityOf(game) !== 'stack' && free(game), unstocked(hive)],
        })),
      apply(game, { hive }) {
        turnTo(game, 'checks');
        game.edit(slice).chosen = hive;
      },
    }),
    handle(chooseHive, {
      check: (game, input) =>
        atHive(game, input.hive, (hive) => ({ refusals: [during('checks')(game), unstocked(hive)] })),
      apply(game, { hive }) {
        game.edit(slice).chosen = hive;
      },
    }),
    ...checking,
    ...feedingRound,
    yardWork,
  ],
  views: [show(checksView, viewOf)],
  provisions: [
    provide(hivesAtWork, (game) => (activityOf(game) === 'checks' ? stockedHives(game).map(({ id }) => id) : [])),
  ],
  listeners: [
    on(activityEnded, (game, activity) => {
      if (activity === 'checks') Object.assign(game.edit(slice), { chosen: null, wanted: [] });
    }),
  ],
  faults(game) {
    const { chosen } = game.read(slice);
    const open = activityOf(game) === 'checks';
    return [(open ? !hiveOf(game, chosen)?.colony : chosen !== null) && 'the hive being checked is not there'];
  },
};
