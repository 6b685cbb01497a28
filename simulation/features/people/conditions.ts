import { dateOf } from '#shared/domain/calendar.ts';
import type { PersonId } from '#shared/domain/people.ts';
import { hasSnowCover, skyLook } from '#shared/domain/weather.ts';
import type { Condition, Span } from '../../content/talk/when.ts';
import { definePoint, type Reader } from '../../kernel/index.ts';
import { isBuilt } from '../building/index.ts';
import { isBetween, minuteNow, today } from '../clock/index.ts';
import { didWithin } from '../deeds/index.ts';
import { friendshipOf } from '../friendship/index.ts';
import { allHives, type Hive } from '../hives/index.ts';
import { countOf } from '../inventory/index.ts';
import { backstoryOf } from '../keeper/index.ts';
import { levelOf } from '../progress/index.ts';
import { snowCmNow, weatherNow } from '../weather/index.ts';
import { placeNow } from '../world/index.ts';
import { shows, wasTold } from './hive-signs.ts';
import { answerTo, hasMet, memory, questsFinished } from './memory.ts';

const FIGURES: Readonly<Record<Span['is'], (game: Reader, who: PersonId) => number>> = {
  dates: (game) => dateOf(today(game)).dayOfMonth,
  hours: (game) => Math.floor(minuteNow(game) / 60),
  years: (game) => dateOf(today(game)).year,
  friends: friendshipOf,
  level: levelOf,
  colonies: (game) => allHives(game).filter((hive) => hive.colony && !shows(game, hive, 'silent')).length,
};

/** Dead hives whose cause the keeper has yet to name. Nobody gives it away. */
export const unreadDeaths = definePoint<string>('people.unreadDeaths');

/** The hives of which a condition is true. */
export function hivesMeant(game: Reader, condition: Condition): Hive[] {
  if (condition.is === 'hive')
    return allHives(game).filter((hive) => condition.signs.every((sign) => shows(game, hive, sign)));
  if (condition.is === 'lostTo')
    return allHives(game).filter(
      (hive) =>
        hive.colony?.diedOf === condition.cause &&
        wasTold(game, hive, 'silent') &&
        !game.gather(unreadDeaths).includes(hive.id),
    );
  return [];
}

export function holds(game: Reader, who: PersonId, condition: Condition): boolean {
  switch (condition.is) {
    case 'months':
      return isBetween(game, condition.first, condition.last);
    case 'weekday':
      return dateOf(today(game)).weekday === condition.weekday;
    case 'sky':
      return skyLook(weatherNow(game)) === condition.sky;
    case 'snowLying':
      return hasSnowCover(snowCmNow(game));
    case 'at':
      return placeNow(game) === condition.place;
    case 'holding':
      return countOf(game, condition.item) > 0;
    case 'built':
      return isBuilt(game, condition.blueprint);
    case 'backstory':
      return backstoryOf(game) === condition.backstory;
    case 'did':
      return didWithin(condition.deed, condition.withinDays)(game) === null;
    case 'heard':
      return `talk.${condition.topic}` in game.read(memory).saidOn;
    case 'chose':
      return (answerTo(game, `talk.${condition.topic}`) ?? answerTo(game, condition.topic)) === condition.answer;
    case 'afterQuest':
      return game.gather(questsFinished).includes(condition.quest);
    case 'met':
      return hasMet(game, condition.person);
    case 'hive':
    case 'lostTo':
      return hivesMeant(game, condition).length > 0;
    case 'not':
      return !holds(game, who, condition.condition);
    default: {
      const figure = FIGURES[condition.is](game, who);
      return figure >= condition.from && figure <= condition.to;
    }
  }
}
