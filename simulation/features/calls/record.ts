import { z } from 'zod';
import { QUESTIONS, type CallRecord, type Question } from '#shared/contracts/calls.ts';
import { weekOf } from '#shared/domain/calendar.ts';
import { message } from '#shared/protocol/message.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';

const MOST_KEPT = 200;
const CALLS_OF_FORM = 5;

export const record = defineSlice(
  'callRecord',
  z.array(z.object({ day: z.int().min(0), hive: z.string(), right: z.record(z.enum(QUESTIONS), z.boolean()) })),
  [],
);

export const calledThisWeek = (game: Reader, id: string): boolean =>
  game.read(record).some(({ hive, day }) => hive === id && weekOf(day) === weekOf(today(game)));

export function recordCall(game: Writer, hive: string, right: Record<Question, boolean>): void {
  const calls = game.edit(record);
  if (calls.push({ day: today(game), hive, right }) > MOST_KEPT) calls.shift();
}

export const byQuestion = <Value>(of: (question: Question) => Value): Record<Question, Value> => ({
  queen: of('queen'),
  stores: of('stores'),
  swarm: of('swarm'),
  health: of('health'),
});

const shareOf = (answers: boolean[]): number => answers.filter(Boolean).length / Math.max(1, answers.length);

export function recordOf(game: Reader): CallRecord {
  const calls = game.read(record);
  const shares = byQuestion((question) => shareOf(calls.map(({ right }) => right[question])));
  const weakest = QUESTIONS.reduce((worst, question) => (shares[question] < shares[worst] ? question : worst));
  return {
    shares,
    calls: calls.map(({ day, right }, i) => ({
      day,
      right,
      form: shareOf(
        calls.slice(Math.max(0, i + 1 - CALLS_OF_FORM), i + 1).flatMap((call) => Object.values(call.right)),
      ),
    })),
    advice: message(`call.advice.${calls.length === 0 ? 'begin' : shares[weakest] < 0.9 ? weakest : 'none'}`),
  };
}
