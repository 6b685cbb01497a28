import { attend, type Part } from '#shared/contracts/club.ts';
import { dateOf, DAYS_A_MONTH, MONTHS } from '#shared/domain/calendar.ts';
import { TALK_IDS } from '#shared/domain/club.ts';
import { sum } from '#shared/domain/numbers.ts';
import { BUSINESS, MEETING, PROGRAMMES, TALKS, type Question } from '../../content/club.ts';
import { keptHives } from '../../content/quests/yard.ts';
import { handle, on, type Reader, type Writer } from '../../kernel/index.ts';
import { during, turnTo } from '../activity/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { dayLastDone } from '../deeds/index.ts';
import { befriend } from '../friendship/index.ts';
import { learn } from '../knowledge/index.ts';
import { answered, playScene } from '../people/index.ts';
import { gainXp } from '../progress/index.ts';
import { arriveAt } from '../world/index.ts';
import { introduceGuest } from './guests.ts';
import { KEEPERS_PLACE, TABLE } from './hall.ts';
import { donate, present, setUp, stayLate, TERMS, whyNot } from './parts.ts';
import { slice } from './state.ts';

const QUESTIONS = new Map<string, Question>([
  ...MONTHS.map((month) => [`club.programme.${month}`, PROGRAMMES[month]] as const),
  ...TALK_IDS.flatMap((talk) =>
    TALKS[talk].questions.map((question, i) => [`club.talk.${talk}.question${i + 1}`, question] as const),
  ),
]);

/** The first of these to have happened since the last meeting is what the keeper has to report. */
const NEWS = [
  ['lostColony', 'loss', 'you:w bob:w'],
  ['caughtSwarm', 'caught', 'you:g darlene:p'],
  ['lostSwarm', 'swarmed', 'you:w p'],
  ['extracted', 'honey', 'you:g bob:g'],
  ['tested:roll', 'counted', 'you:p harwick:g'],
] as const;

function report(game: Reader): { key: string; pages: string } {
  if (keptHives(game).length === 0) return { key: 'club.report.none', pages: 'you:w p' };
  const news = NEWS.find(([deed]) => today(game) - (dayLastDone(game, deed) ?? -Infinity) < DAYS_A_MONTH);
  if (news) return { key: `club.report.${news[1]}`, pages: news[2] };
  return { key: `club.report.${dateOf(today(game)).season}`, pages: 'you:p p' };
}

function callToOrder(game: Writer): void {
  const before = sum(Object.values(game.read(slice).attended));
  const item = (before - 1) % BUSINESS.length;
  playScene(game, {
    person: 'lloyd',
    ...(before === 0
      ? { key: 'club.welcome', pages: 'n g bob:g' }
      : { key: `club.business.${item + 1}`, pages: BUSINESS[item]! }),
  });
  playScene(game, { ...report(game), person: 'lloyd', values: { colonies: keptHives(game).length } });
}

function hearProgramme(game: Writer): void {
  const { month } = dateOf(today(game));
  const { person, pages, answers, sequel, teaches } = PROGRAMMES[month];
  const times = game.read(slice).attended[month] ?? 0;
  game.edit(slice).attended[month] = times + 1;
  learn(game, teaches);
  playScene(
    game,
    times % 2 === 0
      ? { key: `club.programme.${month}`, person, pages, answers, fleeting: true }
      : { key: `club.sequel.${month}`, person, pages: sequel },
  );
}

function costOf(game: Reader, { kind }: Part) {
  const { energy, minutes = 0 } = TERMS[kind];
  const waiting = Math.max(0, MEETING.startMinute - minuteNow(game));
  return { minutes: waiting + MEETING.minutes + minutes, ...(energy && { energy }) };
}

export const attending = handle(attend, {
  check: (game, { part }) => ({ cost: costOf(game, part), refusals: [during('meeting')(game) ?? whyNot(game, part)] }),
  apply(game, { part }) {
    game.edit(slice).lastDay = today(game);
    turnTo(game, null);
    arriveAt(game, TABLE.place, KEEPERS_PLACE);
    gainXp(game, MEETING.xp);
    if (part.kind === 'setUp') setUp(game);
    if (part.kind === 'donate') donate(game);
    introduceGuest(game);
    callToOrder(game);
    hearProgramme(game);
    if (part.kind === 'present') present(game, part.talk);
    playScene(game, { key: `club.adjourn.${dateOf(today(game)).season}`, person: 'lloyd', pages: 'g' });
    if (part.kind === 'stayLate') stayLate(game, part.person);
  },
});

export const marking = on(answered, (game, { scene, answer }) => {
  const question = QUESTIONS.get(scene);
  if (question?.right === answer) befriend(game, question.person, MEETING.friendship);
});
