import type { Notice } from '#shared/contracts/notices.ts';
import { beeDayOf } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { DANDELION_YEARS } from '../../content/flowers.ts';
import type { Reader } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { openOn, slice } from './land.ts';
import { gradeOf, type Roll } from './season.ts';

/** Within this many days of the usual date, nobody remarks on it. */
const ON_TIME_DAYS = 3;

function announce(blooming: Roll): Message {
  const { source, lateness } = blooming;
  const grade = gradeOf(blooming);
  if (source !== 'dandelion') return message('news.bloom', { plant: message(`plant.${source}`), grade });
  const timing = lateness > ON_TIME_DAYS ? 'late' : lateness < -ON_TIME_DAYS ? 'early' : 'usual';
  return message('news.bloom.dandelion', { year: DANDELION_YEARS[grade], timing, grade });
}

/** Bob's word on whatever has opened since yesterday. */
export const bloomNews = (game: Reader): (Pick<Notice, 'tone' | 'text'> & { urgent: boolean })[] =>
  openOn(game.read(slice), beeDayNow(game))
    .filter(({ source, opensOn }) => source !== 'wildflower' && opensOn > beeDayOf(today(game) - 1))
    .map((blooming) => ({ tone: blooming.quality >= 1 ? 'good' : 'info', text: announce(blooming), urgent: false }));
