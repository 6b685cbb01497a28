import { DAYS_A_MONTH, type Month } from '#shared/domain/calendar.ts';
import type { Member, TalkId } from '#shared/domain/club.ts';
import type { Deed } from '#shared/domain/deeds.ts';
import type { EntryId } from '#shared/domain/knowledge.ts';

/** The second Thursday, counted from 0. On other Thursdays the members only sit about. */
const MEETING_DAY = 10;

export const isMeetingDay = (day: number): boolean => day % DAYS_A_MONTH === MEETING_DAY;
export const meetingFrom = (day: number): number =>
  day + ((MEETING_DAY - (day % DAYS_A_MONTH) + DAYS_A_MONTH) % DAYS_A_MONTH);

export const MEETING = {
  signInMinute: 17 * 60,
  /** Members and guests begin to gather. */
  gatherMinute: 18 * 60 + 30,
  startMinute: 19 * 60,
  lastMinute: 20 * 60 + 30,
  minutes: 60,
  xp: 10,
  /** For answering a question rightly, with whoever put it. */
  friendship: 2,
} as const;

export const SETTING_UP = { energy: 2, standing: 2, thanks: 3 } as const;
export const STAYING_LATE = { energy: 2, minutes: 30, friendship: 5 } as const;
export const DONATING = { standing: 3, friendship: 5, scenes: 3 } as const;
export const PRESENTING = { level: 3, energy: 5, minutes: 30, xp: 50, standing: 9 } as const;
/** The town takes less note of a guest whom it has seen there before. */
export const HOSTING = { needsFriendship: 40, daysAhead: 3, friendship: 10, standing: 4, standingAgain: 1 } as const;

/** A question from the floor: who puts it, the pages of each answer's reply, and the answer that is right. */
export interface Question {
  person: Member;
  pages: string;
  answers: Record<string, string>;
  right: string;
}

interface Programme extends Question {
  /** The pages for the second year, and every other year after it. */
  sequel: string;
  teaches: EntryId;
}

export const PROGRAMMES: Readonly<Record<Month, Programme>> = {
  quickening: {
    person: 'bob',
    pages: 'p darlene:p g p',
    answers: { pollen: 'g', flying: 'p', noise: 'g' },
    right: 'pollen',
    sequel: 'w darlene:p g',
    teaches: 'first-pollen',
  },
  greening: {
    person: 'darlene',
    pages: 'p bob:g p p',
    answers: { wait: 'w', split: 'g', cut: 'p' },
    right: 'split',
    sequel: 'p kacey:w p',
    teaches: 'swarm-impulse',
  },
  wideClover: {
    person: 'lloyd',
    pages: 'g kacey:p p p',
    answers: { full: 'w', early: 'g', after: 'p' },
    right: 'early',
    sequel: 'g silas:p p',
    teaches: 'nectar-flow',
  },
  highSun: {
    person: 'harwick',
    pages: 'p bob:w p p',
    answers: { one: 'w', three: 'g', nine: 'p' },
    right: 'three',
    sequel: 'p lloyd:w g',
    teaches: 'varroa',
  },
  fullEarth: {
    person: 'kacey',
    pages: 'w g darlene:p p',
    answers: { goldenrod: 'g', foulbrood: 'harwick:p', mice: 'w' },
    right: 'goldenrod',
    sequel: 'g bob:p g',
    teaches: 'fall-flow',
  },
  reaping: {
    person: 'silas',
    pages: 'p n p p',
    answers: { cold: 'p', damp: 'g', dark: 'p' },
    right: 'damp',
    sequel: 'p bob:g p',
    teaches: 'wintering',
  },
  deepcold: {
    person: 'darlene',
    pages: 'n p lloyd:g p',
    answers: { open: 'w', knock: 'p', floor: 'g' },
    right: 'floor',
    sequel: 'n bob:w p',
    teaches: 'debris',
  },
  kindlemonth: {
    person: 'bob',
    pages: 'w p harwick:p p',
    answers: { syrup: 'w', sugar: 'g', nothing: 'w' },
    right: 'sugar',
    sequel: 'p lloyd:g g',
    teaches: 'spring-buildup',
  },
};

/** The club's business, an item a meeting, round and round. */
export const BUSINESS: readonly string[] = [
  'p kacey:p darlene:p',
  'p silas:p p',
  'w harwick:p bob:g',
  'p bob:g darlene:p',
  'kacey:w p silas:p',
  'p darlene:p g',
  'g harwick:w kacey:g',
  'p silas:p bob:p',
  'w kacey:p p',
  'p bob:p darlene:p',
  'harwick:p p silas:p',
];

/** What each member has to say once the hall is empty, and what they ask the next time that they are met. */
export const LATE_TALKS: Readonly<
  Record<Member, { evenings: readonly string[]; afterward: { pages: string; answers: Record<string, string> } }>
> = {
  lloyd: { evenings: ['n p w', 'p g', 'g'], afterward: { pages: 'w', answers: { keep: 'g', stop: 'p' } } },
  darlene: { evenings: ['n p p', 'p g', 'p'], afterward: { pages: 'p', answers: { yes: 'g', no: 'p' } } },
  harwick: { evenings: ['n p w', 'p g', 'p'], afterward: { pages: 'w', answers: { hive: 'g', rest: 'p' } } },
  bob: { evenings: ['n p g', 'w g', 'g'], afterward: { pages: 'p', answers: { sign: 'g', wait: 'p' } } },
  kacey: { evenings: ['n g w', 'p g', 'g'], afterward: { pages: 'w', answers: { leave: 'g', fix: 'p' } } },
  silas: { evenings: ['n p p', 'p g', 'p'], afterward: { pages: 'p', answers: { tell: 'p', keep: 'g' } } },
};

/** Each talk can be given once, by someone who has done the thing. */
export const TALKS: Readonly<Record<TalkId, { after: Deed; questions: readonly Question[] }>> = {
  honey: {
    after: 'bottled',
    questions: [
      { person: 'silas', pages: 'p', answers: { capped: 'g', heavy: 'p' }, right: 'capped' },
      { person: 'kacey', pages: 'w', answers: { spoiled: 'darlene:p', warm: 'g' }, right: 'warm' },
    ],
  },
  mites: {
    after: 'tested:roll',
    questions: [
      { person: 'bob', pages: 'p', answers: { door: 'harwick:w', nest: 'g' }, right: 'nest' },
      { person: 'harwick', pages: 'p', answers: { count: 'g', trust: 'w' }, right: 'count' },
    ],
  },
  swarms: {
    after: 'caughtSwarm',
    questions: [
      { person: 'kacey', pages: 'w', answers: { full: 'g', stingless: 'harwick:w' }, right: 'full' },
      { person: 'darlene', pages: 'p', answers: { young: 'w', old: 'g' }, right: 'old' },
    ],
  },
  queens: {
    after: 'requeened',
    questions: [
      { person: 'lloyd', pages: 'p', answers: { looks: 'darlene:p', brood: 'g' }, right: 'brood' },
      { person: 'darlene', pages: 'p', answers: { cage: 'g', loose: 'w' }, right: 'cage' },
    ],
  },
};
