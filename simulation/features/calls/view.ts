import { ANSWERS, answerCall, markCall, QUESTIONS } from '#shared/contracts/calls.ts';
import type { Answer, CallView, Marking } from '#shared/contracts/calls.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Reader } from '../../kernel/index.ts';
import { boxName, hiveName, hiveOf, type Hive } from '../hives/index.ts';
import { FINDINGS } from './findings.ts';
import type { Finding } from './sample.ts';
import { sampleOf, slice, type Call } from './sitting.ts';

const markingOf = ({ fair, why, evidence: { side, cells } }: Finding, given: Answer): Marking => ({
  right: fair.includes(given),
  best: fair[0],
  why,
  side,
  cells,
});

function sideName(hive: Hive, { frame, side }: Call['sides'][number]): Message {
  const box = hive.boxes.find(({ frames }) => frames.includes(frame));
  return box
    ? message('call.side', { box: boxName(hive, box), number: box.frames.indexOf(frame) + 1, side })
    : message('call.sideOut');
}

export function viewOf(game: Reader): CallView | null {
  const { call } = game.read(slice);
  if (!call) return null;
  const hive = hiveOf(game, call.hive)!;
  const sample = sampleOf(game, call);
  const questions = QUESTIONS.map((question) => {
    const given = call.given[question];
    return {
      question,
      given,
      answers: ANSWERS.map((answer) => ({
        answer,
        give: game.offer(answerCall({ question, answer }), message(`call.answer.${answer}`)),
      })),
      marking: call.marked && given && markingOf(FINDINGS[question](sample), given),
    };
  });
  const right = questions.filter(({ marking }) => marking?.right).length;
  return {
    name: hiveName(hive),
    sides: call.sides.map((seen, i) => ({ name: sideName(hive, seen), face: sample.sides[i]!.face })),
    questions,
    mark: game.offer(markCall({}), message('offer.markCall')),
    result: call.marked && message(call.marked.counted ? 'call.result' : 'call.again', { right, xp: call.marked.xp }),
  };
}
