import { attend, meetingView, signIn, type MeetingView, type Part } from '#shared/contracts/club.ts';
import type { Notice } from '#shared/contracts/notices.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isMeetingDay, MEETING, PROGRAMMES } from '../../content/club.ts';
import { handle, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityOf, turnTo } from '../activity/index.ts';
import { calendarMarks, minuteNow, today } from '../clock/index.ts';
import { outOfReach } from '../world/index.ts';
import { following, offeringToWalk, settingOff } from './escort.ts';
import { guestNote, invitations, inviting } from './guests.ts';
import { furnishing, seating, TABLE } from './hall.ts';
import { attending, marking } from './meeting.ts';
import { PARTS, secondThoughts, TERMS } from './parts.ts';
import { guestOn, hasSatToday, nextMeeting, slice } from './state.ts';

export { nextMeeting };

/** What is on, at the meeting of that day. */
export function billFor(day: number): NonNullable<Message['values']> {
  const { month } = dateOf(day);
  return {
    day,
    title: message(`club.title.${month}`),
    speaker: message(`person.${PROGRAMMES[month].person}`),
    startMinute: MEETING.startMinute,
  };
}

/** The news and the calendar use the same words, so that the morning gives them once. */
const announcement = (day: number): Message => message('club.mark', billFor(day));

/** A rest ends for the meeting once the keeper has been to one, or has asked somebody to this one. */
export function meetingNews(game: Reader): (Pick<Notice, 'tone' | 'text'> & { urgent: boolean })[] {
  const day = today(game);
  const isExpected = isMeetingDay(day) && (game.read(slice).lastDay !== null || guestOn(game, day));
  return isExpected ? [{ tone: 'info', text: announcement(day), urgent: true }] : [];
}

function whyNotSignIn(game: Reader): Message | false {
  const day = nextMeeting(game);
  if (day !== today(game))
    return message(hasSatToday(game) ? 'club.refusal.adjourned' : 'club.refusal.missed', { day });
  const { signInMinute, startMinute } = MEETING;
  return minuteNow(game) < signInMinute && message('club.refusal.early', { signInMinute, startMinute });
}

function labelOf(part: Part): Message {
  if (part.kind === 'present') return message(`club.talk.${part.talk}`);
  if (part.kind === 'stayLate') return message('club.part.stayWith', { name: message(`person.${part.person}`) });
  return message(`club.part.${part.kind}`);
}

function viewOf(game: Reader): MeetingView {
  const { month } = dateOf(today(game));
  return {
    month,
    speaker: PROGRAMMES[month].person,
    plate: PROGRAMMES[month].teaches,
    guestNote: guestNote(game),
    parts: PARTS.map((part) => ({
      part,
      gives: message(`club.gives.${part.kind}`, TERMS[part.kind]),
      offer: game.offer(attend({ part }), labelOf(part)),
    })),
  };
}

const markOf = (day: number) =>
  isMeetingDay(day) ? { text: announcement(day), routine: false, fleeting: true } : null;

export const club: Feature = {
  slices: [slice],
  provisions: [
    furnishing,
    seating,
    invitations,
    offeringToWalk,
    secondThoughts,
    provide(calendarMarks, () => [markOf]),
  ],
  views: [show(meetingView, (game) => (activityOf(game) === 'meeting' ? viewOf(game) : null))],
  handlers: [
    inviting,
    settingOff,
    attending,
    handle(signIn, {
      check: (game) => ({ refusals: [outOfReach(game, TABLE) ?? whyNotSignIn(game)] }),
      apply: (game) => turnTo(game, 'meeting'),
    }),
  ],
  listeners: [marking, ...following],
};
