import {
  answerCase,
  drawCase,
  enterCode,
  leaveCase,
  practiceView,
  retryCase,
  setHints,
  studyCase,
  type Topic,
} from '#shared/contracts/practice.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import { codeOf, readCode } from '#shared/domain/practice-code.ts';
import { diagnosisOf, type CaseId } from '#shared/domain/practice.ts';
import { message } from '#shared/protocol/message.ts';
import { runOn } from '../../biology/cases/index.ts';
import { hasCrawlers } from '../../biology/index.ts';
import { commandDone, handle, on, provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { free } from '../activity/index.ts';
import { allHives, doorSigns, hivesAtWork, holdsLiveBees } from '../hives/index.ts';
import { forPractice, inspectionClosed } from '../inspection/index.ts';
import { gainXp } from '../progress/index.ts';
import { drawFrom, seedFor } from './drawing.ts';
import { restock, standHive } from './stand.ts';
import { attemptOf, caseOf, slice } from './state.ts';
import { viewOf } from './view.ts';

export { confined } from './confining.ts';

/** The level at which every cell has a name and the notes are in words. */
const READING_LEVEL = 3;

function begin(game: Writer, id: CaseId, topic: Topic): void {
  const hive = standHive(game, caseOf(id).hive);
  game.edit(slice).attempt = { id, hive, topic, seen: [], answer: null };
}

const noCase = (game: Reader) => free(game) ?? (!attemptOf(game) && message('practice.refusal.noCase'));

const handlers = [
  handle(drawCase, {
    check: (game) => ({ refusals: [free(game)] }),
    apply: (game, { topic }) => begin(game, drawFrom(game, topic), topic),
  }),
  handle(studyCase, {
    check: (game) => ({ refusals: [free(game)] }),
    apply(game, { kind }) {
      const id = seedFor(game, kind);
      game.edit(slice).known.push(codeOf(id));
      begin(game, id, 'any');
    },
  }),
  handle(enterCode, {
    check(game, { code }) {
      const read = readCode(code);
      return { refusals: [free(game), 'refusal' in read && read.refusal] };
    },
    apply: (game, { code }) => begin(game, readCode(code) as CaseId, 'any'),
  }),
  handle(setHints, {
    check: () => ({}),
    apply(game, { hints }) {
      game.edit(slice).hints = hints;
    },
  }),
  handle(answerCase, {
    check: (game, { remedies }) => ({
      refusals: [
        noCase(game),
        attemptOf(game)?.answer && message('practice.refusal.answered'),
        new Set(remedies).size < remedies.length && message('practice.refusal.twice'),
        remedies.includes('burn') && remedies.length > 1 && message('practice.refusal.burnAlone'),
      ],
    }),
    apply(game, answer) {
      const attempt = attemptOf(game)!;
      const code = codeOf(attempt.id);
      const hive = standHive(game, runOn(caseOf(attempt.id), answer.remedies).treated.hive);
      const state = game.edit(slice);
      state.attempt = { ...attempt, hive, answer };
      if (state.known.includes(code)) return;
      state.known.push(code);
      state.tally.answered += 1;
      if (answer.diagnosis === diagnosisOf(attempt.id.kind)) state.tally.right += 1;
    },
  }),
  handle(retryCase, {
    check: (game) => ({ refusals: [noCase(game)] }),
    apply: (game) => begin(game, attemptOf(game)!.id, attemptOf(game)!.topic),
  }),
  handle(leaveCase, {
    check: (game) => ({ refusals: [noCase(game)] }),
    apply(game) {
      game.edit(slice).attempt = null;
    },
  }),
];

/** It is not among an ordinary game's features. See `confined`. */
export const practice: Feature = {
  slices: [slice],
  begin: (game) => gainXp(game, LEVELS[READING_LEVEL - 1]!.fromXp),
  handlers,
  views: [show(practiceView, viewOf)],
  listeners: [
    on(commandDone, restock),
    on(inspectionClosed, (game, { sides }) => {
      const attempt = attemptOf(game)!;
      const fresh = sides.filter(
        (one) => !attempt.seen.some(({ frame, side }) => frame === one.frame && side === one.side),
      );
      if (!attempt.answer) game.edit(slice).attempt = { ...attempt, seen: [...attempt.seen, ...fresh] };
    }),
  ],
  provisions: [
    provide(forPractice, () => [true]),
    provide(hivesAtWork, (game) => [attemptOf(game)?.hive].filter((id) => id !== undefined)),
    provide(doorSigns, (game) =>
      allHives(game)
        .filter((hive) => holdsLiveBees(hive) && hasCrawlers(hive.colony!))
        .map(({ id }) => ({ hive: id, sign: 'crawlers' as const })),
    ),
  ],
  payment: { adjust: () => ({}), charge() {} },
};
