import {
  chooseBest,
  observe,
  signAnnual,
  takeLesson,
  tickOwnGoal,
  toggleGoal,
  turnYear,
  type AnnualView,
  type Choice,
} from '#shared/contracts/annual.ts';
import { GOALS } from '#shared/domain/annual.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { ANNUAL_XP } from '../../content/annual.ts';
import type { Reader } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { lookingBack } from '../hindsight/index.ts';
import { hiveOf, partsOf } from '../hives/index.ts';
import { reviewOf } from './review.ts';
import { intentOf, pagesInForce } from './spring.ts';
import { openPages, yearsIn } from './writing.ts';

export function viewOf(game: Reader): AnnualView | null {
  if (activityOf(game) !== 'annual') return null;
  const pages = openPages(game);
  const { year, signed, own } = pages;
  const review = reviewOf(game, pages);
  const choice = (chosen: boolean, command: Command, label: Message): Choice => ({
    chosen,
    choose: signed ? null : game.offer(command, label),
  });
  const turn = (to: number | undefined, label: string) => game.offer(turnYear({ year: to ?? 0 }), message(label));
  return {
    year,
    signedDay: signed?.day ?? null,
    honeyGrams: review.honeyGrams,
    hives: review.hives.map((one) => {
      const hive = hiveOf(game, one.hive);
      return {
        ...one,
        parts: hive ? partsOf(game, hive) : [],
        lookBack: lookingBack(game, one.hive, year),
        ...choice(one.hive === pages.best, chooseBest({ hive: one.hive }), one.name),
      };
    }),
    forage: review.forage,
    observations: review.observations.map((one) => ({
      ...one,
      ...choice(one.id === pages.observation, observe({ observation: one.id }), one.text),
    })),
    lessons: review.lessons.map((one) => ({
      ...one,
      ...choice(one.id === pages.lesson, takeLesson({ lesson: one.id }), message(`annual.lesson.${one.id}`)),
    })),
    goals: GOALS.flatMap((id) => {
      const set = pages.goals.find((goal) => goal.id === id);
      const intent = intentOf(set ?? { id, have: 0 });
      return signed && !set ? [] : [{ id, ...intent, ...choice(!!set, toggleGoal({ goal: id }), intent.text) }];
    }),
    ownGoal: {
      words: own?.words ?? '',
      done: own?.done ?? false,
      tick:
        own?.done === false && pagesInForce(game)?.year === year
          ? game.offer(tickOwnGoal({}), message('annual.tick'))
          : null,
    },
    xp: ANNUAL_XP,
    sign: signed ? null : game.offer(signAnnual({}), message('annual.sign')),
    earlier: turn(
      yearsIn(game).findLast((other) => other < year),
      'offer.earlierYear',
    ),
    later: turn(
      yearsIn(game).find((other) => other > year),
      'offer.laterYear',
    ),
  };
}
