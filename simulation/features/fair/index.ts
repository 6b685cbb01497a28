import { judgingView, openJudging } from '#shared/contracts/fair.ts';
import type { Notice } from '#shared/contracts/notices.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { HONEY_CLASSES } from '#shared/domain/fair.ts';
import { PERSON_IDS, type PersonId } from '#shared/domain/people.ts';
import { message } from '#shared/protocol/message.ts';
import {
  FAIR_CROWD,
  FAIR_HOURS,
  FAIR_PIECES,
  FAIRGOERS,
  HONEY_TENT,
  isFairDay,
  LAST_WORD_AFTER,
} from '../../content/fair.ts';
import { on, provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityEnded, activityOf } from '../activity/index.ts';
import { calendarMarks, today } from '../clock/index.ts';
import { holds, playScene, scenesDue, summons } from '../people/index.ts';
import { things, type Placed } from '../world/index.ts';
import { isFairOn, judging, sendOnPlacing } from './judging.ts';
import { admiring, ribbonWall } from './ribbons.ts';
import { awaited, slice } from './state.ts';
import { judgingOf } from './view.ts';

export { giveRibbon } from './ribbons.ts';

const FAIR_MARK = message('mark.fair', FAIR_HOURS);
/** Each has something new to say for this many years, and then says the last again. */
const YEARS_WRITTEN = 3;

const tent = (game: Reader): Placed => ({
  id: 'honey-tent',
  name: message('fair.thing.tent'),
  place: 'fairgrounds',
  area: HONEY_TENT,
  look: { kind: 'dressing', pieces: FAIR_PIECES, crowd: isFairOn(game) ? FAIR_CROWD : [] },
  offers: () => [game.offer(openJudging({}), message('offer.showHoney'))],
});

function greet(game: Writer, person: PersonId): void {
  const year = Math.min(YEARS_WRITTEN, dateOf(today(game)).year);
  const awaits = year === YEARS_WRITTEN && LAST_WORD_AFTER[person];
  const line = awaits && !holds(game, person, awaits) ? 'meanwhile' : year;
  game.edit(slice).greeted.push(person);
  playScene(game, { key: `fair.talk.${person}.${line}`, person, pages: 'g' });
}

/** Clears the tent on the morning of the fair, for which any rest stops. */
export function openFair(game: Writer): (Notice & { urgent: boolean })[] {
  if (!isFairDay(today(game))) return [];
  Object.assign(game.edit(slice), { rivals: {}, entries: [], greeted: [] });
  return [{ tone: 'good', text: FAIR_MARK, urgent: true }];
}

export const fair: Feature = {
  slices: [slice],
  handlers: [...judging, admiring],
  views: [show(judgingView, judgingOf)],
  listeners: [on(activityEnded, (game, activity) => activity === 'judging' && sendOnPlacing(game))],
  provisions: [
    provide(calendarMarks, () => [(day) => (isFairDay(day) ? { text: FAIR_MARK, routine: false } : null)]),
    provide(things, (game) => [...(isFairDay(today(game)) ? [tent(game)] : []), ...ribbonWall(game)]),
    provide(summons, (game) =>
      (isFairOn(game) ? PERSON_IDS : []).map((person) => {
        const { facing, ...tile } = FAIRGOERS[person];
        return { person, place: 'fairgrounds' as const, tile, facing };
      }),
    ),
    provide(scenesDue, (game) =>
      (isFairOn(game) ? PERSON_IDS : [])
        .filter((person) => !game.read(slice).greeted.includes(person))
        .map((person) => ({ person, play: (writer: Writer) => greet(writer, person) })),
    ),
  ],
  faults(game) {
    const isInTent = activityOf(game) === 'judging';
    return [
      !isInTent && !!awaited(game) && 'a jar is being judged with nobody in the tent',
      isInTent && HONEY_CLASSES.some((id) => !game.read(slice).rivals[id]) && 'a class at the fair has no jars',
    ];
  },
};
