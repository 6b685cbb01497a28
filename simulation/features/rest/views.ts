import { leave } from '#shared/contracts/activity.ts';
import { bedView, rest, restingView, stopResting, summaryView } from '#shared/contracts/rest.ts';
import { message } from '#shared/protocol/message.ts';
import { show } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { hivesAt, livingColony, livingHives, partsOf } from '../hives/index.ts';
import { balanceCents } from '../wallet/index.ts';
import { weatherNow } from '../weather/index.ts';
import { daysAhead, lastMorning, marksOn } from './goals.ts';
import { slice } from './state.ts';

export const views = [
  show(bedView, (game) =>
    activityOf(game) === 'bed'
      ? {
          choices: (['tomorrow', 'market', 'event', 'honey'] as const).map((until) => {
            const day = lastMorning(game, { until });
            const mark = marksOn(game, day).find(({ routine }) => !routine)?.text ?? '';
            return {
              until,
              day,
              about: message(`restUntil.${until}.about`, { day, mark }),
              offer: game.offer(rest({ until }), message(`restUntil.${until}`)),
            };
          }),
          dates: daysAhead(game).map((day) => ({
            day,
            marks: marksOn(game, day).map(({ text }) => text),
            offer: game.offer(rest({ until: 'date', day }), message('restUntil.date', { day })),
          })),
        }
      : null,
  ),
  show(restingView, (game) => {
    const { sleep } = game.read(slice);
    if (!sleep || activityOf(game) !== 'resting') return null;
    return {
      fromDay: sleep.fromDay,
      day: today(game),
      untilDay: sleep.untilDay,
      stop: game.offer(stopResting({}), message('offer.stopResting')),
    };
  }),
  show(summaryView, (game) => {
    const { sleep, tally } = game.read(slice);
    if (!sleep || activityOf(game) !== 'summary') return null;
    const { fromDay, energyLeft, news } = sleep;
    const day = today(game);
    return {
      ...tally,
      fromDay,
      day,
      energyLeft,
      news,
      cents: balanceCents(game),
      weather: weatherNow(game),
      hives: hivesAt(game, 'home').map((hive) => ({
        parts: partsOf(game, hive),
        alive: livingColony(game, hive) !== null,
      })),
      colonies: livingHives(game).length,
      begin: game.offer(leave({}), message('offer.beginDay')),
    };
  }),
];
