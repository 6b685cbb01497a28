import { stung } from '#shared/contracts/inspection.ts';
import { nap, openBed, passNight, rest } from '#shared/contracts/rest.ts';
import { seasonBegan, xpGained } from '#shared/contracts/status.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import { on, provide, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityEnded, activityOf } from '../activity/index.ts';
import { calendarMarks, dayRanOut, today } from '../clock/index.ts';
import { honeyExtracted } from '../harvest/index.ts';
import { moneyMoved } from '../wallet/index.ts';
import { scenery, things } from '../world/index.ts';
import { goToSleep, sleeping } from './sleeping.ts';
import { newsCame, NOTHING_YET, slice } from './state.ts';
import { views } from './views.ts';

export { bedtimeCalled } from './sleeping.ts';
export { newsCame, nightFell } from './state.ts';

export const pendingNight = (game: Reader): Command | null => (activityOf(game) === 'resting' ? passNight({}) : null);

/** Whether the player has gone to bed for more than one night. */
export function isRestingLong(game: Reader): boolean {
  const { sleep } = game.read(slice);
  return sleep !== null && sleep.untilDay > sleep.fromDay + 1;
}

function tally(game: Writer, what: keyof typeof NOTHING_YET, amount: number): void {
  const before = game.read(slice).tally;
  game.edit(slice).tally = { ...before, [what]: before[what] + amount };
}

function beginDay(game: Writer): void {
  const [before, now] = [dateOf(game.read(slice).sleep!.fromDay), dateOf(today(game))];
  Object.assign(game.edit(slice), { sleep: null, tally: NOTHING_YET });
  if (before.season !== now.season) game.emit(seasonBegan, { season: now.season, year: now.year });
}

function newMonth(day: number) {
  const { dayOfMonth, month } = dateOf(day);
  return dayOfMonth === 1 ? { text: message(`mark.month.${month}`), routine: false } : null;
}

export const resting: Feature = {
  slices: [slice],
  handlers: sleeping,
  views,
  provisions: [
    provide(calendarMarks, () => [newMonth]),
    provide(things, (game) => [
      scenery('farmhouse', 'bed', () => [
        game.offer(rest({ until: 'tomorrow' }), message('offer.sleep')),
        game.offer(openBed({}), message('offer.openBed')),
      ]),
      scenery('home', 'bench', () => [game.offer(nap({}), message('offer.nap'))]),
    ]),
  ],
  listeners: [
    on(moneyMoved, (game, { cents }) => tally(game, cents > 0 ? 'earnedCents' : 'spentCents', Math.abs(cents))),
    on(xpGained, (game, { xp }) => tally(game, 'xp', xp)),
    on(honeyExtracted, (game, { grams }) => tally(game, 'honeyGrams', grams)),
    on(stung, (game) => tally(game, 'stings', 1)),
    on(dayRanOut, (game) => {
      goToSleep(game, { until: 'tomorrow' });
      game.emit(newsCame, { tone: 'warning', text: message('news.sentToBed'), urgent: false });
    }),
    on(newsCame, (game, { tone, text, urgent }) => {
      const { sleep } = game.read(slice);
      if (!sleep) return;
      const same = sleep.news.find((earlier) => JSON.stringify(earlier.text) === JSON.stringify(text));
      const others = sleep.news.filter((earlier) => earlier !== same);
      // The calendar repeats the day's announcements as mere remarks, which must not sink them in the list.
      const weightiest = tone === 'info' && same?.day === today(game) ? same.tone : tone;
      game.edit(slice).sleep = {
        ...sleep,
        news: [...others, { tone: weightiest, text, day: today(game) }],
        untilDay: urgent ? today(game) : sleep.untilDay,
      };
    }),
    on(activityEnded, (game, activity) => {
      if (activity === 'summary') beginDay(game);
    }),
  ],
  faults: (game) => [
    ['resting', 'summary'].includes(activityOf(game) ?? '') !== !!game.read(slice).sleep &&
      'the player is neither asleep nor awake',
  ],
};
