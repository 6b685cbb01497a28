import { openHive } from '#shared/contracts/inspection.ts';
import {
  drawCase,
  leaveCase,
  retryCase,
  TOPICS,
  type Lesson,
  type OpenCase,
  type PracticeView,
  type TellingSign,
} from '#shared/contracts/practice.ts';
import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { codeOf } from '#shared/domain/practice-code.ts';
import { RUN_ON_DAYS } from '#shared/domain/practice.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { debrief, runOn } from '../../biology/cases/index.ts';
import { faceOf, weatherOn, type Colony, type Nest } from '../../biology/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { boxName, guessedGrams, hiveOf, stackViewOf } from '../hives/index.ts';
import { attemptOf, caseOf, slice, type Attempt } from './state.ts';

/** The day of the bee year on which each month begins, from April. Cases and their months end by November. */
const MONTH_STARTS = [-7, 23, 54, 84, 115, 146, 176, 207];

/** A visitor from a real club knows June, and not Wide Clover. */
function dateOn(beeDay: number): Message {
  const day = beeDay % BEE_DAYS_A_YEAR;
  const month = MONTH_STARTS.findLastIndex((start) => start <= day);
  return message('practice.date', { month: String(month + 4), date: day - MONTH_STARTS[month]! + 1 });
}

function lessonOf(game: Reader, { id, seen, topic, answer }: Attempt): Lesson | null {
  if (!answer) return null;
  const grown = caseOf(id);
  const { nest, colony } = grown.hive;
  const { treated, alone } = runOn(grown, answer.remedies);
  const boxes = nest.boxes.map(({ depth }, i) => ({ id: String(i), depth }));
  const wasSeen = ({ box, frame, side }: { box: number; frame: number; side: number }): boolean =>
    seen.some((each) => each.frame === nest.boxes[box]!.frames[frame]!.id && each.side === side);
  const signs = grown.signs.map(({ text, place: { box, frame, side, cells, plainOn = [] } }): TellingSign => {
    const was = nest.boxes[box]!.frames[frame]!;
    const later = (hive: { colony: Colony; nest: Nest }) => {
      const same = hive.nest.boxes.flatMap((each) => each.frames).find((each) => each?.id === was.id);
      return same ? faceOf(same, side, colony.today + RUN_ON_DAYS) : null;
    };
    return {
      text,
      where: message('comb.atSide', { box: boxName({ boxes }, boxes[box]!), frame: frame + 1, side: String(side) }),
      seen: wasSeen({ box, frame, side }),
      seenElsewhere: cells.length > 0 && plainOn.some(wasSeen),
      cells,
      faces: {
        visit: faceOf(was, side, colony.today),
        treated: answer.remedies.includes('burn') ? null : later(treated.hive),
        alone: later(alone.hive),
      },
    };
  });
  return {
    ...debrief(grown, answer.diagnosis, answer.remedies),
    answer: answer.diagnosis,
    signs,
    skies: Array.from({ length: RUN_ON_DAYS }, (_, day) => weatherOn(grown.worldSeed, colony.today + day).sky),
    rows: { treated: treated.rows, alone: alone.rows },
    retry: game.offer(retryCase({}), message('practice.offer.retry')),
    another: game.offer(drawCase({ topic }), message('practice.offer.another')),
  };
}

/** Hefting does not tell what the honey was made from. */
const isFelt = ({ key }: Message): boolean => !key.startsWith('comb.holds.');

function openCase(game: Reader, attempt: Attempt): OpenCase {
  const hive = hiveOf(game, attempt.hive)!;
  const grown = caseOf(attempt.id);
  const { about, flying, dress, parts } = stackViewOf(game, hive);
  return {
    hive: hive.id,
    code: codeOf(attempt.id),
    complaint: grown.complaint,
    date: dateOn(grown.hive.colony.today),
    outside: {
      about,
      flying,
      dress,
      parts: parts.map((each) => ({ id: each.id, part: each.part, name: each.name, about: each.about.filter(isFelt) })),
      grams: guessedGrams(game, hive),
    },
    sidesSeen: attempt.seen.length,
    open: game.offer(openHive({ hive: hive.id }), message(`practice.offer.${attempt.answer ? 'openLater' : 'open'}`)),
    leave: game.offer(leaveCase({}), message('practice.offer.leave')),
    lesson: lessonOf(game, attempt),
  };
}

export function viewOf(game: Reader): PracticeView {
  const { hints, tally } = game.read(slice);
  // Nothing of the case is wanted while the hive is open, and each frame lifted would send it all again.
  const attempt = activityOf(game) ? null : attemptOf(game);
  const topics = TOPICS.map((topic) => [topic, game.offer(drawCase({ topic }), message(`practice.topic.${topic}`))]);
  return {
    hints,
    tally,
    topics: Object.fromEntries(topics) as PracticeView['topics'],
    open: attempt && openCase(game, attempt),
  };
}
